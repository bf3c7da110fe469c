import pytest

from support.driver import Driver
from tableside.games.ghostburn.game import GAME
from tableside.games.ghostburn.tricks import Plan
from tableside.table.dice.commands import Act, Roll


class Group(Driver):
    """A trick is given as itself, or by its saved name."""

    def plan(self, who, trick, target="", **rest):
        saved = {each.name: each for each in self.encounter.tricks}
        return Plan(who, saved.get(trick, trick), target, **rest)

    def stakes(self, *plan, **rest):
        return self.encounter.stakes_for(self.plan(*plan, **rest))

    def set_up(self, *plan, by=None, **rest):
        self.do(Act(self.plan(*plan, **rest), roll=False), by=by)
        return self.latest.id

    def roll(self, *plan, dice, **rest):
        self.do(Roll(self.set_up(*plan, **rest), dice=dice))
        return self.latest


@pytest.fixture
def group():
    return Group(GAME)
