"""The whole card table fits its screen. Play is headless, and each step is put into a real page."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from support import gallery
from support.evening import Evening
from support.maps import hub, line, mapped, open_ground, ring
from support.steps import pick, tap, token
from tableside.games import GAMES
from tableside.games.storyhammer.game import GAME as STORYHAMMER

PHONE, TV = {"width": 360, "height": 640}, {"width": 1280, "height": 720}
PARTS = (
    ".disc, .face .name, #middle h3, .pile, .moves > *, .outcome, .news, .brief,"
    "#next :not(.buttons:empty)"
)
WHOLE = ".outcome:not(.need), #next .primary > span, #next .warning"
"""What may not be cut short with an ellipsis."""

# Gives each fault once, with the words of the first screen that has it.
FAULTS = """([screens, parts, whole]) => {
  const app = document.getElementById("app"), root = document.documentElement, faults = {};
  for (const [html, tokens] of screens) {
    app.innerHTML = html;
    for (const animation of app.getAnimations({ subtree: true })) animation.finish();
    const all = (selector) => (selector ? [...app.querySelectorAll(selector)] : []);
    const note = (fault, part) => (faults[fault] ??= part.innerText.replace(/\\s+/g, " "));
    if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) note("scrolls", app);
    for (const map of all(".map")) {
      if (map.scrollHeight > map.clientHeight + 1 || map.scrollWidth > map.clientWidth + 1)
        note("scrolls its map", app);
    }
    for (const target of all("button.token, .going")) {
      if (Math.min(target.offsetWidth, target.offsetHeight) < 44) note("has a small target", app);
    }
    if (all(".token").length < tokens) note("lacks a token", app);
    const isTable = all(".television").length || (all("#middle").length && all("#next").length);
    if (!isTable) note("is no card table", app);
    for (const part of all(parts).filter((each) => !each.closest("svg"))) {
      const { x, y, width, height, right, bottom } = part.getBoundingClientRect();
      const owner = part.closest("button, a, .tokens > li") ?? part;
      const name = part.className.baseVal ?? (part.className || part.localName);
      if (!width || !height) note(`hides ${name}`, owner);
      else if (x < 0 || y < 0 || right > innerWidth || bottom > innerHeight)
        note(`pushes out ${name}`, owner);
      else if (!owner.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        note(`covers ${name}`, owner);
    }
    for (const piece of all(".pieces > * > *")) {
      if (piece.getBoundingClientRect().height < 24) note("shrinks a card or die away", app);
    }
    for (const part of all(whole)) {
      if (part.scrollHeight > part.clientHeight + 4) note("cuts words short", part);
    }
  }
  return Object.entries(faults).map(([fault, words]) => `${fault}: ${words}`);
}"""


@pytest.fixture
def faults(still_page):
    def look(screens, viewport=PHONE, *, tokens=1, whole=WHOLE):
        pages = [[html, tokens] for _, html in dict.fromkeys(filter(None, screens))]
        assert pages
        still_page.set_viewport_size(viewport)
        return still_page.evaluate(FAULTS, [pages, PARTS, whole])

    return look


def for_everyone(faults, steps, **details):
    narrator, player, watcher = zip(*steps, strict=True)
    views = {
        "Narrator": (narrator, PHONE),
        "player": (player, PHONE),
        "watcher": (watcher, PHONE),
        "laptop": (narrator, TV),
        "TV": (watcher, TV),
    }
    return "\n".join(
        f"The {who}'s screen {fault}"
        for who, view in views.items()
        for fault in faults(*view, **details)
    )


def test_everything_is_in_sight_through_a_whole_fight_of_storyhammer(faults):
    evening = Evening(STORYHAMMER)
    steps = list(evening.steps(400))
    assert len(evening.encounter.sides_standing) == 1
    assert evening.encounter.round is None
    found = for_everyone(faults, steps, tokens=10)
    assert not found, found


@pytest.mark.parametrize(
    "listing", [each for each in GAMES if each.key != STORYHAMMER.key], ids=lambda each: each.key
)
def test_everything_is_in_sight_as_another_games_sample_is_played(faults, listing):
    evening = Evening(listing.rules())
    steps = list(evening.steps(80))
    outcomes = [step for step in steps if 'class="outcome' in step.watcher[1]]
    assert len({step.watcher for step in outcomes}) >= 5
    found = for_everyone(faults, steps, tokens=len(evening.encounter.cast))
    assert not found, found


def test_long_names_and_ten_cards_leave_everything_in_sight(faults):
    evening = Evening(STORYHAMMER, gallery.long_winded(STORYHAMMER))
    found = for_everyone(faults, evening.steps(30), whole="")
    assert not found, found
    hands = [screen for screen in gallery.large_hands() if "card-table" in screen[1]]
    assert faults(hands, whole="") == []


def test_the_checks_can_fail(faults):
    (step,) = Evening(STORYHAMMER).steps(1)
    url, html = step.narrator
    assert "lacks a token" in " ".join(faults([(url, html)], tokens=11))
    cramped = " ".join(faults([(url, html)], {"width": 360, "height": 240}))
    assert "scrolls" in cramped
    assert "pushes out" in cramped
    narrow = " ".join(faults([(url, html)], {"width": 320, "height": 640}))
    assert "scrolls its map" in narrow
    veiled = html.replace('<ul aria-label="Zones">', '<ul aria-label="Zones" inert>')
    assert "covers" in " ".join(faults([(url, veiled)]))
    wordy = html.replace("<span>Start a fight", '<span class="unseen">Start a fight')
    assert "cuts words short" in " ".join(faults([(url, wordy)]))


# Gives the words of each token that run into another's, and each badge that covers other words.
CROWDING = """(screens) => {
  const app = document.getElementById("app"), found = new Set();
  const boxes = (selector) =>
    [...app.querySelectorAll(selector)].map((each) => [each, each.getBoundingClientRect()]);
  const touch = (a, b, gap) =>
    a.left < b.right + gap && b.left < a.right + gap &&
    a.top < b.bottom - 2 && b.top < a.bottom - 2;
  for (const html of screens) {
    app.innerHTML = html;
    for (const [words, box] of boxes(".zone .name, .zone-name > *")) {
      const card = words.closest(".zone").getBoundingClientRect();
      if (box.left < card.left - 1 || box.right > card.right + 1 || box.bottom > card.bottom + 1)
        found.add(`${words.innerText} leaves its card`);
    }
    for (const [these, those, gap] of [
      [".face > .disc", ".zone-name > *", 0],
      [".token", ".token", -1],
      [".face .name", ".face .name", 0],
      [".face small", ".face small", 2],
      [".face em", ".zone-name b", 0],
      [".face em", ".face em", 0],
    ]) {
      for (const [one, a] of boxes(these))
        for (const [other, b] of boxes(those))
          if (one !== other && touch(a, b, gap)) found.add(`${one.innerText} | ${other.innerText}`);
    }
  }
  return [...found];
}"""


@pytest.mark.parametrize(("viewport", "who"), [(PHONE, "narrator"), (TV, "watcher")])
def test_labels_on_a_zone_keep_apart(still_page, viewport, who):
    screens = (getattr(step, who) for step in Evening(STORYHAMMER).steps(25))
    still_page.set_viewport_size(viewport)
    assert still_page.evaluate(CROWDING, [html for _, html in filter(None, screens)]) == []


def test_names_that_outgrow_their_seats_are_noticed(still_page):
    (step,) = Evening(STORYHAMMER).steps(1)
    still_page.set_viewport_size(PHONE)
    grown = step.narrator[1].replace('"name">Tam<', '"name">Tam the Unmeasured One of Heron Ferry<')
    found = " ".join(still_page.evaluate(CROWDING, [grown]))
    assert "Ferry leaves its card" in found
    assert "Ferry | Odo" in found


def test_a_watcher_is_told_whom_play_waits_for_in_one_line(still_page):
    (step,) = Evening(STORYHAMMER).steps(1)
    still_page.set_viewport_size(TV)
    still_page.locator("#app").evaluate("(app, html) => (app.innerHTML = html)", step.watcher[1])
    lines = still_page.get_by_text("Waiting for the Narrator.").evaluate(
        "(words) => words.clientHeight / parseFloat(getComputedStyle(words).lineHeight)"
    )
    assert round(lines) == 1


def test_long_names_are_whole_and_keep_apart(still_page):
    names = ["Wolfeschlegelsteinha", "Brother Bartholomew", "WWWWWWWW", "Łucja Żółć", "Ox 1000"]
    sample = STORYHAMMER.sample()
    renamed = (replace(each, name=name) for each, name in zip(sample.cast, names, strict=False))
    scene = replace(sample, cast=(*renamed, *sample.cast[5:]))
    still_page.set_viewport_size(PHONE)
    for each in (mapped(scene, hub(5), (3, 1, 2, 1, 3)), scene, replace(scene, zones=())):
        (step,) = Evening(STORYHAMMER, each).steps(1)
        assert still_page.evaluate(CROWDING, [step.narrator[1]]) == []
        shown = {" ".join(n.split()) for n in still_page.locator(".face .name").all_inner_texts()}
        assert shown >= set(names)


@pytest.mark.parametrize(
    ("shape", "counts"),
    [
        (line, (1, 8, 1)),
        (line, (2, 2, 2, 2, 2)),
        (ring, (3, 3, 2, 2)),
        (ring, (4, 2, 4, 0, 0)),
        (hub, (6, 1, 1, 1, 1)),
        (hub, (2, 2, 2, 2, 2)),
        (open_ground, (2, 1, 2, 1, 4)),
    ],
    ids=lambda each: getattr(each, "__name__", str(each)),
)
def test_five_zones_in_any_shape_leave_everything_in_sight(faults, shape, counts):
    scene = mapped(STORYHAMMER.sample(), shape(len(counts)), counts)
    found = for_everyone(faults, Evening(STORYHAMMER, scene).steps(22), tokens=10)
    assert not found, found


@pytest.mark.parametrize("listing", GAMES[1:], ids=lambda each: each.key)
def test_another_games_scores_fit_under_a_crossroads(faults, listing):
    game = listing.rules()
    sample = game.sample()
    scene = mapped(sample, hub(5), (len(sample.cast) - 4, 1, 1, 1, 1))
    steps = list(Evening(game, scene).steps(6))
    assert any("odds-pad" in screen[1] for step in steps for screen in step if screen)
    found = for_everyone(faults, steps, tokens=len(sample.cast))
    assert not found, found


def test_a_long_chase_scrolls_by_itself_and_follows_whoever_is_to_act(narrator):
    narrator.set_viewport_size(PHONE)
    tap(narrator, "More moves", "Zones")
    narrator.get_by_label("New zones").fill(", ".join(f"Alley {n}" for n in range(21)))
    tap(narrator, "Add zones", "Back to play")
    pick(narrator, "Isa")
    tap(narrator, "Place at Alley 20")
    expect(token(narrator, "Tam")).not_to_be_in_viewport()
    expect(token(narrator, "Isa")).to_be_in_viewport(ratio=1)
    tap(narrator, "Undo")
    expect(token(narrator, "Isa")).to_be_in_viewport(ratio=1)
    expect(narrator.get_by_text("Alley 20", exact=True)).not_to_be_in_viewport()
    assert narrator.evaluate("document.documentElement.scrollHeight") == PHONE["height"]
