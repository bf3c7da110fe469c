"""A Story Arc scene: what is rolled, how it is read, and what the table sees of it."""

from dataclasses import dataclass, replace
from typing import Self

from tableside.games.story_arc.actions import Action, Effort, Plan, Result
from tableside.games.story_arc.characters import Character, Sheet
from tableside.games.story_arc.chart import Chart, require_chart
from tableside.games.story_arc.phrases import Said
from tableside.games.story_arc.pools import D20, DEGREES, Pool
from tableside.games.story_arc.telling import log_contest, log_roll, verdict
from tableside.table.dice.handfuls import Handful, Throw
from tableside.table.dice.scene import DiceScene
from tableside.table.model.facts import Clause, Phrase
from tableside.table.model.ledger import Ledger, Term
from tableside.table.model.refusals import require
from tableside.table.model.scores import Scores
from tableside.table.play.commands import Command, Context
from tableside.table.play.effect_rules import count_down
from tableside.table.play.life_cycle import DRAFT, log_plan, require_possible


class Account(Phrase):
    ACTION = "{who}{rivals: against @}{group: against each of @}{title:: @}"


@dataclass(frozen=True, kw_only=True)
class Scene(DiceScene[Character, Action, Plan]):
    chart: Chart = ()
    accounts = Account

    def __post_init__(self) -> None:
        super().__post_init__()
        require_chart(self.chart)

    def pool(self, effort: Effort) -> Pool | None:
        """None if a score is not chosen yet, has left the sheet, or is secret in this view."""
        sheet = self[effort.who].sheet or Sheet()
        attribute = _score("Attribute", effort.typed_attribute, effort.attribute, sheet.attributes)
        skill = _score("Skill", effort.typed_skill, effort.skill, sheet.skills)
        if attribute is None or skill is None:
            return None
        effects = (
            Term(e.name, e.modifier, e.secret) for e in self[effort.who].effects if e.modifier
        )
        return Pool(attribute, Ledger.of(skill, *effort.modifiers, *effects))

    def pool_for(self, action: Action, who: str) -> Pool | None:
        effort = action.plan.effort(who)
        return self.pool(effort) if effort else None

    def draft(self, plan: Plan, /) -> Action:
        return Action(DRAFT, plan)

    def handfuls(self, action: Action, who: str, /) -> list[Handful] | None:
        pool = self.pool_for(action, who)
        return [Handful(pool.dice, D20)] if pool else None

    def rolled(self, action: Action, throw: Throw, context: Context, /) -> Self:
        who, dice, real = throw
        pool = self.pool_for(action, who)
        result = Result(who, pool, dice, pool.degrees(dice) if pool else 0, real)
        log_roll(self, self.chart, action, result, context)
        is_unseen = self.is_unseen_by(who, action.plan)
        scene = self if is_unseen else count_down(self, [who], context, None)
        return scene._with_result(action, result, context)

    def rulings(self, action: Action, /) -> range:
        return DEGREES

    def ruled(self, action: Action, who: str, degrees: int, context: Context, /) -> Self:
        before = action.result(who)
        result = replace(before or Result(who), ruling=degrees)
        context.log(
            Said.OVERRULED if before else Said.WAIVED,
            self.characters(action.plan.members),
            who=self[who],
            verdict=verdict(self.chart, action, result),
        )
        return self._with_result(action, result, context)

    def amended(self, action: Action, plan: Plan, /) -> Action:
        """Whoever has a result keeps their part as it was."""
        for who in action.degrees:
            unchanged = plan.effort(who) == action.plan.effort(who)
            require(unchanged, f"{self[who].name} already has a result.")
        rest = tuple(effort for effort in plan.efforts if effort.who not in action.degrees)
        require(rest, "That would leave nobody to roll.")
        require_possible(self, Plan(rest))
        return replace(action, plan=plan)

    def announce(self, plan: Plan, context: Context, /, *, rolling: bool) -> None:
        if plan.name or plan.is_contest or not rolling:
            log_plan(Said.DECLARED, self, plan, context)

    def plan_in_sight(self, plan: Plan, /) -> Plan:
        efforts = (Effort(e.who) if self[e.who].is_secret else e for e in plan.efforts)
        return Plan(tuple(efforts), plan.name, plan.against_group)

    def action_in_sight(self, action: Action, /) -> Action:
        def seen(result: Result) -> Result:
            pool = None if self[result.who].is_secret else result.pool_in_sight
            return Result(result.who, pool, result.dice, result.scored, result.real, result.ruling)

        plan, results = self.plan_in_sight(action.plan), tuple(map(seen, action.results))
        return Action(action.id, plan, results, confirmed=action.confirmed, chosen=action.chosen)

    def obstacle(self, plan: Plan) -> str:
        lacking = [e.who for e in plan.efforts if not (e.is_blank or self.pool(e))]
        return f"{self[lacking[0]].name} does not have that Attribute or Skill." if lacking else ""

    def unsettled(self, action: Action, /) -> str:
        unready = self.unready(action)
        return f"Pick the scores for {self.names(unready)} first." if unready else ""

    def account(self, plan: Plan) -> Clause:
        leader, *others = self.characters(plan.members)
        against = {"group" if plan.against_group else "rivals": others}
        return Account.ACTION(who=leader, title=plan.name, **against)

    def _with_result(self, action: Action, result: Result, context: Context) -> Self:
        action = action.with_result(result)
        if action.plan.is_contest and action.is_over:
            log_contest(self, self.chart, action, context)
        return self.with_action(action)


@dataclass(frozen=True)
class SetChart(Command[Scene]):
    chart: Chart
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        context.log(Said.CHARTED)
        return replace(scene, chart=tuple(sorted(self.chart, key=lambda line: line.amount)))


def _score(kind: str, typed: int | None, name: str, scores: Scores) -> Term | None:
    if typed is not None:
        return Term(f"Typed {kind}", typed)
    return Term(name, scores[name]) if name in scores else None
