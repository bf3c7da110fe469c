"""Only a browser can say in which order it lays a line out."""

import pytest
from playwright.sync_api import expect

from support.steps import log_lines, member, tap

LEFT_EDGES = """(line, parts) => parts.map((part) => {
  const text = line.firstChild, at = text.data.indexOf(part), range = new Range();
  range.setStart(text, at);
  range.setEnd(text, at + 1);
  return range.getBoundingClientRect().left;
})"""


@pytest.mark.parametrize(
    ("name", "parts"), [("Ox\u202e 16", ["x", "1", "6"]), ("דן: 16", ["ד", ":", "1", "6"])]
)
def test_a_name_does_not_reorder_the_number_after_it(narrator, name, parts):
    tap(narrator, "Cast", "Add character")
    narrator.get_by_label("Name", exact=True).fill(name)
    tap(narrator, "Save")
    expect(member(narrator, "Isa")).to_be_visible()
    tap(narrator, "Log")
    edges = log_lines(narrator).first.evaluate(LEFT_EDGES, parts)
    assert edges == sorted(set(edges))
