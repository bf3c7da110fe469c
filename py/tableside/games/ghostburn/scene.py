"""A Ghostburn encounter: the cast, saved tricks, the rolls on the table and whose turn it is."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self, final

from tableside.games.ghostburn.characters import Character, Mark
from tableside.games.ghostburn.levels import DICE, FACES, Outcome
from tableside.games.ghostburn.stakes import Stakes, stakes_for
from tableside.games.ghostburn.tricks import ACTION_POINTS, COSTS, Basis, Plan, Trick
from tableside.table.dice.rolling import require_faces
from tableside.table.model import actions
from tableside.table.model.encounter import Encounter
from tableside.table.model.facts import Clause, Phrase
from tableside.table.model.refusals import require
from tableside.table.model.scores import Scores

MOST_TRICKS = 60
GM = ""
"""Stands for the GM in the order of turns."""


class Luck(StrEnum):
    """The two uses of a point."""

    BONUS = "bonus"
    FADE = "fade"


@dataclass(frozen=True)
class Action(actions.Action):
    """A plan on the table, before or after its roll."""

    plan: Plan
    stakes: Stakes | None = None
    """Fixed by the roll. Until then only the table's view holds them, as it can't work them out."""
    dice: tuple[int, ...] = ()
    gm_dice: tuple[int, ...] = ()
    luck: Luck | None = None
    outcome: Outcome | None = None
    ruled: bool = False
    real: bool = False
    """Whether the dice were real ones, typed in."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_faces((*self.dice, *self.gm_dice), FACES)
        trick, stakes = self.plan.trick, self.stakes
        require(
            len(self.dice) in ((0, DICE) if self.outcome else (0,))
            and len(self.gm_dice) == (len(self.dice) if trick.is_opposed else 0)
            and self.outcome in (None, *trick.mode.outcomes)
            and (not stakes or (stakes.opposed, stakes.mode) == (trick.is_opposed, trick.mode)),
            "A roll does not fit its trick.",
        )

    @property
    def is_begun(self) -> bool:
        return self.is_over

    @property
    def is_over(self) -> bool:
        return self.outcome is not None


@final
@dataclass(frozen=True)
class Turns:
    who: str
    round: int = 1
    spent: Scores = Scores()
    """The action points used so far this turn, by character."""
    gone: tuple[str, ...] | None = None
    """Who has had their turn this round, once a change of seats means that the order cannot say."""

    def __post_init__(self) -> None:
        require(self.round >= 1, "Rounds are counted from 1.")
        require(all(n in COSTS for n in self.spent.values()), "A turn has 3 action points.")


class Account(Phrase):
    ACTION = "{who}: {title}{opponent: against @}{target: on @}"


@dataclass(frozen=True, kw_only=True)
class Scene(Encounter[Character, Action]):
    cast: tuple[Character, ...] = ()
    tricks: tuple[Trick, ...] = ()
    actions: tuple[Action, ...] = ()
    """The last is the latest to be set up or rolled."""
    turns: Turns | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        require(len(self.tricks) <= MOST_TRICKS, f"At most {MOST_TRICKS} tricks can be saved.")

    @property
    def round_name(self) -> str:
        return f"round {self.turns.round}" if self.turns else ""

    def latest_of(self, who: str) -> Action | None:
        return next((action for action in reversed(self.actions) if action.plan.who == who), None)

    def with_latest(self, latest: Action) -> Self:
        return replace(self, actions=(*self.without([latest]).actions, latest))

    def stakes_for(self, plan: Plan) -> Stakes | None:
        return stakes_for(plan, self[plan.who], self.by_id.get(plan.target))

    def stakes_of(self, action: Action) -> Stakes | None:
        if action.stakes or action.outcome:
            return action.stakes
        return self.stakes_for(action.plan)

    @property
    def seats(self) -> list[str]:
        """The order of turns: the players as they sit, then the GM."""
        return [*(character.id for character in self.protagonists), GM]

    def gone_before(self, turns: Turns) -> tuple[str, ...]:
        """Who has had their turn this round, before the one under way."""
        return (
            tuple(self.seats[: self.seats.index(turns.who)]) if turns.gone is None else turns.gone
        )

    def seat_name(self, seat: str) -> str:
        return "the GM" if seat == GM else self[seat].name

    def action_points(self, who: str) -> int | None:
        """What they have left, or None if it is not their turn. NPCs go on the GM's."""
        if self.turns is None or self.turns.who != (who if self[who].is_protagonist else GM):
            return None
        return ACTION_POINTS - self.turns.spent.get(who, 0)

    def is_mid_round(self, who: str, /) -> bool:
        """Effects are counted by their bearer's own turns."""
        return self.action_points(who) is not None

    def obstacle(self, plan: Plan) -> str:
        roller, trick = self[plan.who], plan.trick
        if roller.is_device:
            return f"{roller.name} has no Threat, so it cannot roll."
        if not roller.is_protagonist and trick.basis is not Basis.IMPROVISED:
            return "An NPC rolls against a DL that the GM picks."
        for character in self.characters(plan.involved) if trick.is_opposed else [roller]:
            if character.mark is Mark.DEFEATED:
                return f"{character.name} is Defeated, and cannot roll."
        return self.shortfall(plan.who, trick.cost)

    def shortfall(self, who: str, cost: int) -> str:
        left = self.action_points(who)
        if left is None or cost <= left:
            return ""
        return f"Too few action points: that takes {cost}, and {self[who].name} has {left}."

    def unsettled(self, action: Action, /) -> str:
        unset = "" if self.stakes_of(action) else "Set this trick's difficulty first."
        return self.obstacle(action.plan) or unset

    accounts = Account

    def account(self, plan: Plan) -> Clause:
        target = {"opponent" if plan.trick.is_opposed else "target": self.by_id.get(plan.target)}
        return Account.ACTION(who=self[plan.who], title=plan.trick.name, **target)
