"""A saved fight with any one value changed is refused, or else can be shown and played on."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from games.storyhammer.laws import the_round_can_end
from games.storyhammer.playing import HIT, MISS, Play, attack, cards, foe, lead, plan
from support.headless import Headless
from support.monkey import mutate
from support.seeds import seeds
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.actions import Pace, Step
from tableside.games.storyhammer.model.plans import Evasion
from tableside.games.storyhammer.model.sheets import Stage
from tableside.games.storyhammer.rules.declaring import Adjust
from tableside.games.storyhammer.rules.drawing import SettlePartial
from tableside.table.model.refusals import Refused
from tableside.table.sharing import links

VALUES = [-1, 0, 1, 3, 99, "", " ", True, None, [], {}, "ann", "ox", "miss", "botch", "bide", *Step]


def every_step():
    """A round with a hand at each step, and a lone attack that has landed."""
    names = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
    play = Play(*map(lead, names), lead("Gus", perks="JS 9H"), foe("Ox"), foe("Yak"), foe("Elk"))
    play.declare(
        plan("ann", speed=Stage.QUICK, evasion=Evasion.DODGE),
        *(attack(who, "ox") for who in ("bo", "cy", "di")),
        plan("ed", "yak"),
        plan("flo"),
        plan("gus"),
        attack("ox", "gus"),
        attack("elk", "ann"),
    )
    play.do(Adjust(play.id("flo"), Pace.BIDE)).resolve().draw("ann", HIT).end_stage()
    play.draw("bo", (6, 2)).draw("cy", (6, 2)).do(SettlePartial(play.id("cy"), 50))
    play.strike("di").draw("ed", HIT, HIT).draw("gus", MISS).strike("ox")
    play.propose(attack("flo", "elk")).strike("flo")
    assert {action.step for action in play.fight.actions} == set(Step)
    return play


def damaged(document, rng):
    document = deepcopy(document)
    action = rng.choice(document["encounter"]["actions"])
    match rng.randrange(4):
        case 0:
            del action[rng.choice(list(action))]
        case 1:
            other = rng.choice(document["encounter"]["actions"])
            key = rng.choice(list(other))
            action[key] = deepcopy(other[key])
        case _:
            mutate(rng.choice([action, action, document["encounter"]["round"]]), rng, VALUES)
    return document


def opened(fight, *, snapshot):
    """As a link would open it: for the Narrator, or for the player of Gus."""
    phone = Headless()
    document = GAME.save(fight) | {"campaign": "test", "snapshot": snapshot}
    phone.handle("arrive", f"#/link/{links.pack(document)}")
    table = phone.app.saved
    table.set_info(replace(table.info, seat="gus"))
    phone.open()
    return phone


@pytest.mark.parametrize("snapshot", [False, True])
@pytest.mark.parametrize("seed", seeds(1))
def test_whatever_loads_can_be_shown_and_played(seed, snapshot):
    rng, play, loaded = Random(seed), every_step(), []
    sound = play.seen if snapshot else play.fight
    for _ in range(80):
        with suppress(Refused):
            loaded.append(GAME.load(damaged(GAME.save(sound), rng)))
    assert len(loaded) > 10
    for fight in loaded:
        phone = opened(fight, snapshot=snapshot)
        for command in phone.commands():
            GAME.apply(fight, GAME.read_command(command), phone.app.actor, rng)
        for action in (each for each in fight.actions if each not in sound.actions):
            for screen in ("cards", "amend", "overrule"):
                phone.open(screen, action.id)
        if not snapshot:
            phone.app.show_table_view(True)
            phone.open()
            the_round_can_end(fight)


def test_foe_with_perk_cards_is_refused():
    fight = Play(replace(foe("Ox"), perks=cards("JS"))).fight
    with pytest.raises(Refused, match="Only a Protagonist"):
        GAME.load(GAME.save(fight))
