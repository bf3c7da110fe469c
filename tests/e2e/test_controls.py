"""After a redraw, every control shows the value that its form holds."""

import pytest

from support.steps import play_the_sample
from tableside.games import GAMES
from tableside.table.play.commands import NARRATOR

# Python states what the form holds in attributes, and the browser shows the properties.
WORK_EVERY_CONTROL = """async () => {
  const all = (selector) => [...document.querySelectorAll(`main :is(${selector})`)];
  const isWrong = (each) =>
    each.matches("option") ? each.selected !== each.defaultSelected
    : each.matches("[type=radio], [type=checkbox]") ? each.checked !== each.defaultChecked
    : each.value !== each.defaultValue;
  const wrong = new Set();
  let worked = 0;
  for (; worked < 60; worked++) {
    const control = all(".chip input, .switch input, select, .add, .remove")[worked];
    if (!control) break;
    if (control.matches("select")) {
      control.selectedIndex = (control.selectedIndex + 1) % control.length;
      control.dispatchEvent(new Event("input", { bubbles: true }));
    } else control.click();
    await new Promise((resolve) => setTimeout(resolve));
    for (const each of all("input[name], textarea[name], select option").filter(isWrong))
      wrong.add(`${each.name ?? each.parentElement.name} ${each.value} after ${control.name}`);
  }
  return [worked, [...wrong]];
}"""


def forms(game):
    """One of each kind that the sample's moves open, and the character form for each side."""
    scene = game.sample()
    opened = {move.form[0]: move.form for move in game.moves(scene, NARRATOR) if move.form}
    first = {
        move.form[0]: move.form
        for move in game.moves(scene, NARRATOR).of(scene.cast[0])
        if move.form
    }
    sheets = [("character", scene.cast[at].id) for at in (0, -1)]
    return [
        *dict.fromkeys([*first.values(), *opened.values()]),
        *sheets,
        ("effects", scene.cast[0].id),
    ]


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_every_control_shows_what_its_form_holds(page, site_url, listing):
    page.goto(site_url)
    play_the_sample(page, listing.title)
    play, total = page.url, 0
    for path in forms(listing.rules()):
        page.goto("/".join([play, *path]))
        page.wait_for_selector("main h2")
        worked, wrong = page.evaluate(WORK_EVERY_CONTROL)
        assert wrong == [], path
        total += worked
    assert total > 40
