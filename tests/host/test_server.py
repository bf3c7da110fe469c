import gzip
import json
import socket
import tomllib
from fnmatch import fnmatch
from http.client import HTTPConnection, HTTPMessage
from urllib.parse import urlsplit

import brotli
import pytest

from support.serving import ROOT, tableside
from tableside.host.headers import CONTENT_SECURITY_POLICY, headers_file, headers_for


def get(site_url: str, path: str, **headers: str) -> tuple[int, HTTPMessage, bytes]:
    connection = HTTPConnection(urlsplit(site_url).netloc)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    with connection.getresponse() as response:
        answer = response.status, response.headers, response.read()
    connection.close()
    return answer


def netlify_headers(path: str) -> dict[str, str]:
    rules = tomllib.loads((ROOT / "netlify.toml").read_text())["headers"]
    matching = [rule["values"] for rule in rules if fnmatch(path, rule["for"])]
    return {name: value for values in matching for name, value in values.items()}


def test_it_listens_on_loopback_by_default(site_url):
    assert urlsplit(site_url).hostname == "127.0.0.1"


def test_every_file_has_the_headers_that_netlify_would_send(site_url, built):
    for path in ["/", "/broker.json", *(f"/{n}" for n in built if not n.endswith((".br", ".gz")))]:
        status, headers, _ = get(site_url, path, Accept_Encoding="br")
        assert status == 200, path
        assert {name: headers[name] for name in headers_for(path)} == netlify_headers(path), path
        assert headers["Cache-Control"], path


def test_the_headers_file_says_what_netlify_toml_does():
    rules = []
    for path, *lines in map(str.splitlines, headers_file().split("\n\n")):
        assert all(line.startswith("  ") for line in lines)
        values = dict(line.strip().split(": ", 1) for line in lines)
        rules.append({"for": path, "values": values})
    assert rules == tomllib.loads((ROOT / "netlify.toml").read_text())["headers"]


def test_the_page_states_its_policy_before_it_loads_anything(built):
    head = built["index.html"].decode().partition("<link")[0].partition("<script")[0]
    assert f'http-equiv="Content-Security-Policy" content="{CONTENT_SECURITY_POLICY}"' in head


@pytest.mark.parametrize(
    ("accepted", "encoding", "decode"),
    [("gzip, br", "br", brotli.decompress), ("gzip", "gzip", gzip.decompress), ("", None, bytes)],
)
def test_it_sends_the_smallest_encoding_accepted(site_url, built, accepted, encoding, decode):
    _, headers, body = get(site_url, "/", Accept_Encoding=accepted)
    assert headers["Content-Encoding"] == encoding
    assert decode(body) == built["index.html"]


@pytest.mark.parametrize("path", ["/missing.js", "/assets/", "/assets/../../pyproject.toml"])
def test_only_the_sites_files_are_served(site_url, path):
    assert get(site_url, path)[0] == 404


def test_the_page_is_told_of_the_embedded_broker(site_url):
    assert json.loads(get(site_url, "/broker.json")[2]) == {"url": "mqtt"}


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = tableside("serve", "--port", str(port))
    assert result.returncode == 1
    assert result.stderr == f"tableside: Port {port} is in use. Choose another with --port.\n"


@pytest.mark.parametrize("port", ["65536", "eighty", ""])
def test_an_impossible_port_is_explained(port):
    result = tableside("serve", "--port", port)
    assert result.returncode == 2
    assert "is not a number from 0 to 65535" in result.stderr
