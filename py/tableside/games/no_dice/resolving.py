"""Resolving Known actions, Automatically or Manually, and the GM's rulings on any action."""

from collections import Counter
from dataclasses import dataclass, replace

from tableside.games.no_dice.actions import Action, Method, Ruling
from tableside.games.no_dice.bids import Bid
from tableside.games.no_dice.effects import with_effects
from tableside.games.no_dice.methods import hindrance, pending, resolution, whole_pools
from tableside.games.no_dice.phrases import Said, announce
from tableside.games.no_dice.scene import Scene
from tableside.table.model.refusals import require
from tableside.table.model.scores import Scores
from tableside.table.play.commands import Command, Context
from tableside.table.play.life_cycle import OnAction, OnActions, require_confirmed


@dataclass(frozen=True)
class Resolve(OnAction[Scene]):
    """An Automatic action spends nothing, so that its pools can still be shared out later."""

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return view.action(self.action).plan.who in characters

    def run(self, scene: Scene, context: Context) -> Scene:
        action = scene.action(self.action)
        require(not action.is_over, "That action is already resolved.")
        method, reason = resolution(scene, action)
        require(method is Method.AUTOMATIC, f"That action is not Automatic. {reason}")
        require_confirmed(action, context.actor)
        require(not (reason := hindrance(scene, action.plan.who)), reason)
        done = replace(action, score=whole_pools(scene, action), method=method)
        return conclude(scene, done, context)


@dataclass(frozen=True)
class ResolveAll(OnActions[Scene]):
    """The GM resolves several Automatic actions."""

    def run(self, scene: Scene, context: Context) -> Scene:
        require(self.actions, "There is nothing to resolve.")
        for action in self.actions:
            scene = Resolve(action).run(scene, context)
        return scene


@dataclass(frozen=True)
class Share:
    action: str
    points: Scores = Scores()


@dataclass(frozen=True)
class ShareOut(Command[Scene]):
    """Resolve all of a character's Manual actions, in the order of `shares`."""

    who: str
    shares: tuple[Share, ...]

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return self.who in characters

    def looks_at(self) -> list[str]:
        return [share.action for share in self.shares]

    def run(self, scene: Scene, context: Context) -> Scene:
        actor = scene[self.who]
        require(not (reason := hindrance(scene, self.who)), reason)
        manual = sorted(action.id for action in pending(scene, self.who, Method.MANUAL))
        require(
            manual and manual == sorted(share.action for share in self.shares),
            f"{actor.name}'s Manual actions have changed. Share the pools out again.",
        )
        total = Counter[str]()
        for share in self.shares:
            action = scene.action(share.action)
            for pool in share.points:
                require(pool in action.plan.pools, f"{pool} does not apply to {action.plan.name}.")
            done = replace(action, score=Bid(share.points), method=Method.MANUAL)
            scene = conclude(scene, done, context)
            total.update(share.points)
        actor.require_points(total)
        return scene.with_character(actor.spending(total))


@dataclass(frozen=True)
class Rule(OnAction[Scene]):
    """Add Outcome Modifiers, strike points, or simply say how an action comes out."""

    ruling: Ruling
    struck_from_score: tuple[str, ...] = ()
    struck_from_difficulty: tuple[str, ...] = ()
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        action = scene.action(self.action)
        if not action.is_over:
            require(self.ruling.outcome is not None, "To settle an action now, give its Outcome.")
            known = None if action.is_blind else action.difficulty
            waived = replace(action, score=None, difficulty=known, sealed=())
            waived = replace(waived, method=Method.RULED, ruling=self.ruling)
            return conclude(scene, waived, context, Said.RULED)
        ruled = replace(
            action,
            score=_striking(action.score, self.struck_from_score),
            difficulty=_striking(action.difficulty, self.struck_from_difficulty),
            ruling=self.ruling,
        )
        announce(Said.RULED, scene, ruled, context)
        return scene.with_action(ruled)


def conclude(scene: Scene, action: Action, context: Context, phrase: Said = Said.RESOLVED) -> Scene:
    """Resolved actions go to the end of the list, which keeps the order that they happened in."""
    if action.method is not Method.RULED:
        action = with_effects(scene, action)
    announce(phrase, scene, action, context)
    others = scene.without([action]).actions
    return replace(scene, actions=(*others, replace(action, confirmed=True)))


def _striking(bid: Bid | None, pools: tuple[str, ...]) -> Bid | None:
    return bid and replace(bid, struck=pools)
