import pytest

from support.driver import ONLOOKER, Driver
from tableside.games.no_dice.actions import Plan
from tableside.games.no_dice.bids import Bid
from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.declaring import Declare
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.methods import resolution
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.sheets import STATS, Ability, Sheet
from tableside.games.no_dice.terms import Knowledge
from tableside.table.model.encounter import Role
from tableside.table.model.scores import Scores
from tableside.table.play.moves import Rank

THREES = Sheet(
    Scores(dict.fromkeys(STATS, 3)),
    (
        Ability("Craft (Carpentry)", 3, "Smarts"),
        Ability("Spellcraft", 2, "Smarts"),
        Ability("Dodge", 2, "Agility"),
    ),
)


class NoDiceDriver(Driver):
    """Two players' characters and a guard, with 3 in every Stat."""

    def __init__(self, scene=None):
        cast = (
            Character(id="kit", name="Kit", sheet=THREES, reserves=Scores(Fate=2)),
            Character(id="lou", name="Lou", sheet=THREES),
            Character(id="guard", name="Guard", sheet=THREES, role=Role.ANTAGONIST),
        )
        super().__init__(GAME, scene or Scene(title="Test", cast=cast))

    def known(
        self,
        difficulty=2,
        name="Build",
        ability="Craft (Carpentry)",
        stat="Smarts",
        by=None,
        **more,
    ):
        plan = Plan(more.pop("who", "kit"), name, ability=ability, stat=stat, **more)
        bid = Bid(number=difficulty) if type(difficulty) is int else difficulty
        return self.do(Declare(plan, bid), by=by).latest.id

    def contest(self, who="kit", against="guard", kind=Knowledge.UNKNOWN, by=None, **more):
        plan = Plan(who, "Slip by", against, kind, "Dodge", "Agility", **more)
        return self.do(Declare(plan), by=by).latest.id

    def resolution(self, action):
        return resolution(self.encounter, self[action])

    def told(self, actor=ONLOOKER):
        """Newest first."""
        return self.said(actor)[::-1]

    def due(self, actor):
        return [move.words for move in self.moves(actor).next() if move.rank is Rank.DUE]


@pytest.fixture
def driver():
    return NoDiceDriver()


@pytest.fixture
def new_driver():
    return NoDiceDriver
