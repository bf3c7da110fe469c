"""Commands that put tricks on the table, change them, and keep them for another time."""

from dataclasses import dataclass, replace

from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.rolling import Roll
from tableside.games.ghostburn.scene import Action, Scene
from tableside.games.ghostburn.tricks import Plan, Saved, Trick
from tableside.table.model.refusals import require
from tableside.table.play.commands import Command, Context
from tableside.table.play.life_cycle import DRAFT, Change, Propose, log_plan, require_possible
from tableside.table.play.saved_actions import ForgetOn, SaveOn


@dataclass(frozen=True)
class Declare(Propose[Scene]):
    plan: Plan
    roll: bool = True
    """Roll at once, unless it has to wait for the GM."""

    def drafts(self, scene: Scene, /) -> list[Action]:
        return [Action(DRAFT, self.plan)]

    def run(self, scene: Scene, context: Context) -> Scene:
        scene = self.put(scene, self.drafts(scene)[0], context)
        action = scene.actions[-1]
        if action.confirmed:
            if self.roll and scene.stakes_of(action):
                return Roll(action.id).run(scene, context)
            log_plan(Said.SET_UP, scene, self.plan, context)
        return scene


@dataclass(frozen=True)
class DeclareAll(Propose[Scene]):
    """Set up a trick for each of several characters."""

    plans: tuple[Plan, ...]

    def drafts(self, scene: Scene, /) -> list[Action]:
        return [Action(DRAFT, plan) for plan in self.plans]

    def run(self, scene: Scene, context: Context) -> Scene:
        require(self.plans, "There is no trick to set up.")
        for plan in self.plans:
            scene = Declare(plan, roll=False, replacing=self.replacing).run(scene, context)
        return scene


@dataclass(frozen=True)
class Amend(Change[Scene]):
    plan: Plan

    def drafts(self, scene: Scene, /) -> list[Action]:
        old = scene.action(self.action)
        require(old.plan.who == self.plan.who, "A trick cannot be handed to someone else.")
        require_possible(scene, self.plan)
        return [Action(old.id, self.plan, chosen=old.chosen)]


@dataclass(frozen=True)
class SaveTrick(Command[Scene]):
    """Keep a trick for the whole group, in place of any with its name."""

    trick: Trick
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        tricks = {trick.name: trick for trick in (*scene.tricks, self.trick)}
        context.log(Said.TRICK_SAVED, name=self.trick.name)
        return replace(scene, tricks=tuple(tricks.values()))


@dataclass(frozen=True)
class ForgetTrick(Command[Scene]):
    name: str
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        kept = tuple(trick for trick in scene.tricks if trick.name != self.name)
        require(kept != scene.tricks, "No saved trick has that name.")
        context.log(Said.TRICK_FORGOTTEN, name=self.name)
        return replace(scene, tricks=kept)


@dataclass(frozen=True)
class Keep(SaveOn[Scene]):
    saved: Saved
    said = Said.KEPT


@dataclass(frozen=True)
class Unkeep(ForgetOn[Scene]):
    said = Said.UNKEPT
