"""No clipped text, broken word, overlapping controls or small target, whoever is at the table."""

from dataclasses import replace
from itertools import cycle

import pytest

from support import gallery
from support.evening import Evening
from support.maps import SHAPES, mapped
from support.serving import ROOT
from tableside.games import GAMES
from tableside.games.storyhammer.game import GAME as STORYHAMMER

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1280, "height": 720}
TV = {"width": 1920, "height": 1080}
CUT_OFF = (ROOT / "tests/support/cut_off.js").read_text()

# None has more than 20 letters, so none may be shortened.
NAMES = (
    "Brother Bartholomew",
    "Łucja Żółć",
    "Wolfeschlegelsteinha",
    "Ox 1000",
    "D'Arcy <b>&amp;",
    "Mummified Marmoset",
    "Q",
)


def awkward(game):
    sample = game.sample()
    names = (name if at < len(NAMES) else f"Bandit {at}" for at, name in enumerate(cycle(NAMES)))
    cast = tuple(replace(each, name=name) for each, name in zip(sample.cast, names, strict=False))
    return replace(sample, title="The Night of the Drowned Bellringer", cast=cast)


def played(game, scene, taps):
    """What the Narrator, the table's view, a player and a watcher see."""
    evening = Evening(game, scene)
    screens = [screen for step in evening.steps(taps) for screen in step if screen]
    evening.narrator.app.show_table_view(True)
    return [*screens, *gallery.tour(evening.narrator, "")]


def off_the_table(game, scene):
    evening, who = Evening(game, scene), scene.cast[0].id
    list(evening.steps(6))
    common = ("cast", "log", "rules", f"sheet {who}")
    narrators = (
        *("more", "zones", "scenes", "checks", "clocks"),
        *(f"{s} {who}" for s in ("character", "harm", "effects")),
    )
    return [
        *gallery.tour(evening.player, *common, "seats"),
        *gallery.tour(evening.narrator, *common, *narrators),
    ]


@pytest.fixture
def cut_off(still_page):
    still_page.evaluate("Promise.all([...document.fonts].map((face) => face.load()))")

    def look(screens, sizes=(PHONE, LAPTOP, TV)):
        found, screens = [], [list(screen) for screen in dict.fromkeys(screens)]
        assert screens
        for size in sizes:
            still_page.set_viewport_size(size)
            found += [
                f"{size['width']} px {each}" for each in still_page.evaluate(CUT_OFF, screens)
            ]
        return "\n".join(found)

    return look


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_a_game_with_awkward_names_a_crowd_and_each_shape_of_map(cut_off, listing):
    game = listing.rules()
    scene = awkward(game)
    counts = (len(scene.cast) - 4, 1, 1, 1, 1)
    others = [gallery.crowd_of(game, 40), *(mapped(scene, shape(5), counts) for shape in SHAPES)]
    found = cut_off(
        [
            *played(game, scene, 24),
            *(screen for each in others for screen in gallery.covering(played(game, each, 4))),
            *off_the_table(game, scene),
        ]
    )
    assert not found, found


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_the_forms_that_a_game_leads_to(cut_off, listing):
    game = listing.rules()
    found = cut_off(gallery.screens_of(game, awkward(game)), [PHONE])
    assert not found, found


def test_the_screens_that_games_share(cut_off):
    found = cut_off(gallery.shared_screens(STORYHAMMER, awkward(STORYHAMMER)))
    assert not found, found


@pytest.mark.parametrize(
    ("fault", "html"),
    [
        ("clips", f'<header class="top"><h1>{"Resists on 11+ " * 12}</h1></header>'),
        ("clips", '<p class="stepper"><input placeholder="no count at all"></p>'),
        ("spills", '<button class="icon"><b class="die">Mummified Marmoset</b></button>'),
        ("breaks", '<p class="emblem">Details</p>'),
        ("has a small", '<a href="#/">Deleted</a>'),
        ("overlaps", f'<div class="felt">{"<button class=laying>Jetty</button>" * 2}</div>'),
    ],
)
def test_the_checks_can_fail(cut_off, fault, html):
    assert fault in cut_off([("#/", html)], [PHONE])
