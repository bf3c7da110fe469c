"""The few commands of each game that a test needs in order to treat them all alike."""

from dataclasses import replace
from random import Random

from tableside.games.ghostburn import tricks, turns
from tableside.games.ghostburn.levels import Level
from tableside.games.no_dice import actions as no_dice
from tableside.games.no_dice.bids import Bid
from tableside.games.no_dice.declaring import Amend, Declare
from tableside.games.no_dice.periods import NewPeriod
from tableside.games.no_dice.resolving import Resolve
from tableside.games.own import defaults as own
from tableside.games.own import turns as own_turns
from tableside.games.own.game import GAME as OWN
from tableside.games.own.scene import Scene as OwnScene
from tableside.games.story_arc import actions as efforts
from tableside.games.storyhammer.model import plans
from tableside.games.storyhammer.model.fight import Phase
from tableside.games.storyhammer.rules import declaring as storyhammer
from tableside.games.storyhammer.rules import rounds
from tableside.table.dice import commands as dice
from tableside.table.model.ledger import Term
from tableside.table.model.scores import Scores
from tableside.table.play.commands import NARRATOR

DRAWS = ("DREW", "ROLLED", "ROLLED_OPPOSED", "RESOLVED")
"""The phrases that tell of a draw with its numbers."""


class StoryHammer:
    def propose(self, character):
        """An action of their own, which is left to be resolved."""
        return storyhammer.Act(plans.Plan((self._side(character),), "Climb"), draw=False)

    def harder(self, action):
        return storyhammer.Amend(action.id, replace(action.plan, difficulty=11))

    def contest(self, character, other):
        """An action against `other`, which is left to be resolved."""
        return storyhammer.Act(plans.Plan((self._side(character), self._side(other))), draw=False)

    def act(self, session, character, other):
        do(session, replace(self.contest(character, other), draw=True))

    def start_rounds(self, session):
        do(session, rounds.StartRounds())

    def end_round(self, session):
        began = session.encounter.round_name
        do(session, rounds.GoTo(Phase.RESOLVE))
        while session.encounter.round_name == began:
            do(session, rounds.EndStage())

    def _side(self, character):
        return plans.Side((plans.Effort(character.id, "Labor", "Focal"),))


class Ghostburn:
    def propose(self, character):
        plan = tricks.Plan(character.id, tricks.Trick("Climb"), level=Level.EASY)
        return dice.Act(plan, roll=False)

    def harder(self, action):
        return dice.Amend(action.id, replace(action.plan, level=Level.MODERATE))

    def contest(self, character, other):
        plan = tricks.Plan(character.id, tricks.Trick("Grab"), other.id, level=Level.EASY)
        return dice.Act(plan, roll=False)

    def act(self, session, character, other):
        plan = self.contest(character, other).plan
        if character.is_protagonist:
            trick = next(trick for trick in session.encounter.tricks if trick.is_opposed)
            plan = tricks.Plan(character.id, trick, other.id)
        do(session, dice.Act(plan))

    def start_rounds(self, session):
        do(session, turns.StartTurns())

    def end_round(self, session):
        began = session.encounter.round_name
        while session.encounter.round_name == began:
            do(session, turns.EndTurn(session.encounter.turns.who))


class StoryArc:
    """It has no rounds."""

    def propose(self, character):
        return dice.Act(efforts.Plan((self._effort(character),), "Climb"), roll=False)

    def harder(self, action):
        harder = tuple(replace(effort, difficulty=-4) for effort in action.plan.efforts)
        return dice.Amend(action.id, replace(action.plan, efforts=harder))

    def contest(self, *pair):
        return dice.Act(efforts.Plan(tuple(map(self._effort, pair))), roll=False)

    def act(self, session, character, other):
        do(session, replace(self.contest(character, other), roll=True))

    def _effort(self, character):
        sheet = character.sheet
        return efforts.Effort(character.id, next(iter(sheet.attributes)), next(iter(sheet.skills)))


class NoDice:
    def propose(self, character):
        return Declare(no_dice.Plan(character.id, "Climb", stat="Strength"), Bid(number=3))

    def harder(self, action):
        return Amend(action.id, action.plan, Bid(number=9))

    def contest(self, character, other):
        # Nobody can be asked to bid against someone that they cannot see.
        kind = no_dice.Knowledge.KNOWN if character.hidden else no_dice.Knowledge.UNKNOWN
        return Declare(no_dice.Plan(character.id, "Shove", other.id, kind, stat="Strength"))

    def act(self, session, character, other):
        plan = no_dice.Plan(character.id, "Shove", other.id, stat="Strength")
        do(session, Declare(plan, Bid(Scores(Will=1), complications=1)))
        do(session, Resolve(session.encounter.actions[-1].id))

    def start_rounds(self, session):
        """It is always some period."""

    def end_round(self, session):
        do(session, NewPeriod())


class Own:
    """For the game that `rules` describe."""

    def __init__(self, rules):
        self.rules = rules

    def propose(self, character):
        return dice.Act(replace(self._plan(character, self.rules.kinds[0]), name="Climb"), False)

    def harder(self, action):
        changes = {"modifiers": (Term("Mud", -4),), "more_dice": (Term("Rope", 3),)}
        return dice.Amend(action.id, replace(action.plan, **changes))

    def contest(self, character, other):
        scene = OwnScene(title="Pair", rules=self.rules, cast=(character,))
        attack = next(iter(character.sheet.attacks), None)
        plan = attack and own.attack_plan(scene, character.id, attack)
        plan = plan or self._plan(character, self.rules.kinds[0])
        return dice.Act(own.aimed_at(scene, plan, other.id), roll=False)

    def act(self, session, character, other):
        """A wild swing, so that no damage is logged along with it."""
        plan = replace(self.contest(character, other).plan, modifiers=(Term("Wild", -20),))
        do(session, dice.Act(plan))

    def _plan(self, character, kind):
        scene = OwnScene(title="Alone", rules=self.rules, cast=(character,))
        return own.usual_plan(scene, character.id, kind)

    def start_rounds(self, session):
        do(session, own_turns.StartTurns())

    def end_round(self, session):
        began = session.encounter.round_name
        while session.encounter.round_name == began:
            do(session, own_turns.EndTurn(session.encounter.turns.who))


SHORTHAND = {
    "storyhammer": StoryHammer(),
    "ghostburn": Ghostburn(),
    "story-arc": StoryArc(),
    "no-dice": NoDice(),
    "own": Own(OWN.rules),
}


def shorthand(encounter, game):
    return Own(encounter.rules) if game.key == OWN.key else SHORTHAND[game.key]


def do(session, *commands):
    for command in commands:
        refusal = session.play(command, NARRATOR, Random(session.revision))
        assert refusal is None, refusal


def act(session, who, against):
    """One draw, whose numbers come from the scores of both characters where the game allows."""
    logged = len(session.log)
    shorthand(session.encounter, session.game).act(
        session, *session.encounter.characters([who, against])
    )
    assert any(e.phrase in DRAWS and who in e.about for e in list(session.log)[logged:])
