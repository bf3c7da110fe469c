"""The Double-Blind Contest. Undo never crosses a step that seals a number or opens one."""

from dataclasses import dataclass, replace

from tableside.games.no_dice.actions import Method
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.methods import bidding_hindrance
from tableside.games.no_dice.phrases import Said, announce
from tableside.games.no_dice.resolving import conclude
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.terms import Knowledge
from tableside.table.model.refusals import require
from tableside.table.play.commands import Context
from tableside.table.play.life_cycle import OnAction, require_confirmed


@dataclass(frozen=True)
class Seal(OnAction[Scene]):
    """Commit to a number. Nothing is spent yet, since shrinking pools would show the bid."""

    side: Side
    bid: Bid
    relayed = True

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return view.action(self.action).plan.holder(self.side) in characters

    def run(self, scene: Scene, context: Context) -> Scene:
        action, side, bid = scene.action(self.action), self.side, self.bid
        require(action.is_blind, "That action is not a contest, or has been revealed.")
        require(side not in action.sealed, "That number is sealed, and cannot change.")
        holder = action.plan.holder(side)
        bid.require_as_entered(holder)
        require_confirmed(action, context.actor)
        if not context.actor.decides:
            require(bid == Bid(bid.points, bid.complications), "Only the GM seals a plain number.")
        if bid.points:
            require(not (reason := bidding_hindrance(scene, action, side)), reason)
            scene[holder].require_points(bid.points)
        sealed = replace(
            action,
            confirmed=True,
            score=bid if side is Side.SCORE else action.score,
            difficulty=bid if side is Side.DIFFICULTY else action.difficulty,
            sealed=tuple(each for each in Side if each is side or each in action.sealed),
        )
        context.final = True
        announce(Said.SEALED, scene, sealed, context, side=side)
        return scene.with_action(sealed)


@dataclass(frozen=True)
class Reveal(OnAction[Scene]):
    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return not characters.isdisjoint(map(view.action(self.action).plan.holder, Side))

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
class Discover(OnAction[Scene]):
    """Pay to make a difficulty Known: the number that the GM has sealed, or else one to come."""

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return view.action(self.action).plan.who in characters

    def run(self, scene: Scene, context: Context) -> Scene:
        action = scene.action(self.action)
        require(action.can_be_discovered, "That difficulty cannot be discovered now.")
        require_confirmed(action, context.actor)
        scene = scene.with_character(scene[action.plan.who].paying(action.plan.price))
        plan = replace(action.plan, kind=Knowledge.KNOWN)
        known = replace(action, plan=plan, sealed=(), confirmed=True)
        context.final = bool(action.sealed)
        announce(Said.DISCOVERED, scene, known, context)
        return scene.with_action(known)
