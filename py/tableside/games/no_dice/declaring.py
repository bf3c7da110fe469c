"""Declaring an action, setting its difficulty, and taking it back."""

from dataclasses import dataclass, replace

from tableside.games.no_dice.actions import Action, Kind, Plan
from tableside.games.no_dice.bids import NUMBERS, Bid, Side
from tableside.games.no_dice.characters import Cost, positive
from tableside.games.no_dice.phrases import Said, announce
from tableside.games.no_dice.scene import Scene
from tableside.table.commands import Command, Context
from tableside.table.refusals import require, require_in


@dataclass(frozen=True)
class Declare(Command[Scene]):
    plan: Plan
    difficulty: Bid | None = None
    """Of a Known action. A contest's is sealed afterwards."""

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        return self.plan.who in characters

    def run(self, scene: Scene, context: Context) -> Scene:
        plan, difficulty = self.plan, self.difficulty
        if context.actor.proposes:
            # The terms are the GM's to set, so a player's own are only a suggestion.
            plan, difficulty = replace(plan, kind=Kind.KNOWN, cost=Cost(1, plan.cost.effort)), None
        action = Action(context.new_id(a.id for a in scene.actions), plan, difficulty=difficulty)
        scene = _place(scene, action, context)
        announce(Said.DECLARED, scene, action, context)
        return scene


@dataclass(frozen=True)
class Amend(Command[Scene]):
    """The GM sets the terms of a declared action, or changes them."""

    action: str
    plan: Plan
    difficulty: Bid | None = None
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        old = scene.action(self.action)
        require(not old.is_over, "That action is already resolved.")
        require(not old.sealed, "A number is sealed, so the contest's terms cannot change.")
        require(old.plan.who == self.plan.who, "An action cannot pass to another character.")
        action = Action(old.id, self.plan, difficulty=self.difficulty)
        scene = _place(scene, action, context, instead_of=old)
        announce(Said.AMENDED, scene, action, context)
        return scene


@dataclass(frozen=True)
class Drop(Command[Scene]):
    """Take an action back, with its Action Points. Sealed numbers are thrown away unread."""

    action: str

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        is_theirs = scene.is_played_by(characters, self.action, Side.SCORE)
        return is_theirs and not scene.action(self.action).sealed

    def run(self, scene: Scene, context: Context) -> Scene:
        action = scene.action(self.action)
        require(not action.is_over, "That action is already resolved.")
        announce(Said.DROPPED, scene, action, context)
        scene = scene.with_character(scene[action.plan.who].refunded(action.plan.cost))
        return replace(scene, actions=tuple(a for a in scene.actions if a is not action))


def repeat(view: Scene, who: str) -> Declare | None:
    """What would declare a character's last action again, if they are able to take it."""
    last, actor = view.last_actions.get(who), view[who]
    if last is None or actor.is_unconscious:
        return None
    plan = last.plan
    if plan.cost.amount > actor.action_points(plan.cost.effort):
        return None
    if plan.ability and not actor.scores.influence(plan.ability):
        return None
    return Declare(plan, _standing_difficulty(view, last))


def _standing_difficulty(view: Scene, last: Action) -> Bid | None:
    """Parts are summed afresh. A view without the opponent's sheet leaves that to the GM."""
    old, opponent = last.difficulty, view.by_id.get(last.plan.against)
    if old is None or last.plan.kind is not Kind.KNOWN or (opponent and not opponent.sheet):
        return None
    sizes = {pool: opponent.size(pool) for pool in old.points} if opponent else {}
    return replace(old, points=positive(sizes), struck=())


def require_fresh(bid: Bid, holder: str) -> None:
    """Check a number as someone has just entered it."""
    require_in(bid.number or 0, NUMBERS, "The number")
    require(holder or not bid.points, "Points need a character whose pools they come from.")
    require(not bid.struck, "Points are struck only after the reveal.")


def _place(
    scene: Scene, action: Action, context: Context, instead_of: Action | None = None
) -> Scene:
    plan = action.plan
    _require_sound(scene, action, context)
    if instead_of is None:
        paid = scene.with_character(scene[plan.who].paying(plan.cost))
        return replace(paid, actions=(*scene.actions, action))
    if instead_of.plan.cost != plan.cost:
        actor = scene[plan.who].refunded(instead_of.plan.cost).paying(plan.cost)
        scene = scene.with_character(actor)
    return scene.with_action(action)


def _require_sound(scene: Scene, action: Action, context: Context) -> None:
    plan, actor = action.plan, scene[action.plan.who]
    if plan.against:
        is_there = not scene[plan.against].hidden or context.actor.is_narrator
        require(is_there, "That character is not in the cast.")
    if plan.ability:
        require(actor.scores.influence(plan.ability), f"{actor.name} has no {plan.ability}.")
    if action.difficulty:
        require(plan.kind is Kind.KNOWN, "A contest's difficulty is sealed, not set.")
        require_fresh(action.difficulty, plan.against)
    if action.is_blind and (defender := scene.player_of(plan, Side.DIFFICULTY)):
        require(plan.kind is Kind.UNKNOWN, f"{defender.name}'s number cannot be Discoverable.")
        require(not actor.hidden, f"Reveal {actor.name} first, so {defender.name} can answer.")
