"""Real brokers on loopback, which a test can stop and start again on the same port."""

import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support.programs import required
from support.serving import ROOT, environment

# The server behind `tableside serve`, without the wait for a site to be built.
EMBEDDED = """
import sys
from tableside.host import server
server.serve({}, server.listen("127.0.0.1", int(sys.argv[1])))
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class RunningBroker:
    def __init__(self, command: list[str], port: int, **account: str) -> None:
        self.command, self.port = command, port
        self.settings = {"url": f"ws://127.0.0.1:{port}/mqtt", **account}

    def start(self) -> None:
        self.process = subprocess.Popen(self.command, env=environment(ROOT))
        while self.process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.05)
        pytest.fail("The broker did not start; its stderr says why")

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> "RunningBroker":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def embedded(_folder: Path) -> RunningBroker:
    port = free_port()
    return RunningBroker([sys.executable, "-c", EMBEDDED, str(port)], port)


def mosquitto(folder: Path) -> RunningBroker:
    """Set up exactly as docs/hosting.md says, but for its ports and folder."""
    program = required("mosquitto", package="mosquitto")
    port, passwords = free_port(), folder / "tableside.passwords"
    manual = (ROOT / "docs/hosting.md").read_text("utf-8")
    for name, text in re.findall(r"```\n# /etc/mosquitto/\S*?([\w.]+)\n(.*?)```", manual, re.S):
        for theirs, ours in {"/etc/mosquitto": folder, "1883": free_port(), "9001": port}.items():
            text = re.sub(f" {theirs}(?=[ /])", f" {ours}", text)
        (folder / name).write_text(text)
    with (folder / "tableside.conf").open("a") as config:
        # Started by root, it would become a user who cannot read the folder.
        config.write("user root\n")
    subprocess.run(["mosquitto_passwd", "-b", "-c", passwords, "table", "dice"], check=True)
    command = [program, "-c", str(folder / "tableside.conf")]
    return RunningBroker(command, port, username="table", password="dice")
