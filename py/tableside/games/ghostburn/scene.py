"""A Ghostburn scene: the cast, saved tricks, the rolls on the table and whose turn it is."""

from dataclasses import dataclass, replace
from typing import Self, final

from tableside.games.ghostburn.actions import Action, Landed
from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.levels import D10, DICE, Grade
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.stakes import Stakes, stakes_for
from tableside.games.ghostburn.telling import log_roll
from tableside.games.ghostburn.tricks import ACTION_POINTS, COSTS, Basis, Plan, Rescue, Trick
from tableside.games.ghostburn.weapons import Blow
from tableside.table.dice.handfuls import Handful, Throw
from tableside.table.dice.scene import DiceScene
from tableside.table.model.facts import Clause, Phrase
from tableside.table.model.refusals import require
from tableside.table.model.scores import Scores
from tableside.table.play.commands import Context
from tableside.table.play.life_cycle import DRAFT, log_plan

MOST_TRICKS = 60
GM = ""
"""Stands for the GM in the order of turns."""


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
class Scene(DiceScene[Character, Action, Plan]):
    tricks: tuple[Trick, ...] = ()
    turns: Turns | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        require(len(self.tricks) <= MOST_TRICKS, f"At most {MOST_TRICKS} tricks can be saved.")

    @property
    def round_name(self) -> str:
        return f"round {self.turns.round}" if self.turns else ""

    def draft(self, plan: Plan, /) -> Action:
        return Action(DRAFT, plan)

    def handfuls(self, action: Action, who: str, /) -> list[Handful] | None:
        if self.unsettled(action):
            return None
        gms = [Handful(DICE, D10, "GM's dice")] if action.plan.trick.is_opposed else []
        return [Handful(DICE, D10), *gms]

    def rolled(self, action: Action, throw: Throw, context: Context, /) -> Self:
        stakes, own, gms = self.stakes_of(action), throw.dice[:DICE], throw.dice[DICE:]
        assert stakes is not None
        grade = stakes.outcome(own, gms)
        action = replace(
            action, stakes=stakes, dice=own, gm_dice=gms, outcome=grade, real=throw.real
        )
        log_roll(self, action, stakes, context)
        return self.charging(throw.who, action.plan.trick.cost).with_action(action)

    def rulings(self, action: Action, /) -> dict[Grade, str]:
        return {grade: grade.value for grade in action.plan.trick.mode.outcomes}

    def ruled(self, action: Action, who: str, grade: Grade, context: Context, /) -> Self:
        scene = self if action.outcome else self.charging(who, action.plan.trick.cost)
        phrase = Said.OVERRULED if action.dice else Said.WAIVED
        log_plan(phrase, scene, action.plan, context, outcome=grade)
        return scene.with_action(replace(action, outcome=grade, ruled=True))

    def plan_in_sight(self, plan: Plan, /) -> Plan:
        if not self[plan.who].is_secret:
            return plan
        trick = plan.trick
        return Plan(plan.who, Trick(trick.name, mode=trick.mode, cost=trick.cost), plan.target)

    def action_in_sight(self, action: Action, /) -> Action:
        """No stakes until the GM confirms, or proposing tricks would read a foe's sheet."""
        is_told = action.confirmed and not self[action.plan.who].is_secret
        stakes = self.stakes_of(action) if is_told else None
        landed, patient = action.landed, self.by_id.get(action.plan.patient)
        if landed and patient and patient.is_secret:
            landed = Landed(landed.grade, fells=landed.fells)  # Its damage would tell their armor.
        return Action(
            id=action.id,
            plan=self.plan_in_sight(action.plan),
            confirmed=action.confirmed,
            chosen=action.chosen,
            stakes=stakes and stakes.for_table(self.scores_shown),
            dice=action.dice,
            luck=action.luck,
            gm_dice=action.gm_dice,
            outcome=action.outcome,
            ruled=action.ruled,
            real=action.real,
            landed=landed,
        )

    def stakes_for(self, plan: Plan) -> Stakes | None:
        return stakes_for(plan, self[plan.who], self.by_id.get(plan.target))

    def blow(self, plan: Plan) -> Blow | None:
        """What an attack deals, through as much of its target's armor as this view knows."""
        roller, trick, target = self[plan.who], plan.trick, self.by_id.get(plan.target)
        blow = roller.blow(trick.strike, plan.weapon) if trick.strike and roller.sheet else None
        armor = target.sheet.armor if target and target.sheet else ()
        return blow and blow._replace(full_fade=trick.full_fade).against(armor)

    def is_needless(self, plan: Plan) -> bool:
        """Whether it would rescue someone who is not Dying."""
        patient = self.by_id.get(plan.patient)
        return bool(plan.trick.rescue) and not (patient and patient.is_dying)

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
        """Effects are counted by their bearer's own turns, which are whole until they act."""
        return self.action_points(who) not in (None, ACTION_POINTS)

    def obstacle(self, plan: Plan) -> str:
        roller, trick = self[plan.who], plan.trick
        if roller.is_device:
            return f"{roller.name} has no Threat, so it cannot roll."
        if not roller.is_protagonist and trick.basis is not Basis.IMPROVISED:
            return "An NPC rolls against a DL that the GM picks."
        if self.is_needless(plan):
            return "That is only for someone who is Dying."
        if trick.strike and not self.blow(plan):
            return f"{roller.name} has no weapon for that attack."
        for character in self.characters(plan.involved) if trick.is_opposed else [roller]:
            if character.is_down and trick.rescue is not Rescue.DYING_ROLL:
                return f"{character.name} is {character.mark}, and cannot roll."
        return self.shortfall(plan.who, trick.cost)

    def shortfall(self, who: str, cost: int) -> str:
        left = self.action_points(who)
        if left is None or cost <= left:
            return ""
        return f"Too few action points: that takes {cost}, and {self[who].name} has {left}."

    def charging(self, who: str, cost: int) -> Self:
        """Take action points from someone on their turn. A roll out of turn costs nothing."""
        if self.turns is None or self.action_points(who) is None:
            return self
        require(not (shortfall := self.shortfall(who, cost)), shortfall)
        return replace(self, turns=replace(self.turns, spent=self.turns.spent.plus(who, cost)))

    def unsettled(self, action: Action, /) -> str:
        unset = "" if self.stakes_of(action) else "Set this trick's difficulty first."
        return self.obstacle(action.plan) or unset

    accounts = Account

    def account(self, plan: Plan) -> Clause:
        target = {"opponent" if plan.trick.is_opposed else "target": self.by_id.get(plan.target)}
        return Account.ACTION(who=self[plan.who], title=plan.trick.name, **target)
