"""The words and figures around a hand say what is so."""

import pytest

from games.storyhammer.playing import HIT, MISS, Play, attack, foe, lead, plan
from support.driver import ONLOOKER
from tableside.games.storyhammer.rules.wounds import HurtOrHeal
from tableside.web.games.storyhammer.table import Table
from tableside.web.ui.html import render


def table(play, actor=None):
    return Table(play.moves(actor), lambda: iter(()))


def captions(play, actor=None):
    shown = table(play, actor)
    return render(shown.hand(shown.view.actions[-1]))


def test_a_waiting_contest_shows_the_chance_to_win():
    play = Play(lead("Isa"), foe("Ox")).propose(plan("isa", "ox"))
    # Each needs a 5 or more, so fails on two of the 16 lower cards: 120 hands of 378.
    assert round(100 * (258 / 378) * (120 / 378)) == 22
    assert table(play).moves.odds(play.action("isa")) == "22%"
    seen = table(play, ONLOOKER)
    assert seen.moves.odds(seen.view.actions[0]) == "to come"
    assert seen.need(seen.view.actions[0]).endswith("to reach it")


@pytest.mark.parametrize(
    ("cards", "seen", "known"),
    [(MISS, "Ox fails to resist", "miss"), ((10, 2), "Ox resists", "success")],
)
def test_a_resistance_is_captioned_as_it_came_out(cards, seen, known):
    play = Play(lead("Isa"), foe("Ox")).propose(attack("isa", "ox")).draw("isa", HIT)
    assert "Ox must resist" in captions(play, ONLOOKER)
    play.draw("isa", cards)
    assert f">{seen}<" in captions(play, ONLOOKER)
    assert f"Needs 10+ to resist: {known}" in captions(play)


def test_a_groups_caption_says_how_many_cards_must_succeed():
    play = Play(lead("Isa"), lead("Tam")).propose(plan("isa tam"))
    assert "Isa and Tam need 2 cards of 7+" in captions(play)


@pytest.mark.parametrize("actor", [None, ONLOOKER])
def test_a_blow_says_what_it_left_and_not_what_is_left_now(actor):
    play = Play(lead("Isa"), foe("Ox")).propose(attack("ox", "isa")).strike("ox")
    shown = table(play.do(HurtOrHeal(("isa",), 3, heals=True)), actor)
    assert shown.outcome(shown.view.actions[0]).detail == "4 trauma, leaving 4 Vim"


def test_captions_that_would_not_fit_lose_their_names_and_keep_their_numbers():
    play = Play(lead("Isa"), lead("Tam"), foe("Tollkeeper")).propose(plan("isa tam", "tollkeeper"))
    assert ">Need 2 cards of 5+<" in captions(play)
    assert ">Needs 7+<" in captions(play)
