"""A StoryHammer encounter: the cast, the actions on the table, and the round if there is one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from tableside.games.storyhammer.model.actions import Action, Step
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.plans import GONE, Plan
from tableside.games.storyhammer.model.ranges import out_of_range
from tableside.games.storyhammer.model.sheets import Deck, Stage
from tableside.games.storyhammer.model.terrain import route
from tableside.table.model.causes import Cause
from tableside.table.model.encounter import Encounter, Role
from tableside.table.model.facts import Clause, Phrase
from tableside.table.model.refusals import Refused, require


class Phase(StrEnum):
    DECLARE = "declare"
    ADJUST = "adjust"
    RESOLVE = "resolve"


@dataclass(frozen=True)
class Round:
    number: int = 1
    phase: Phase = Phase.DECLARE
    stage: Stage = Stage.BIDED
    leads_first: bool = False
    passed: tuple[str, ...] = ()
    biders: tuple[str, ...] = ()
    """Who bided last round. Any other action than the bided one is a switch."""
    previous: tuple[Plan, ...] = ()
    """What was declared last round."""

    def __post_init__(self) -> None:
        require(self.number > 0, "Rounds are numbered from 1.")


@dataclass(frozen=True)
class Felling:
    who: str
    cause: Cause


class Account(Phrase):
    ACTION = "{who}: {title}{opponents: against @}{target: on @}{zone: to @}"


@dataclass(frozen=True, kw_only=True)
class Fight(Encounter[Character, Action]):
    cast: tuple[Character, ...] = ()
    actions: tuple[Action, ...] = ()
    round: Round | None = None
    recent: tuple[Plan, ...] = ()
    """The last plan that each character led, oldest first."""
    fellings: tuple[Felling, ...] = ()
    """What felled those who will fall as the next round starts."""
    has_rules_for_zones = True

    def undrawn(self, action_id: str) -> Action:
        action = self.action(action_id)
        require(not action.is_drawn, "That action has already been drawn.")
        return action

    def this_round(self) -> Round:
        if self.round is None:
            raise Refused("No round is under way.")
        return self.round

    @property
    def round_name(self) -> str:
        return f"round {self.round.number}" if self.round else ""

    def is_mid_round(self, who: str, /) -> bool:
        """Until the table sees a declared action drawn, an effect has the whole of this round."""
        drawn = (a for a in self.round_actions if a.is_drawn and a.hands[0].sizes)
        return any(not self.is_hidden(action.plan) for action in drawn)

    @property
    def lone_actions(self) -> list[Action]:
        return [action for action in self.actions if not action.in_round]

    @cached_property
    def round_actions(self) -> tuple[Action, ...]:
        return tuple(action for action in self.actions if action.in_round)

    @cached_property
    def declared(self) -> dict[str, Action]:
        """Each character's action in this round."""
        return {who: action for action in self.round_actions for who in action.plan.members}

    @property
    def undeclared(self) -> list[Character]:
        passed = self.round.passed if self.round else ()
        waiting = (c for c in self.cast if c.id not in self.declared and c.id not in passed)
        return [character for character in waiting if character.can_act]

    def with_passed(self, ids: Iterable[str]) -> Self:
        if self.round is None:
            return self
        passed = tuple(dict.fromkeys((*self.round.passed, *ids)))
        return replace(self, round=replace(self.round, passed=passed))

    def players(self, ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(who for who in ids if self[who].is_protagonist)

    def in_declaring_order(self, cast: Iterable[Character]) -> list[Character]:
        leads = 0 if self.round is None or self.round.leads_first else 3
        turns = {Role.NEUTRAL: 1, Role.ANTAGONIST: 2, Role.PROTAGONIST: leads}
        return sorted(cast, key=lambda character: turns[character.role])

    def foes_first(self, actions: Iterable[Action]) -> list[Action]:
        return sorted(actions, key=lambda action: self[action.plan.leader].is_protagonist)

    @property
    def stage_shown(self) -> Stage:
        """The table's stage. Stopping at one that looks empty would give away who hides in it."""
        round_ = self.this_round()
        if round_.phase is not Phase.RESOLVE:
            return round_.stage
        seen = (action for action in self.round_actions if not self.is_hidden(action.plan))
        stages = {action.stage for action in seen if not action.is_biding}
        to_come = [stage for stage in stages if stage >= round_.stage]
        return min(to_come) if to_come else max(stages, default=Stage.SLOW)

    def in_stage(self, stage: Stage) -> list[Action]:
        return [a for a in self.round_actions if a.stage is stage and not a.is_biding]

    def is_due(self, action: Action, stage: Stage | None = None) -> bool:
        """Whether it is this action's time to be drawn, or would be in `stage`."""
        if not (action.in_round and self.round):
            return True
        now = self.round.stage if stage is None else stage
        return self.round.phase is Phase.RESOLVE and action.stage is now and not action.is_biding

    def standing(self, action: Action) -> Plan | None:
        """The plan without those killed before its draw, or None if that leaves no action.

        This is worked out afresh each time, as pulling a device's Vim can undo an Overkill.
        """
        if action.is_drawn or not action.in_round:
            return action.plan
        return action.plan.keeping(lambda who: self[who].can_act)

    @property
    def unfinished(self) -> list[Action]:
        """The actions that keep this stage from ending."""
        due = (action for action in self.round_actions if self.is_due(action))
        return [action for action in due if action.step is not Step.DONE and self.standing(action)]

    @property
    def sides_standing(self) -> set[Role]:
        return {character.role for character in self.cast if character.can_act} - {Role.NEUTRAL}

    @property
    def is_decided(self) -> bool:
        """Whether all of the Protagonists are down, or all of the Antagonists."""
        return bool({c.role for c in self.cast} - {Role.NEUTRAL} - self.sides_standing)

    def holds(self, action: Action, /) -> str:
        if action.is_open:
            return f"Finish the hand of {self.names(action.drawers)} first."
        acted = action.in_round and action.is_drawn
        return f"{self.names(action.plan.members)} already acted this round." if acted else ""

    def competes(self, old: Action, new: Action, /) -> bool:
        """Everyone has one action in a round, hidden or not."""
        if old.in_round and new.in_round:
            return not set(old.plan.members).isdisjoint(new.plan.members)
        return old.in_round == new.in_round and super().competes(old, new)

    def making_way(self, old: Action, new: Action, /) -> Self:
        """In a round, partners carry on if they can."""
        left = old.plan.keeping(lambda who: who not in new.plan.members) if old.in_round else None
        return self.with_action(old.replanned(left)) if left else self.without([old])

    def dropping(self, action: Action, /) -> Self:
        """Its members may declare again, until the round is being resolved."""
        spent = action.in_round and self.this_round().phase is Phase.RESOLVE
        return self.without([action]).with_passed(action.plan.members if spent else ())

    def obstacle(self, plan: Plan) -> str:
        """Why the plan cannot be drawn as it stands."""
        for effort in (effort for side in plan.sides for effort in side.efforts):
            sheet = self[effort.who].sheet
            if sheet and effort.ability not in sheet.abilities:
                return f"{self[effort.who].name} lacks {effort.ability}."
        leader = self[plan.leader]
        if plan.attack and leader.sheet and not leader.sheet.attack(plan.attack):
            return f"{leader.name} has no attack called {plan.attack}."
        if self.lacks_target(plan):
            return f"{self[plan.target].name} is dead." if plan.target else "The target has left."
        if plan.target and (reason := self.out_of_range(plan)):
            return f"{self[plan.target].name} is {reason} for {leader.name}'s {plan.attack}."
        if plan.destination and not route(self, plan):
            return self._why_no_route(plan)
        return ""

    def _why_no_route(self, plan: Plan) -> str:
        name, here = self[plan.leader].name, self.zone_of(plan.leader)
        if here and here.id == plan.destination:
            return f"{name} is already at {here.name}."
        if all(zone.id != plan.destination for zone in self.zones):
            return f"The zone that {name} was going to has been removed."
        return f"{name} can move only to a zone that is one or two away."

    def out_of_range(self, plan: Plan) -> str:
        """Such as "too far", if an attack does not reach its target."""
        if not (self.zones and plan.attack and plan.target) or plan.any_range:
            return ""
        sheet = self[plan.leader].sheet
        if not (attack := sheet and sheet.attack(plan.attack)):
            return ""
        steps = self.distance(plan.leader, plan.target)
        return out_of_range(steps, attack.least_range, attack.greatest_range)

    def is_ready(self, action: Action) -> bool:
        """Whether it can be drawn now. The table waits for no stage that it cannot see."""
        if self.is_due(action):
            return True
        return not self.is_hidden(action.plan) and self.is_due(action, self.stage_shown)

    def lacks_target(self, plan: Plan) -> bool:
        """The dead can be carried or searched, but not attacked."""
        return plan.target == GONE or bool(
            plan.attack and plan.target and self[plan.target].is_dead
        )

    def last_plan(self, who: str) -> Plan | None:
        return next((plan for plan in reversed(self.recent) if who in plan.members), None)

    def uses_real_cards(self, ids: Iterable[str]) -> bool:
        return any(self[who].deck is not Deck.DEALT for who in ids)

    def is_secret(self, ids: Iterable[str]) -> bool:
        """Whether these characters' draw is a foe's, whose difficulty the table does not see."""
        characters = self.characters(ids)
        foes = not any(character.is_protagonist for character in characters)
        return foes and any(character.is_secret for character in characters)

    accounts = Account

    def account(self, plan: Plan) -> Clause:
        return Account.ACTION(
            who=self.characters(plan.sides[0].members),
            title=plan.title,
            opponents=self.characters(plan.sides[1].members) if plan.is_contest else None,
            target=self[plan.target] if plan.target else None,
            zone=next((zone.name for zone in self.zones if zone.id == plan.destination), None),
        )
