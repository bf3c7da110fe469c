"""A fight that version 1 saved plays on as it did there, where nothing knew of zones or effects."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.actions import Step
from tableside.games.storyhammer.model.fight import Phase
from tableside.games.storyhammer.model.plans import Plan
from tableside.games.storyhammer.rules.declaring import Declare
from tableside.games.storyhammer.rules.drawing import Draw, SettlePartial, Stand
from tableside.games.storyhammer.rules.rounds import EndStage, GoTo, StartRounds
from tableside.table.format import formats
from tableside.table.play.commands import NARRATOR

BACKUP = Path(__file__).parents[2] / "fixtures/v1/storyhammer/backup.json"

# By seed, each character's Life Support after three rounds, from `played` run on release 728cbbb.
RELEASED = {
    1: [5, 8, 6, 0, 5, 2, 4, 0, 0, 1],
    3: [10, 6, 12, 7, 12, 2, 9, 0, 0, 0],
    4: [12, 0, 0, 0, 6, 2, 0, 7, 0, 1],
    6: [12, 7, 8, 3, 0, 2, 0, 0, 7, 7],
    8: [6, 0, 6, 4, 4, 2, 0, 3, 3, 0],
}


def attack_by(fight, who, rng):
    foes = [c for c in fight.cast if c.is_protagonist != who.is_protagonist and not c.hidden]
    target = rng.choice([each for each in foes if not each.is_dead] or foes)
    return Declare((Plan.of_attack(who.id, who.sheet.attacks[0], target.id),))


def next_command(fight):
    if not fight.unfinished:
        return EndStage()
    action = fight.unfinished[0]
    if action.step in (Step.PERKS, Step.RESISTANCE_PERKS):
        return Stand(action.id, 0)
    return SettlePartial(action.id) if action.step is Step.PARTIAL else Draw(action.id)


def played(seed):
    (saved,) = json.loads(BACKUP.read_bytes())["records"]
    fight = replace(GAME.load(formats.read(json.dumps(saved))), actions=(), round=None)
    rng = Random(seed)

    def do(command):
        return GAME.apply(fight, command, NARRATOR, Random(rng.random())).encounter

    fight = do(StartRounds())
    while fight.round.number <= 3:
        if fight.round.phase is Phase.DECLARE:
            for who in (each for each in fight.undeclared if not each.hidden):
                fight = do(attack_by(fight, who, rng))
            fight = do(GoTo(Phase.RESOLVE))
        else:
            fight = do(next_command(fight))
    return [each.life_support for each in fight.cast]


@pytest.mark.parametrize("seed", RELEASED)
def test_the_same_cards_leave_the_same_wounds(seed):
    assert played(seed) == RELEASED[seed]
