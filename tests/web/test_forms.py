import html
import json
import re

import pytest

from tableside.web.ui.forms import Form
from tableside.web.ui.html import render


@pytest.mark.parametrize(
    ("blank", "steps"),
    [("12", ["11", "13"]), ("+4", ["3", "5"]), ("−2", ["-3", "-1"]), ("1–20", ["0", "0"])],
)
def test_an_empty_stepper_goes_on_from_the_number_that_it_shows(blank, steps):
    form = Form({})
    assert form.optional_number("vim", "Max Vim", range(-20, 21), None, blank) is None
    taps = re.findall('data-tap="([^"]*)"', render(form.nodes))
    assert [json.loads(html.unescape(tap))[1][1] for tap in taps] == steps
