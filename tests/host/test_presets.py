"""Presetting a broker with `tableside build`."""

import json

import pytest

from support.serving import tableside
from tableside.host.headers import headers_file

URL = "wss://broker.example:8884/mqtt"


@pytest.mark.builds
@pytest.mark.parametrize(
    ("options", "variables", "preset"),
    [
        ([], {"TABLESIDE_OFFER": "none"}, {}),
        (
            ["--offer", URL, "--offer-operator", "the club"],
            {},
            {"offer": {"broker": {"url": URL}, "operator": "the club"}},
        ),
        (
            ["--broker", URL, "--broker-username", "table"],
            {"TABLESIDE_BROKER": "wss://other.example", "TABLESIDE_BROKER_PASSWORD": "dice"},
            {"url": URL, "username": "table", "password": "dice"},
        ),
    ],
)
def test_options_and_then_variables_set_the_broker(tmp_path, options, variables, preset):
    assert tableside("build", tmp_path, *options, **variables).returncode == 0
    assert json.loads((tmp_path / "broker.json").read_text()) == preset
    assert (tmp_path / "_headers").read_text() == headers_file()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--broker", "mqtt://broker.example"], "address is a WebSocket one"),
        (["--broker-username", "table"], "address is a WebSocket one"),
        (["--broker", URL, "--broker-password", "dice"], "password needs a user name"),
        (["--offer", URL], "needs an address and an operator"),
    ],
)
def test_a_bad_broker_stops_the_build(tmp_path, options, reason):
    result = tableside("build", tmp_path, *options)
    assert result.returncode == 1
    assert reason in result.stderr
    assert not any(tmp_path.iterdir())
