"""The live table's pacing and bundles, which are JavaScript, run under Node."""

import subprocess
from pathlib import Path


def test_the_outbox_and_its_bundles():
    script = Path(__file__).with_name("live_wire.test.mjs")
    result = subprocess.run(["node", "--test", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
