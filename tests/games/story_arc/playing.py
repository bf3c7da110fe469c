"""The small scene that Story Arc's tests play, and its driver."""

from support.driver import Driver, alone, seat
from tableside.games.story_arc.actions import Effort, Plan
from tableside.games.story_arc.characters import Character, Sheet
from tableside.games.story_arc.scene import Scene
from tableside.table.dice.commands import Act, Roll
from tableside.table.format import formats
from tableside.table.model.encounter import Role
from tableside.table.model.ledger import Term
from tableside.table.model.scores import Scores
from tableside.table.play.commands import NARRATOR, Actor

TABLE = Actor(frozenset({"ann", "ben"}))
ANN = seat("ann")
BEN = seat("ben")
ALONE = alone("ann")
NOT_YOURS = "That move is not yours to make."
CHART = (Term("Flop", 0), Term("Scrape", 1), Term("Triumph", 3))

JUMPER = Sheet(Scores(Strength=4), Scores(Jumping=6))
SCENE = Scene(
    title="The gap",
    cast=(
        Character(id="ann", name="Ann", sheet=JUMPER),
        Character(id="ben", name="Ben", sheet=JUMPER),
        Character(id="ogre", name="Ogre", role=Role.ANTAGONIST, sheet=JUMPER),
        Character(id="spy", name="Spy", role=Role.ANTAGONIST, sheet=JUMPER, hidden=True),
    ),
)


def jump(who, **modifiers):
    return Effort(who, "Strength", "Jumping", **modifiers)


def steps(table, actor=NARRATOR):
    return [move.words for move in table.moves(actor).next()]


class Table(Driver):
    def set_up(self, *efforts, actor=NARRATOR, **options):
        self.do(Act(Plan(efforts, **options), roll=False), by=actor)
        return self.encounter.actions[-1].id

    def contest(self, against_group=False, **degrees):
        action = self.set_up(*map(jump, degrees), against_group=against_group)
        for who, scored in degrees.items():
            self.do(Roll(action, (who,), (1,) * scored + (20,) * (4 - scored)))
        return action

    def saved(self):
        return formats.read(formats.write(self.document))
