"""One draw in each game, by one character and at another, for tests that must be sure of it."""

from random import Random

from tableside.games.ghostburn import declaring as ghostburn
from tableside.games.ghostburn import tricks
from tableside.games.ghostburn.levels import Level
from tableside.games.no_dice import actions as no_dice
from tableside.games.no_dice.bids import Bid
from tableside.games.no_dice.declaring import Declare
from tableside.games.no_dice.resolving import Resolve
from tableside.games.story_arc import actions as story_arc
from tableside.games.story_arc import staging
from tableside.games.storyhammer import declaring as storyhammer
from tableside.games.storyhammer import plans
from tableside.table.commands import NARRATOR
from tableside.table.scores import Scores

DRAWS = ("DREW", "ROLLED", "ROLLED_OPPOSED", "RESOLVED")
"""The phrases that tell of a draw with its numbers."""


def do(session, *commands):
    for command in commands:
        assert session.play(command, NARRATOR, Random(session.revision)) is None


def act(session, who, against):
    """The numbers of the draw come from the scores of both characters, where the game allows."""
    logged = len(session.log)
    _ACTS[session.game.key](session, session.encounter[who], session.encounter[against])
    assert any(e.phrase in DRAWS and who in e.about for e in list(session.log)[logged:])


def _storyhammer(session, *pair):
    sides = tuple(plans.Side((plans.Effort(c.id, "Labor", "Focal"),)) for c in pair)
    do(session, storyhammer.Act(plans.Plan(sides)))


def _ghostburn(session, actor, other):
    if actor.is_protagonist:
        trick = next(trick for trick in session.encounter.tricks if trick.is_opposed)
        plan = tricks.Plan(actor.id, trick, other.id)
    else:
        plan = tricks.Plan(actor.id, tricks.Trick("Grab"), other.id, level=Level.EASY)
    do(session, ghostburn.Declare(plan))


def _story_arc(session, *pair):
    efforts = (
        story_arc.Effort(c.id, next(iter(c.sheet.attributes)), next(iter(c.sheet.skills)))
        for c in pair
    )
    do(session, staging.Act(story_arc.Plan(tuple(efforts))))


def _no_dice(session, actor, other):
    plan = no_dice.Plan(actor.id, "Shove", other.id, stat="Strength")
    do(session, Declare(plan, Bid(Scores(Will=1), complications=1)))
    do(session, Resolve(session.encounter.actions[-1].id))


_ACTS = {
    "storyhammer": _storyhammer,
    "ghostburn": _ghostburn,
    "story-arc": _story_arc,
    "no-dice": _no_dice,
}
