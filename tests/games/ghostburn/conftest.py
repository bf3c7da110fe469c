from dataclasses import replace
from random import Random

import pytest

from tableside.games.ghostburn.declaring import Declare
from tableside.games.ghostburn.game import GAME
from tableside.games.ghostburn.rolling import Roll
from tableside.games.ghostburn.tricks import Plan
from tableside.table.commands import NARRATOR, Actor
from tableside.table.session import Session

TABLE = Actor(frozenset())


class Group:
    """The sample encounter in play. A trick is given as itself, or by its saved name."""

    def __init__(self):
        self.session = Session(GAME, GAME.sample())
        self.rng = Random(0)

    @property
    def scene(self):
        return self.session.encounter

    @property
    def seen(self):
        return self.session.view(TABLE)

    @property
    def latest(self):
        return self.scene.actions[-1]

    def log(self, actor=NARRATOR):
        return [line.text for line in self.session.lines(actor)]

    def change(self, who, **changes):
        self.session.encounter = self.scene.with_character(replace(self.scene[who], **changes))

    def rescore(self, who, **changes):
        self.change(who, sheet=replace(self.scene[who].sheet, **changes))

    def play(self, command, actor=NARRATOR):
        assert self.session.play(command, actor, self.rng) is None

    def refusal(self, command, actor=NARRATOR):
        return self.session.play(command, actor, self.rng).reason

    def plan(self, who, trick, target="", **rest):
        saved = {each.name: each for each in self.scene.tricks}
        return Plan(who, saved.get(trick, trick), target, **rest)

    def stakes(self, *plan, **rest):
        return self.scene.stakes_for(self.plan(*plan, **rest))

    def set_up(self, *plan, by=NARRATOR, **rest):
        self.play(Declare(self.plan(*plan, **rest), roll=False), by)
        return self.latest.id

    def roll(self, *plan, dice, **rest):
        self.play(Roll(self.set_up(*plan, **rest), dice))
        return self.latest


@pytest.fixture
def group():
    return Group()
