"""What `tableside serve` prints. The interfaces are made up, and nothing listens on them."""

import re
from socket import AF_INET, AF_INET6
from types import SimpleNamespace

import psutil
import pytest
import zxingcpp
from PIL import Image

from tableside.host.addresses import greeting

LAPTOP = {
    "lo": ["127.0.0.1", "::1"],
    "docker0": ["172.17.0.1"],
    "unplugged": ["192.168.0.9"],
    "bridge": ["169.254.3.4"],
    "wlan0": ["fe80::1%wlan0", "fd00::7", "192.168.1.20"],
}


@pytest.fixture
def interfaces(monkeypatch):
    def addresses(name):
        return [
            SimpleNamespace(family=AF_INET6 if ":" in each else AF_INET, address=each)
            for each in found[name]
        ]

    found = dict(LAPTOP)
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in found}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {name: addresses(name) for name in found})
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    return found


@pytest.mark.parametrize(
    ("host", "urls"),
    [
        ("0.0.0.0", ["http://192.168.1.20:80/", "http://172.17.0.1:80/"]),
        ("::", ["http://[fd00::7]:80/"]),
        ("172.17.0.1", ["http://172.17.0.1:80/"]),
        ("127.0.0.1", ["http://127.0.0.1:80/"]),
    ],
)
def test_it_names_the_addresses_that_phones_can_reach(interfaces, host, urls):
    assert re.findall(r"http\S+", greeting(host, 80)) == urls


def test_with_no_network_it_says_so(interfaces):
    del interfaces["wlan0"], interfaces["docker0"]
    assert greeting("0.0.0.0", 80).splitlines() == [
        "Tableside is at http://127.0.0.1:80/ (Ctrl+C stops it)",
        "No network was found.",
    ]


def test_the_qr_code_scans(interfaces):
    rows = re.findall(r"\x1b\[97;40m(.*)\x1b", greeting("0.0.0.0", 8000))
    lit = [[255 * (block in half) for block in row] for row in rows for half in ["█▀", "█▄"]]
    screen = Image.frombytes("L", (len(lit[0]), len(lit)), b"".join(map(bytes, lit)))
    screen = screen.resize((8 * screen.width, 8 * screen.height), Image.Resampling.NEAREST)
    (code,) = zxingcpp.read_barcodes(screen, try_invert=False)
    assert code.text == "http://192.168.1.20:8000/"
