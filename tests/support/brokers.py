"""Real brokers on loopback, which a test can stop and start again on the same port."""

import atexit
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from support.programs import required
from support.serving import ROOT, environment

# The server behind `tableside serve`, without the wait for a site to be built.
EMBEDDED = """
import sys
from tableside.host import server
server.serve({}, server.listen("127.0.0.1", int(sys.argv[1])))
"""
OVER_TLS = """
import pathlib, ssl, sys
from aiohttp import web
from tableside.host import server
folder, tls = pathlib.Path(sys.argv[2]), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
tls.load_cert_chain(folder / "certificate.pem")
app = server.application(folder / "site")
web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), ssl_context=tls, print=None)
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


def over_tls(folder: Path) -> RunningBroker:
    """The embedded broker and whatever is in `folder`/site, under a certificate made here."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=127.0.0.1")
    unsigned = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(1))
    (folder / "certificate.pem").write_bytes(
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        + unsigned.sign(key, SHA256()).public_bytes(Encoding.PEM)
    )
    port = free_port()
    command = [sys.executable, "-c", OVER_TLS, str(port), str(folder)]
    return RunningBroker(command, port, url=f"wss://127.0.0.1:{port}/mqtt")


def mosquitto(_folder: Path) -> RunningBroker:
    """Set up by the commands and files in docs/hosting.md, but for their ports and folder."""
    program, port = required("mosquitto", package="mosquitto"), free_port()
    # Started by root, it becomes a user who cannot enter pytest's folders.
    folder = Path(tempfile.mkdtemp(prefix="mosquitto-"))
    atexit.register(shutil.rmtree, folder)
    folder.chmod(0o755)
    manual = (ROOT / "docs/hosting.md").read_text("utf-8")
    for theirs, ours in {"1883": free_port(), "9001": port, "/etc/mosquitto": folder}.items():
        manual = re.sub(f" {theirs}(?=[ /])", f" {ours}", manual)
    for name, text in re.findall(r"```\n# /\S*?([\w.]+)\n(.*?)```", manual, re.S):
        (folder / name).write_text(text)
        (folder / name).chmod(0o644)
    for line in re.findall(r"`((?:mosquitto_passwd|chown) .*?)`", manual):
        # Started by anyone else it stays that user, who owns the file already.
        if os.geteuid() == 0 or not line.startswith("chown"):
            # The mask has every version keep the file private, as the newer ones do.
            subprocess.run(line.replace("PASSWORD", "dice").split(), check=True, umask=0o077)
    command = [program, "-c", str(folder / "tableside.conf")]
    return RunningBroker(command, port, username="table", password="dice")
