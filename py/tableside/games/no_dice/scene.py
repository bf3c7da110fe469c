"""A No Dice encounter: the cast, the GM's scale, and the actions of the present period."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from tableside.games.no_dice.actions import UNNAMED, Action, Plan
from tableside.games.no_dice.bids import Side
from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.terms import NUMBERS, Knowledge
from tableside.table.model.encounter import Encounter
from tableside.table.model.facts import Clause, Phrase
from tableside.table.model.refusals import require
from tableside.table.model.scores import Scores

MOST_ACTIONS = 200


class Account(Phrase):
    ACTION = "{who}: {title}{against:, against @}"
    ACTS = "{who} acts"


@dataclass(frozen=True, kw_only=True)
class Scene(Encounter[Character, Action]):
    period: int = 1
    actions: tuple[Action, ...] = ()
    scale: Scores = Scores()
    recent: tuple[Action, ...] = ()
    """The last action that each character resolved before this period."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require(self.period >= 1, "Periods are counted from 1.")
        require(
            len(self.actions) <= MOST_ACTIONS,
            f"A period can hold at most {MOST_ACTIONS} actions. Start a new one.",
        )
        self.scale.require_in(NUMBERS)

    @property
    def round_name(self) -> str:
        return f"period {self.period}"

    def is_mid_round(self, who: str, /) -> bool:
        """Until an action is seen to be resolved, an effect has the whole of this period."""
        return any(action.is_over and not self.is_hidden(action.plan) for action in self.actions)

    def actions_of(self, who: str) -> list[Action]:
        return [action for action in self.actions if action.plan.who == who]

    @cached_property
    def last_actions(self) -> dict[str, Action]:
        """The last that each character resolved, in this period or an earlier one."""
        return {a.plan.who: a for a in (*self.recent, *self.actions) if a.is_over}

    def player_of(self, plan: Plan, side: Side) -> Character | None:
        """The player's character on a side. Any other side is the GM's."""
        holder = self.by_id.get(plan.holder(side))
        return holder if holder and holder.is_protagonist else None

    accounts = Account

    def account(self, plan: Plan, /) -> Clause:
        """Fit for the table, then or later: it names no opponent, and no NPC's Ability."""
        actor = self[plan.who]
        if plan.name == UNNAMED or (plan.is_named_for_a_pool and not actor.is_protagonist):
            return Account.ACTS(who=actor)
        return Account.ACTION(who=actor, title=plan.name)

    def full_account(self, plan: Plan) -> Clause:
        """For whoever's view `plan` comes from."""
        against = self[plan.against] if plan.against else None
        return Account.ACTION(who=self[plan.who], title=plan.name, against=against)

    def describe_fully(self, plan: Plan) -> str:
        return self.full_account(plan).in_words()

    def obstacle(self, plan: Plan, /) -> str:
        actor, defender = self[plan.who], self.player_of(plan, Side.DIFFICULTY)
        if actor.sheet and actor.is_unconscious:
            return f"{actor.name} is unconscious."
        if actor.sheet and plan.ability and not actor.sheet.influence(plan.ability):
            return f"{actor.name} has no {plan.ability}."
        if defender and plan.kind is Knowledge.DISCOVERABLE:
            return f"{defender.name}'s number cannot be Discoverable."
        if defender and plan.kind is Knowledge.UNKNOWN and actor.hidden:
            return f"Reveal {actor.name} first, so {defender.name} can answer."
        return ""

    def unsettled(self, action: Action, /) -> str:
        return action.unset or self.obstacle(action.plan)

    def holds(self, action: Action, /) -> str:
        """It may still compete for pools, so clearing it would let them count twice."""
        return "That action is resolved, and stays until the period ends." if action.is_over else ""

    def competes(self, old: Action, new: Action, /) -> bool:
        """A character's actions compete for pools, but never for a place."""
        return False

    def dropping(self, action: Action, /) -> Self:
        refunded = self[action.plan.who].refunded(action.plan.cost)
        return self.with_character(refunded).without([action])
