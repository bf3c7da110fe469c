"""Where a server can be reached, and how the terminal says so."""

import io
import socket
from ipaddress import ip_address

import psutil
import segno


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def reachable_at(host: str) -> list[str]:
    """The addresses at which phones could reach a server bound to `host`, likeliest first."""
    bound = ip_address(host)
    if not bound.is_unspecified:
        return [] if bound.is_loopback else [host]
    family = socket.AF_INET if bound.version == 4 else socket.AF_INET6
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = (
        ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == family
    )
    usable = (str(each) for each in found if not (each.is_loopback or each.is_link_local))
    # Home routers hand out the first range, and some the second. Docker and VPNs use the rest.
    return sorted(usable, key=lambda at: (not at.startswith("192.168."), not at.startswith("10.")))


def greeting(host: str, port: int) -> str:
    urls = [url_of(each, port) for each in reachable_at(host)]
    if not urls:
        local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        hint = "To let phones in, add --host 0.0.0.0" if local == host else "No network was found."
        return f"Tableside is at {url_of(local, port)} (Ctrl+C stops it)\n{hint}"
    lines = [f"Tableside is at {urls[0]} (Ctrl+C stops it)", _qr_code(urls[0])]
    return "\n".join([*lines, *(f"It is also at {url}" for url in urls[1:])])


def _qr_code(url: str) -> str:
    blocks = io.StringIO()
    segno.make_qr(url).terminal(blocks, compact=True)
    # The blocks are the light squares, so the colours are fixed: a light theme would invert them.
    return "\n".join(f"\x1b[97;40m{row}\x1b[0m" for row in blocks.getvalue().splitlines())
