"""The Double-Blind Contest. Undo never crosses a step that seals a number or opens one."""

from dataclasses import dataclass, replace

from tableside.games.no_dice.actions import Action, Kind, Method
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.declaring import require_fresh
from tableside.games.no_dice.methods import bidding_hindrance
from tableside.games.no_dice.phrases import Said, announce
from tableside.games.no_dice.resolving import conclude
from tableside.games.no_dice.scene import Scene
from tableside.table.commands import Command, Context
from tableside.table.refusals import require


@dataclass(frozen=True)
class Seal(Command[Scene]):
    """Commit to a number. Nothing is spent yet, since shrinking pools would show the bid."""

    action: str
    side: Side
    bid: Bid
    relayed = True

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        return scene.is_played_by(characters, self.action, self.side)

    def run(self, scene: Scene, context: Context) -> Scene:
        action, side, bid = scene.action(self.action), self.side, self.bid
        require(action.is_blind, "That action is not a contest, or has been revealed.")
        require(side not in action.sealed, "That number is sealed, and cannot change.")
        holder = action.plan.holder(side)
        require_fresh(bid, holder)
        if not (context.actor.decides):
            require(bid == Bid(bid.points, bid.complications), "Only the GM seals a plain number.")
        if bid.points:
            reason = bidding_hindrance(scene, action, side)
            require(not reason, reason)
            scene[holder].require_points(bid.points)
        sealed = replace(
            action,
            score=bid if side is Side.SCORE else action.score,
            difficulty=bid if side is Side.DIFFICULTY else action.difficulty,
            sealed=tuple(each for each in Side if each is side or each in action.sealed),
        )
        context.final = True
        announce(Said.SEALED, scene, sealed, context, side=side)
        return scene.with_action(sealed)


@dataclass(frozen=True)
class Reveal(Command[Scene]):
    action: str

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        return any(scene.is_played_by(characters, self.action, side) for side in Side)

    def run(self, scene: Scene, context: Context) -> Scene:
        action = scene.action(self.action)
        require(action.is_blind, "That action is not a contest, or has been revealed.")
        require(set(action.sealed) == set(Side), "Both sides must seal a number first.")
        for side in Side:
            if (bid := action.bid(side)) and bid.points:
                scene = scene.with_character(scene[action.plan.holder(side)].spending(bid.points))
        context.final = True
        return conclude(scene, replace(action, sealed=(), method=Method.CONTEST), context)


@dataclass(frozen=True)
class Discover(Command[Scene]):
    """Pay to make a difficulty Known: the number that the GM has sealed, or else one to come."""

    action: str

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        return scene.is_played_by(characters, self.action, Side.SCORE)

    def run(self, scene: Scene, context: Context) -> Scene:
        action = scene.action(self.action)
        require(action.can_be_discovered, "That difficulty cannot be discovered now.")
        scene = scene.with_character(scene[action.plan.who].paying(action.plan.price))
        plan = replace(action.plan, kind=Kind.KNOWN)
        known = Action(action.id, plan, difficulty=action.difficulty)
        context.final = bool(action.sealed)
        announce(Said.DISCOVERED, scene, known, context)
        return scene.with_action(known)
