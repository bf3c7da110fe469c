"""Declaring an action, and setting its terms."""

from dataclasses import dataclass, replace

from tableside.games.no_dice.actions import Action, Plan
from tableside.games.no_dice.bids import Bid
from tableside.games.no_dice.phrases import Said, announce
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.terms import Knowledge
from tableside.table.model.refusals import require
from tableside.table.play.commands import Context
from tableside.table.play.life_cycle import DRAFT, Change, Propose, require_possible


@dataclass(frozen=True)
class Declare(Propose[Scene]):
    plan: Plan
    difficulty: Bid | None = None
    """Of a Known action. A contest's is sealed afterwards."""

    def drafts(self, scene: Scene, /) -> list[Action]:
        return [Action(DRAFT, self.plan, difficulty=self.difficulty)]

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return self.plan.who in characters and (self.plan.against or self.plan.who) in view

    def run(self, scene: Scene, context: Context) -> Scene:
        (draft,) = self.drafts(scene)
        _require_sound(scene, draft)
        paid = scene.with_character(scene[self.plan.who].paying(self.plan.cost))
        scene = self.put(paid, draft, context)
        if scene.actions[-1].confirmed:
            announce(Said.DECLARED, scene, draft, context)
        return scene


@dataclass(frozen=True)
class Intent:
    plan: Plan
    difficulty: Bid | None = None


@dataclass(frozen=True)
class DeclareAll(Propose[Scene]):
    """The GM declares an action for each of several characters."""

    intents: tuple[Intent, ...]

    def drafts(self, scene: Scene, /) -> list[Action]:
        return [Action(DRAFT, each.plan, difficulty=each.difficulty) for each in self.intents]

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return False

    def run(self, scene: Scene, context: Context) -> Scene:
        require(self.intents, "There is no action to declare.")
        for intent in self.intents:
            scene = Declare(intent.plan, intent.difficulty).run(scene, context)
        return scene


@dataclass(frozen=True)
class Amend(Change[Scene]):
    """The GM sets the terms of a declared action, or changes them."""

    plan: Plan
    difficulty: Bid | None = None

    def drafts(self, scene: Scene, /) -> list[Action]:
        old = scene.action(self.action)
        require(not old.is_over, "That action is already resolved.")
        require(not old.sealed, "A number is sealed, so the contest's terms cannot change.")
        require(old.plan.who == self.plan.who, "An action cannot pass to another character.")
        return [replace(old, plan=self.plan, difficulty=self.difficulty, confirmed=True)]

    def run(self, scene: Scene, context: Context) -> Scene:
        """Unlike other games' changes, it settles up the cost and logs the terms."""
        (changed,), paid = self.drafts(scene), scene.action(self.action).plan.cost
        require_possible(scene, self.plan)
        _require_sound(scene, changed)
        if paid != self.plan.cost:
            scene = scene.with_character(scene[self.plan.who].refunded(paid).paying(self.plan.cost))
        announce(Said.AMENDED, scene, changed, context)
        return scene.with_action(changed)


def _require_sound(scene: Scene, action: Action) -> None:
    plan = action.plan
    require(not plan.against or plan.against in scene, "That character is not in the cast.")
    if action.difficulty:
        require(plan.kind is Knowledge.KNOWN, "A contest's difficulty is sealed, not set.")
        action.difficulty.require_as_entered(plan.against)
