"""No name can reorder the numbers around it."""

import pytest

from tableside.table.log.entries import Line
from tableside.table.log.markdown import log_as_markdown
from tableside.table.model.words import in_reading_order
from tableside.web.ui import html as h

END = "\N{LEFT-TO-RIGHT MARK}"


@pytest.mark.parametrize("mark", "\u061c\u200f\u202b\u202e\u2067\u2068")
def test_a_mark_that_sets_a_direction_is_not_shown(mark):
    line = f"Ox{mark} suffers 16 trauma"
    assert h.p[line] == "<p>Ox suffers 16 trauma</p>"
    assert log_as_markdown("Log", [Line(line)]).endswith("- Ox suffers 16 trauma\n")


@pytest.mark.parametrize("name", ["דן", "בן־דוד הזקן", "عبد الله", "علی\u200cرضا"])
def test_a_right_to_left_name_is_kept_whole_and_ends_before_what_follows(name):
    assert in_reading_order(f"6 to {name}, 16 to {name}") == f"6 to {name}{END}, 16 to {name}{END}"
    assert in_reading_order(f"{name} suffers 16") == f"{name} suffers 16"


def test_other_scripts_and_joined_emoji_are_left_alone():
    text = "नदी 龍 👩\u200d🚀 Zoë"
    assert in_reading_order(text) == text


def test_what_is_typed_into_a_field_is_left_as_it_is():
    typed = "דן\u202e, 16"
    assert typed in h.textarea["\n", typed] and typed in h.render(h.input(value=typed))
