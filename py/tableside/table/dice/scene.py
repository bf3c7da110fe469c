"""A scene in a game of dice. Its hooks say what is rolled, and how the dice are read."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from tableside.table.dice.handfuls import Handful, Throw
from tableside.table.model.actions import Action, Plan
from tableside.table.model.encounter import LARGEST_CAST, Encounter
from tableside.table.model.refusals import require
from tableside.table.play.commands import Actor, Context
from tableside.table.play.life_cycle import Said, log_plan, require_possible
from tableside.table.play.saved_actions import Keeper

MOST_ACTIONS = LARGEST_CAST


@dataclass(frozen=True)
class DiceAction(Action):
    """Each of its plan's members rolls once, in any order."""

    @property
    def waiting(self) -> tuple[str, ...]:
        """Who has yet to roll."""
        raise NotImplementedError

    @property
    def is_begun(self) -> bool:
        return len(self.waiting) < len(self.plan.members)

    @property
    def is_over(self) -> bool:
        return not self.waiting


K = TypeVar("K", bound=Keeper)
D = TypeVar("D", bound=DiceAction)
P = TypeVar("P", bound=Plan)


@dataclass(frozen=True, kw_only=True)
class DiceScene(Encounter[K, D], Generic[K, D, P]):
    cast: tuple[K, ...] = ()
    actions: tuple[D, ...] = ()
    """The last is the latest to be set up or rolled."""
    recent: tuple[P, ...] = ()
    """The last plan that each character led."""
    real_rollers: tuple[str, ...] = ()
    """Those whose last roll was made with real dice."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require(
            len(self.actions) <= MOST_ACTIONS,
            f"The table can hold at most {MOST_ACTIONS} actions. Finish or drop some.",
        )

    # What each game says.

    def draft(self, plan: P, /) -> D:
        """An action that nobody has rolled for, with the id `DRAFT`."""
        raise NotImplementedError

    def handfuls(self, action: D, who: str, /) -> Sequence[Handful] | None:
        """What they are to roll. None if it is `unsettled`, or if this view cannot tell."""
        raise NotImplementedError

    def rolled(self, action: D, throw: Throw, context: Context, /) -> Self:
        """Read the dice, log them, and do whatever follows."""
        raise NotImplementedError

    def rulings(self, action: D, /) -> range | Mapping[Any, str]:
        """What the Narrator can rule in place of a roll: a number, or an outcome with its label."""
        raise NotImplementedError

    def ruled(self, action: D, who: str, ruling: Any, context: Context, /) -> Self:
        """As `rolled`, for one of the `rulings`. They may have rolled already."""
        raise NotImplementedError

    def plan_in_sight(self, plan: P, /) -> P:
        """What the table sees of a plan that involves nobody hidden."""
        raise NotImplementedError

    def action_in_sight(self, action: D, /) -> D:
        """Build it up field by field: whatever is not named stays secret."""
        raise NotImplementedError

    def amended(self, action: D, plan: P, /) -> D:
        require(not action.is_begun, "Its dice are down. Overrule the result instead.")
        require_possible(self, plan)
        return replace(self.draft(plan), id=action.id, chosen=action.chosen)

    def asked(self, action: D, who: str, typed: Sequence[int], /) -> Sequence[Handful]:
        """The first so many of their handfuls, which must be real dice, given those `typed` so far.

        The app rolls any that are left out.
        """
        return self.due(action)[who]

    def announce(self, plan: P, context: Context, /, *, rolling: bool) -> None:
        """Log a new action. One that is rolled at once is left to the line about its roll."""
        if not rolling:
            log_plan(Said.SET_UP, self, plan, context)

    # What is the same for all.

    def due(self, action: D) -> dict[str, Sequence[Handful]]:
        """The dice of each character who has yet to roll, and can."""
        dice = {who: self.handfuls(action, who) for who in action.waiting}
        return {who: handfuls for who, handfuls in dice.items() if handfuls is not None}

    def rollable(self, action: D, actor: Actor) -> tuple[str, ...]:
        """Whom `actor` could roll for now."""
        may_begin = action.confirmed or actor.is_narrator
        return tuple(filter(actor.plays, self.due(action))) if may_begin else ()

    def unready(self, action: D) -> list[str]:
        """Who has yet to roll, and cannot."""
        return [who for who in action.waiting if self.handfuls(action, who) is None]

    def competes(self, old: D, new: D, /) -> bool:
        """A character leads one action at a time, but can be challenged by any number."""
        return super().competes(old, new) and (old.is_over or old.plan.leader == new.plan.leader)

    def latest_of(self, who: str) -> D | None:
        return next((a for a in reversed(self.actions) if a.plan.leader == who), None)

    def with_latest(self, latest: D) -> Self:
        return replace(self, actions=(*(a for a in self.actions if a.id != latest.id), latest))

    def last_plan(self, who: str) -> P | None:
        return next((plan for plan in self.recent if plan.leader == who), None)

    def is_unseen_by(self, who: str, plan: Plan) -> bool:
        """Whether they are in sight and the plan is not, so that it must leave no mark on them."""
        return self.is_hidden(plan) and not self[who].hidden

    def remembering(self, plan: P) -> Self:
        if self.is_unseen_by(plan.leader, plan):
            return self
        return replace(self, recent=(*(p for p in self.recent if p.leader != plan.leader), plan))

    def with_roller(self, who: str, *, real: bool) -> Self:
        if real == (who in self.real_rollers):
            return self
        return replace(self, real_rollers=tuple(sorted({*self.real_rollers} ^ {who})))

    def forgetting(self, gone: Collection[str]) -> Self:
        """Without anything that involves these characters."""
        stays = frozenset(gone).isdisjoint
        return replace(
            self,
            actions=tuple(action for action in self.actions if stays(action.plan.involved)),
            recent=tuple(plan for plan in self.recent if stays(plan.involved)),
            real_rollers=tuple(who for who in self.real_rollers if who not in gone),
        )


AnyDiceScene = DiceScene[Any, Any, Any]
S = TypeVar("S", bound=AnyDiceScene)
