"""The commands of every game of dice: setting an action up, rolling it, and overruling it."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Generic, TypeVar

from tableside.table.dice.handfuls import Handful, Throw, roll, size
from tableside.table.dice.scene import AnyDiceScene, DiceAction, P
from tableside.table.model.refusals import require, require_in
from tableside.table.model.words import listed
from tableside.table.play.commands import Context
from tableside.table.play.life_cycle import Change, OnAction, OnActions, Propose, require_confirmed
from tableside.table.play.saved_actions import Keep, Unkeep

R = TypeVar("R")


@dataclass(frozen=True)
class Act(Propose[Any], Generic[P]):
    plan: P
    roll: bool = True
    """Its giver rolls at once for whoever they can, unless they are seated at a live table."""

    def drafts(self, scene: AnyDiceScene, /) -> list[DiceAction]:
        return [scene.draft(self.plan)]

    def is_open_to(self, characters: frozenset[str], view: AnyDiceScene) -> bool:
        """It may say nothing secret of a foe, or a refusal would tell whether that was true."""
        plan = self.plan
        is_seen = all(who in view for who in plan.involved) and view.plan_in_sight(plan) == plan
        return plan.leader in characters and is_seen

    def run(self, scene: AnyDiceScene, context: Context) -> AnyDiceScene:
        scene = self.put(scene, scene.draft(self.plan), context).remembering(self.plan)
        action = scene.actions[-1]
        if context.is_trusted and any(c.is_secret for c in scene.characters(self.plan.involved)):
            # It now tells what a foe's number is, so they cannot look and then think better of it.
            scene = scene.with_action(replace(action, chosen=False))
        rolls = self.roll and action.confirmed and not context.actor.proposes
        rollers = scene.rollable(action, context.actor) if rolls else ()
        if action.confirmed:
            scene.announce(self.plan, context, rolling=bool(rollers))
        return Roll(action.id, rollers).run(scene, context) if rollers else scene


@dataclass(frozen=True)
class ActAll(Propose[Any], Generic[P]):
    """Set up an action for each of several characters."""

    plans: tuple[P, ...]

    def drafts(self, scene: AnyDiceScene, /) -> list[DiceAction]:
        return list(map(scene.draft, self.plans))

    def run(self, scene: AnyDiceScene, context: Context) -> AnyDiceScene:
        require(self.plans, "There is nothing to set up.")
        for plan in self.plans:
            scene = Act(plan, roll=False, replacing=self.replacing).run(scene, context)
        return scene


@dataclass(frozen=True)
class Amend(Change[Any], Generic[P]):
    plan: P

    def drafts(self, scene: AnyDiceScene, /) -> list[DiceAction]:
        old = scene.action(self.action)
        require(old.plan.leader == self.plan.leader, "An action cannot be handed to someone else.")
        return [scene.amended(old, self.plan)]

    def run(self, scene: AnyDiceScene, context: Context) -> AnyDiceScene:
        changed: AnyDiceScene = super().run(scene, context)
        return changed.remembering(self.plan)


@dataclass(frozen=True)
class Roll(OnAction[Any]):
    rollers: tuple[str, ...] = ()
    """With none named, everyone in the action."""
    dice: tuple[int, ...] = ()
    """Real dice: each roller's handfuls, in order."""

    def is_open_to(self, characters: frozenset[str], view: AnyDiceScene) -> bool:
        members = view.action(self.action).plan.members
        return characters.intersection(members).issuperset(self.rollers or members)

    def run(self, scene: AnyDiceScene, context: Context) -> AnyDiceScene:
        action = scene.action(self.action)
        rollers, due = dict.fromkeys(self.rollers or action.plan.members), scene.due(action)
        require_confirmed(action, context.actor)
        for who in rollers:
            _require_member(action, who)
            require(who in action.waiting, f"{scene[who].name} already has a result.")
            require(who in due, scene.unsettled(action))
        handfuls, spared = [each for who in rollers for each in due[who]], list[Handful]()
        if len(rollers) == 1 and len(self.dice) == size(asked := scene.asked(action, who, ())):
            handfuls, spared = handfuls[: len(asked)], handfuls[len(asked) :]
        fallen = iter(roll(handfuls, self.dice, context) + roll(spared, (), context))
        scene = scene.with_latest(replace(action, confirmed=True))
        for who in rollers:
            dice = tuple(islice(fallen, size(due[who])))
            is_real = bool(dice and self.dice)
            if dice and not scene.is_unseen_by(who, action.plan):
                scene = scene.with_roller(who, real=is_real)
            scene = scene.rolled(scene.action(self.action), Throw(who, dice, is_real), context)
        return scene


@dataclass(frozen=True)
class RollAll(OnActions[Any]):
    def run(self, scene: AnyDiceScene, context: Context) -> AnyDiceScene:
        require(self.actions, "There is nothing to roll.")
        for action in self.actions:
            scene = Roll(action).run(scene, context)
        return scene


@dataclass(frozen=True)
class Overrule(OnAction[Any], Generic[R]):
    """Set a character's result. Before they have rolled, this waives the roll."""

    who: str
    ruling: R
    relayed = True

    def run(self, scene: AnyDiceScene, context: Context) -> AnyDiceScene:
        action = replace(scene.action(self.action), confirmed=True)
        _require_member(action, self.who)
        ruling: Any = self.ruling
        if isinstance(possible := scene.rulings(action), range):
            require_in(ruling, possible, "A ruling")
        else:
            require(ruling in possible, f"This roll's outcomes are {listed(possible.values())}.")
        return scene.with_latest(action).ruled(action, self.who, ruling, context)


def dice_commands(plan: Any, saved: Any, ruling: Any) -> tuple[Any, ...]:
    """Each is told the game's own classes, which it needs in order to be read from JSON."""
    return (
        Act[plan],
        ActAll[plan],
        Amend[plan],
        Roll,
        RollAll,
        Overrule[ruling],
        Keep[saved],
        Unkeep,
    )


def _require_member(action: DiceAction, who: str) -> None:
    require(who in action.plan.members, "That character is not in this action.")
