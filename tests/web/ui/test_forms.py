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


def drawn(draft, *present):
    form = Form(draft)
    leader = form.choice("who", "Who", {"kit": "Kit", "ann": "Ann"})
    others = {who: who.title() for who in present if who != leader}
    return form.choices("against", "Against", others, ["ann", "bob"]), form.errors, form


def test_several_choices_ask_again_when_one_of_them_goes():
    draft = {}
    assert drawn(draft, "ann", "bob", "cy")[:2] == (["ann", "bob"], [])
    for _ in range(2):
        picked, errors, form = drawn(draft, "ann", "cy")
        assert errors == ["Against: a choice is no longer on offer. Choose again."]
    (tap,) = re.findall('data-tap="([^"]*)"', render(form.nodes))
    name, value = json.loads(html.unescape(tap))[1]
    assert drawn(draft | {name: value}, "ann", "cy")[:2] == (picked, [])
    assert drawn(draft | {"f-against-cy": "on"}, "ann", "cy")[:2] == (["ann", "cy"], [])


def test_a_choice_that_a_field_above_takes_away_goes_without_a_question():
    draft = {}
    drawn(draft, "ann", "bob")
    assert drawn(draft | {"f-who": "ann"}, "ann", "bob")[:2] == (["bob"], [])
