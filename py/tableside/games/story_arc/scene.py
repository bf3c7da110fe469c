"""A Story Arc encounter."""

from dataclasses import dataclass, replace
from typing import Self

from tableside.games.story_arc.actions import Action, Effort, Plan
from tableside.games.story_arc.characters import Character, Sheet
from tableside.games.story_arc.chart import Chart, require_chart
from tableside.games.story_arc.pools import Pool
from tableside.table.model.encounter import LARGEST_CAST, Encounter
from tableside.table.model.facts import Clause, Phrase
from tableside.table.model.ledger import Ledger, Term
from tableside.table.model.refusals import require
from tableside.table.model.scores import Scores

MOST_ACTIONS = LARGEST_CAST


class Account(Phrase):
    ACTION = "{who}{rivals: against @}{group: against each of @}{title:: @}"


@dataclass(frozen=True, kw_only=True)
class Scene(Encounter[Character, Action]):
    chart: Chart = ()
    actions: tuple[Action, ...] = ()
    """The last is the latest to be set up or rolled."""
    recent: tuple[Plan, ...] = ()
    """The last plan that each character led."""
    real_rollers: tuple[str, ...] = ()
    """Those whose last roll was made with real dice."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_chart(self.chart)
        require(
            len(self.actions) <= MOST_ACTIONS,
            f"The table can hold at most {MOST_ACTIONS} actions. Finish or drop some.",
        )

    def with_roller(self, who: str, *, real: bool) -> Self:
        others = (each for each in self.real_rollers if each != who)
        return replace(self, real_rollers=(*others, who) if real else tuple(others))

    def last_plan(self, who: str) -> Plan | None:
        return next((plan for plan in self.recent if plan.leader == who), None)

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

    def ready(self, action: Action) -> dict[str, Pool]:
        """The pool of each character who has yet to roll, and can."""
        waiting = set(action.waiting)
        pools = {e.who: self.pool(e) for e in action.plan.efforts if e.who in waiting}
        return {who: pool for who, pool in pools.items() if pool}

    def unready(self, action: Action) -> list[str]:
        """Who has yet to roll, and has no scores to roll with."""
        ready = self.ready(action)
        return [who for who in action.waiting if who not in ready]

    def obstacle(self, plan: Plan) -> str:
        lacking = [e.who for e in plan.efforts if not (e.is_blank or self.pool(e))]
        return f"{self[lacking[0]].name} does not have that Attribute or Skill." if lacking else ""

    def unsettled(self, action: Action, /) -> str:
        unready = self.unready(action)
        return f"Pick the scores for {self.names(unready)} first." if unready else ""

    def competes(self, old: Action, new: Action, /) -> bool:
        """A character leads one action at a time, but can be challenged by any number."""
        return super().competes(old, new) and (old.is_over or old.plan.leader == new.plan.leader)

    accounts = Account

    def account(self, plan: Plan) -> Clause:
        leader, *others = self.characters(plan.members)
        against = {"group" if plan.against_group else "rivals": others}
        return Account.ACTION(who=leader, title=plan.name, **against)


def _score(kind: str, typed: int | None, name: str, scores: Scores) -> Term | None:
    if typed is not None:
        return Term(f"Typed {kind}", typed)
    return Term(name, scores[name]) if name in scores else None
