"""What the middle of the table says between rounds, and what a fall by hand is put down to."""

import html
import re

import pytest

from games.storyhammer.playing import Play, foe, lead
from support.driver import ONLOOKER, Driver
from support.filling import enter
from support.headless import Headless
from tableside.games import GAMES
from tableside.games.ghostburn.game import GAME as GHOSTBURN
from tableside.games.ghostburn.tricks import Plan
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.fight import Phase
from tableside.games.storyhammer.rules.rounds import EndStage, GoTo, StartRounds, StopRounds
from tableside.games.storyhammer.rules.wounds import HurtOrHeal
from tableside.table.dice.commands import Act, Roll
from tableside.table.model.effects import Effect
from tableside.table.play.effect_rules import PutEffect
from tableside.table.sharing.live.messages import pack_view, unpack_view, view_with_log

WITH_HEALTH = [listing.rules() for listing in GAMES if listing.rules().harm]


def news(*commands):
    phone = Headless().begin(GAME, Play(foe("Ox"), lead("Isa"), lead("Tam")).fight)
    for command in (StartRounds(), *commands):
        phone.app.send(command)
    phone.open()
    listed = re.search('class="news".*?</ul>', phone.browser.html, re.DOTALL)[0]
    return [html.unescape(line) for line in re.findall("<li>(.*?)</li>", listed)]


def test_each_who_changed_has_one_line_as_they_now_stand():
    blows = [HurtOrHeal(("ox", "tam"), 1)] * 5
    burning = PutEffect(("tam",), Effect("Burning", 3, 1))
    assert news(*blows, burning, GoTo(Phase.RESOLVE), EndStage()) == [
        "Tam: 2 of 8, Burning (2 left).",
        "Ox: 3 of 8.",
    ]


def test_the_fallen_come_first_and_stay_only_while_they_are_down():
    fall = (PutEffect(("ox",), Effect("Poison", 1, 7)), HurtOrHeal(("isa",), 1))
    ended = (*fall, GoTo(Phase.RESOLVE), EndStage())
    assert news(*ended) == ["Ox is unconscious, from Poison.", "Isa: 7 of 8."]
    woken = (HurtOrHeal(("ox",), 3, heals=True), GoTo(Phase.RESOLVE), EndStage())
    assert news(*ended, *woken) == ["Ox: 4 of 8."]


def test_a_fight_ends_with_whoever_fell_as_it_did():
    assert news(PutEffect(("ox",), Effect("Poison", 4, 2)), StopRounds(harm_lands=True)) == [
        "The fight is over: the party wins.",
        "Ox is dead, from Poison.",
    ]


def test_a_live_phone_learns_whom_each_change_befell():
    play = Play(lead("Isa")).do(HurtOrHeal(("isa",), 1))
    _, lines = unpack_view(pack_view(view_with_log(GAME.save(play.seen), play.lines(ONLOOKER))))
    assert [line.who for line in lines] == ["isa"]


@pytest.mark.parametrize("game", WITH_HEALTH, ids=lambda game: game.key)
def test_harm_by_hand_asks_for_a_cause_only_when_it_fells(game):
    victim = Driver(game).encounter.protagonists[0]
    phone = Headless().begin(game)
    phone.open("harm", victim.id)
    phone.tap("1")
    assert "What fells them" not in phone.text
    enter(phone, "Amount", "99")
    enter(phone, "What fells them", "the long drop")
    phone.tap("Hurt", within="next")
    assert any(
        line.text.endswith(", from the long drop.") for line in phone.session.lines(ONLOOKER)
    )


@pytest.mark.parametrize(("dice", "cause"), [((10, 9), ", from Kit's Shove"), ((1, 2), "")])
def test_the_cause_starts_as_the_trick_that_has_just_hit_them(dice, cause):
    play = Driver(GHOSTBURN)
    shove = next(trick for trick in play.encounter.tricks if trick.name == "Shove")
    play.do(Act(Plan("kit", shove, "o1"), roll=False)).do(Roll(play.latest.id, dice=dice))
    phone = Headless().begin(GHOSTBURN, play.encounter)
    phone.open("harm", "o1")
    enter(phone, "Amount", "99")
    phone.tap("Hurt", within="next")
    assert next(phone.session.lines(ONLOOKER)).text == f"Orderly 1 is Defeated{cause}."
