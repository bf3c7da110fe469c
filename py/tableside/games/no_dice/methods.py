"""How an action will be resolved, and why. Nothing here looks at a sealed number."""

from typing import NamedTuple

from tableside.games.no_dice.actions import Action, Method, Plan
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.characters import positive
from tableside.games.no_dice.effects import affected
from tableside.games.no_dice.scene import Scene
from tableside.table.model.words import listed, numeral


class Resolution(NamedTuple):
    method: Method | None
    """None while the GM has terms still to set."""
    reason: str


def resolution(scene: Scene, action: Action) -> Resolution:
    if action.is_blind:
        return Resolution(Method.CONTEST, "Each side seals a number.")
    if action.unset or action.difficulty is None:
        return Resolution(None, action.unset)
    if rivalry := competition(scene, action):
        return Resolution(Method.MANUAL, rivalry)
    # The table is told the method, so a secret effect has no say in it.
    most = affected(scene, action.plan, Side.SCORE, whole_pools(scene, action), secrets=False)
    against = affected(scene, action.plan, Side.DIFFICULTY, action.difficulty, secrets=False)
    difficulty = against.value
    if most.value <= difficulty:
        return Resolution(Method.MANUAL, f"{most}, which does not beat {numeral(difficulty)}.")
    reason = f"{most} beats {numeral(difficulty)}, and nothing competes."
    return Resolution(Method.AUTOMATIC, reason)


def whole_pools(scene: Scene, action: Action) -> Bid:
    actor = scene[action.plan.who]
    return Bid(positive({pool: actor.size(pool) for pool in action.plan.pools}))


def points_left(scene: Scene, plan: Plan) -> Bid:
    """The most that a Known action could be given."""
    return Bid(positive({pool: scene[plan.who].left(pool) for pool in plan.pools}))


def prospect(scene: Scene, plan: Plan, difficulty: Bid | None, against: str = "v") -> str:
    """Such as "6 v 5": a Known action's best score and its difficulty, effects included."""
    most = affected(scene, plan, Side.SCORE, points_left(scene, plan)).value
    needed = difficulty and numeral(affected(scene, plan, Side.DIFFICULTY, difficulty).value)
    return f"{numeral(most)} {against} {needed or '?'}"


def competition(scene: Scene, action: Action) -> str:
    """What else in this period wants a Known action's pools, in words, or "".

    A contest counts only once it is revealed and its points are spent. Any sooner would tell
    what applies to it, or what was bid.
    """
    actor = scene[action.plan.who]
    pools = [pool for pool in action.plan.pools if actor.size(pool)]
    for other in scene.actions_of(actor.id):
        shared = [pool for pool in pools if pool in other.plan.pools]
        if other.id != action.id and other.claims_its_pools and shared:
            return f"“{other.plan.name}” competes for {listed(shared)}."
    drawn_on = [pool for pool in pools if actor.spent.get(pool)]
    return f"Some {listed(drawn_on)} is already spent this period." if drawn_on else ""


def pending(scene: Scene, who: str, method: Method) -> list[Action]:
    """A character's Known actions that are waiting to be resolved by `method`."""
    ready = (action for action in scene.actions_of(who) if action.is_ready)
    return [action for action in ready if resolution(scene, action).method is method]


def hindrance(scene: Scene, who: str) -> str:
    """Why a character cannot draw on their pools just now, or "".

    Any sealed number locks them all: refusing only an overdraft would give the bid away.
    """
    character = scene[who]
    if character.is_unconscious:
        return f"{character.name} is unconscious."
    if character.to_divide:
        return f"{character.name} has damage to divide first."
    # A player is never held up by a contest that they can no longer see.
    contests = (a for a in scene.actions if a.sealed)
    seen = (a for a in contests if not (character.is_protagonist and scene.is_hidden(a.plan)))
    if any(a.plan.holder(side) == who for a in seen for side in a.sealed):
        return f"{character.name}'s pools are locked until their sealed number is revealed."
    return ""


def bidding_hindrance(scene: Scene, action: Action, side: Side) -> str:
    """Why a side cannot bid from its pools just now, or ""."""
    who = action.plan.holder(side)
    if reason := hindrance(scene, who):
        return reason
    # Two who each began a contest with the other would both be locked, for good.
    for other in scene.actions if not action.sealed else ():
        is_awaited = any(other.plan.holder(sealed.other) == who for sealed in other.sealed)
        if is_awaited and not scene.is_hidden(other.plan):
            return f"{scene[who].name} has “{other.plan.name}” to answer first."
    return ""
