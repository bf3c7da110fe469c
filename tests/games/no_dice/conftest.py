from random import Random

import pytest

from tableside.games.no_dice.actions import Kind, Plan
from tableside.games.no_dice.bids import Bid
from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.declaring import Declare
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.methods import prospect
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.sheets import STATS, Ability, Sheet
from tableside.table.commands import NARRATOR, Actor
from tableside.table.encounter import Role
from tableside.table.scores import Scores
from tableside.table.session import Session

ONLOOKER = Actor(frozenset())
THREES = Sheet(
    Scores(dict.fromkeys(STATS, 3)),
    (
        Ability("Craft (Carpentry)", 3, "Smarts"),
        Ability("Spellcraft", 2, "Smarts"),
        Ability("Dodge", 2, "Agility"),
    ),
)


class Table(Session):
    """Two players' characters and a guard, with 3 in every Stat."""

    def __init__(self, scene=None):
        cast = (
            Character(id="kit", name="Kit", sheet=THREES, reserves=Scores(Fate=2)),
            Character(id="lou", name="Lou", sheet=THREES),
            Character(id="guard", name="Guard", sheet=THREES, role=Role.ANTAGONIST),
        )
        super().__init__(GAME, scene or Scene(title="Test", cast=cast))
        self.rng = Random(0)

    def do(self, command, actor=NARRATOR):
        assert self.play(command, actor, self.rng) is None

    def refusal(self, command, actor=NARRATOR):
        before = self.encounter
        refusal = self.play(command, actor, self.rng)
        assert refusal and self.encounter == before
        return refusal.reason

    def known(self, difficulty=2, name="Build", ability="Craft (Carpentry)", stat="Smarts", **more):
        plan = Plan(more.pop("who", "kit"), name, ability=ability, stat=stat, **more)
        self.do(Declare(plan, Bid(number=difficulty) if type(difficulty) is int else difficulty))
        return self.encounter.actions[-1].id

    def contest(self, who="kit", against="guard", kind=Kind.UNKNOWN, **more):
        self.do(Declare(Plan(who, "Slip by", against, kind, "Dodge", "Agility", **more)))
        return self.encounter.actions[-1].id

    def prospect(self, action):
        return prospect(self.encounter, self[action])

    def __getitem__(self, key):
        return self.encounter[key] if key in self.encounter else self.encounter.action(key)

    @property
    def seen(self):
        return self.view(ONLOOKER)

    def told(self, actor=ONLOOKER):
        return [line.text for line in self.lines(actor)]


@pytest.fixture
def table():
    return Table()


@pytest.fixture
def new_table():
    return Table
