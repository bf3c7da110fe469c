"""Effects on those who are out of the fight, in every game that has health."""

import pytest

from support.acting import SHORTHAND
from support.driver import Driver
from tableside.games import GAMES
from tableside.table.model.effects import Effect
from tableside.table.play.effect_rules import PutEffect
from tableside.table.play.members import Return, SendAway

RULES = [game for game in (listing.rules() for listing in GAMES) if game.harm]


@pytest.fixture(params=[game for game in RULES if game.key in SHORTHAND], ids=lambda game: game.key)
def play(request):
    return Driver(request.param)


def test_a_counted_effect_ends_with_the_fight_for_one_who_is_away(play):
    who, curse = play.encounter.protagonists[0].id, Effect("Curse")
    play.do(PutEffect((who,), Effect("Venom", 3, harm=1)), PutEffect((who,), curse))
    SHORTHAND[play.game.key].start_rounds(play)
    play.do(SendAway(who), play.game.ending(), Return(who))
    assert play[who].effects == (curse,)


def test_an_effect_is_not_said_to_take_a_toll_on_one_who_is_past_harming(play):
    who = play.encounter.protagonists[0].id
    play.do(*(PutEffect((who,), Effect(name, 2, harm=99)) for name in ("Venom", "Fire")))
    play.do(play.game.ending(harm_lands=True))
    assert [line for line in play.said() if "toll" in line] == [
        f"Venom takes its toll on {play[who].name}."
    ]
