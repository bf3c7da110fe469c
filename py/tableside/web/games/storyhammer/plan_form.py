"""The fields that build a plan, shared by lone actions, declarations and corrections.

Each method adds its fields, and returns the plan that it was given with what they hold. A choice
that is missing is flagged and gets a stand-in, so that the fields after it are still drawn.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.plans import LARGEST_SIDE, Effort, Evasion, Half, Plan, Side
from tableside.games.storyhammer.model.sheets import (
    LOBES,
    RESISTED_WITH,
    SPEEDS,
    TARGETS,
    TRAUMA_KINDS,
)
from tableside.games.storyhammer.model.terrain import needs_no_draw, route
from tableside.games.storyhammer.moves.defaults import (
    ANYTHING,
    MOVE,
    default_target,
    in_reach,
    presets,
)
from tableside.games.storyhammer.odds.difficulties import RESISTANCE_TARGET
from tableside.table.model.encounter import Role
from tableside.table.model.ledger import Term
from tableside.web.games.storyhammer.circumstances import circumstances
from tableside.web.games.storyhammer.glossary import TERMS
from tableside.web.ui.forms import Form
from tableside.web.ui.page import Page


class Teamwork(StrEnum):
    SINGLE = "Single"
    SUPPORTING = "Supporting"
    OPPOSING = "Opposing"
    COMPLEX = "Complex"

    @classmethod
    def of(cls, plan: Plan) -> "Teamwork":
        has_group = len(plan.members) > len(plan.sides)
        if plan.is_contest:
            return cls.COMPLEX if has_group else cls.OPPOSING
        return cls.SUPPORTING if has_group else cls.SINGLE


_SCALE = "For an average human, 7 is somewhat difficult and 10 extremely difficult."
_ASK = "Ask the Narrator: it is the opponents' abilities and lobes, plus 3, and any size."


@dataclass(frozen=True)
class PlanForm:
    page: Page[Fight]
    in_round: bool
    target: str = ""
    """Whose token was tapped to get here."""

    def read(self, who: str, preset: str = "", old: Plan | None = None) -> Plan:
        """`preset` is what was tapped to get here, and `old` is a plan to start from."""
        form = self.page.form
        # Coming by a link that names someone starts from them, whoever was chosen last time.
        free, asking = self._free(), form.until_left()
        if list(free) != [who] or asking.value("who", who) != who:
            who = asking.held_choice("who", "Who", free, who or next(iter(free), ""), compact=True)
        leader = self.page.view[who]
        plans = presets(self.page.view, leader, self.page.actor, in_round=self.in_round)
        labels = {key: plan.title for key, plan in plans.items()} | {ANYTHING: "Other action"}
        if old and old.leader == leader.id:
            preset = _key_of(old, plans)
            plans[preset] = (
                old if preset != ANYTHING else replace(old, attack="", half=None, destination="")
            )
        what = ANYTHING
        if len(plans) > 1:
            what = (asking if preset else form).choice("what", "What", labels, preset or ANYTHING)
        plan = plans[what]
        # The default target can change while the form is open, which must not empty it.
        form = form.within(what).about(plan if old else (plan.lead, plan.difficulty))
        if purpose := plan.evasion or plan.half:
            _explain(form, purpose.capitalize())
        if plan.half is Half.RESISTANCE:
            return _resistance(form, plan)
        if plan.attack:
            plan = self._attack(form, plan)
        elif plan.destination:
            plan = self._move(form, plan)
        elif purpose:
            plan = self._simple(form, plan)
        else:
            plan = self._anything(form, plan)
        return circumstances(self.page, form, plan)

    def _attack(self, form: Form, plan: Plan) -> Plan:
        targets = _targets(self.page.view, self.page.view[plan.leader])
        if targets:
            foe = default_target(self.page.view, plan.leader, in_reach(self.page.view, plan))
            usual = next((who for who in (self.target, plan.target) if who in targets), foe)
            plan = replace(plan, target=form.held_choice("target", "Target", targets, usual))
            plan = self._in_range(form, plan)
        else:
            form.reject("There is nobody to attack.")
        with form.fold("changes", "Change the attack, or add helpers"):
            return self._joined(form, "Helped by", self._simple(form, plan))

    def _in_range(self, form: Form, old: Plan) -> Plan:
        plan = replace(old, any_range=False)
        if not (self.page.view.out_of_range(plan) and self.page.actor.decides):
            return plan
        allowed = form.about(plan.target).toggle("far", "Allow it out of range", old.any_range)
        return replace(plan, any_range=allowed)

    def _move(self, form: Form, plan: Plan) -> Plan:
        fight = self.page.view
        near = {z.id: z.name for z in fight.zones if route(fight, replace(plan, destination=z.id))}
        plan = replace(plan, destination=form.held_choice("to", "To", near, plan.destination))
        if len(route(fight, plan)) > 2:
            difficulty = form.number("difficulty", "Target difficulty", TARGETS, plan.difficulty)
            form.hint("Two zones take a Move draw, and a failure covers one.")
            plan = replace(plan, difficulty=difficulty)
        if needs_no_draw(fight, plan):
            return plan
        return plan.led_by(self._effort(form, plan.lead, fixed_speed=True, insist=True))

    def _simple(self, form: Form, plan: Plan) -> Plan:
        """The target difficulty, and what the leader brings to it."""
        difficulty = form.number("difficulty", "Target difficulty", TARGETS, plan.difficulty)
        form.hint(_ASK if plan.half else _SCALE)
        dodging = plan.evasion is Evasion.DODGE
        lead = self._effort(form, plan.lead, fixed_speed=dodging, insist=bool(plan.attack))
        return replace(plan.led_by(lead), difficulty=difficulty)

    def _anything(self, form: Form, old: Plan) -> Plan:
        kind = self._kind(form, old)
        contest = kind in (Teamwork.OPPOSING, Teamwork.COMPLEX)
        plan = replace(old, sides=old.sides[:1], target=None)
        plan = plan.led_by(self._effort(form, plan.lead)) if contest else self._simple(form, plan)
        if kind in (Teamwork.SUPPORTING, Teamwork.COMPLEX):
            plan = self._joined(form, "Together with", plan)
        else:
            plan = _with_partners(plan, [])
        if contest:
            opponents = old.sides[1] if old.is_contest else None
            return self._opposed(form, plan, opponents, one=kind is Teamwork.OPPOSING)
        others = {c.id: c.name for c in self.page.view.cast if c.id not in plan.members}
        target = form.choice("target", "Target", {"": "Nobody"} | others, old.target, compact=True)
        return replace(plan, target=target or None)

    def _kind(self, form: Form, old: Plan) -> Teamwork:
        if len(self._free()) < 2:
            return Teamwork.SINGLE
        kind = form.choice(
            "kind", "Kind", {k: k.value for k in Teamwork}, Teamwork.of(old), compact=True
        )
        if kind is not Teamwork.SINGLE:
            _explain(form, kind)
        return kind

    def _joined(self, form: Form, label: str, plan: Plan) -> Plan:
        form, old = form.within("partners"), plan.sides[0]
        free = self._free(without=[plan.leader, plan.target])
        partners = form.choices("who", label, free, old.members) if free else []
        return _with_partners(plan, self._team(form, partners, old, plan.lead, LARGEST_SIDE - 1))

    def _opposed(self, form: Form, plan: Plan, old: Side | None, *, one: bool) -> Plan:
        form, free = form.within("opponents"), self._free(without=plan.members)
        before = old.members if old else ()
        if not free:
            opponents = []
        elif one:
            usual = before[0] if before else default_target(self.page.view, plan.leader, free)
            opponents = [form.held_choice("one", "Against", free, usual)]
        else:
            opponents = form.choices("who", "Against", free, before)
        if not opponents:
            form.incomplete("Choose who opposes them.")
            return plan
        efforts = tuple(self._team(form, opponents, old, plan.lead, LARGEST_SIDE))
        theirs = replace(old, efforts=efforts) if old else Side(efforts)
        return replace(plan, sides=(*plan.sides, theirs))

    def _team(
        self, form: Form, members: Sequence[str], old: Side | None, lead: Effort, most: int
    ) -> list[Effort]:
        """Each newcomer starts with the leader's ability, lobe and speed."""
        if len(members) > most:
            form.reject(f"A side is at most {LARGEST_SIDE} characters.")
        before = {effort.who: effort for effort in old.efforts} if old else {}
        efforts = []
        for who in members[:most]:
            start = before.get(who) or replace(lead, who=who)
            with form.section(self.page.view[who].name, "member"):
                efforts.append(self._effort(form.within(who), start, compact=True))
        return efforts

    def _effort(
        self,
        form: Form,
        old: Effort,
        *,
        compact: bool = False,
        fixed_speed: bool = False,
        insist: bool = False,
    ) -> Effort:
        """With `insist`, an ability that is lacking stays chosen, where another would stand in."""
        sheet = self.page.view[old.who].scores
        abilities = {name: f"{name} {score}" for name, score in sheet.abilities.items()}
        if insist or not abilities:
            abilities.setdefault(old.ability, old.ability)
        lobes = {"": "None"} | {n: f"{n} {sheet.lobe(n)}" for n in (*LOBES, *sheet.lobes)}
        ability = form.choice("ability", "Ability", abilities, old.ability, compact=compact)
        lobe = form.choice("lobe", "Lobe-of-ease", lobes, old.lobe, compact=compact)
        speed = old.speed
        if self.in_round and not fixed_speed:
            speed = form.choice("speed", "Speed", SPEEDS, old.speed, compact=compact)
        return Effort(old.who, ability, lobe, speed)

    def _free(self, without: Collection[str | None] = ()) -> dict[str, str]:
        """Whom this viewer can put into the action, with their names."""
        fight, actor = self.page.view, self.page.actor
        if self.in_round and not actor.is_narrator:
            without = [*without, *fight.this_round().passed]
        able = (c for c in fight.cast if c.sheet and (c.can_act or not self.in_round))
        return {c.id: c.name for c in able if actor.plays(c.id) and c.id not in without}


def _key_of(plan: Plan, plans: dict[str, Plan]) -> str:
    """The preset that `plan` was made from."""
    if plan.destination:
        return MOVE if MOVE in plans else ANYTHING
    purpose = (plan.attack, plan.evasion, plan.half)
    keys = (
        k
        for k, p in plans.items()
        if (p.attack, p.evasion, p.half) == purpose and not (p.name or p.destination)
    )
    return next(keys, ANYTHING)


def _explain(form: Form, term: str) -> None:
    """Tapping a term in a choice picks it, so what was picked is explained beneath."""
    form.hint(f"{term}: {TERMS[term]}")


def _resistance(form: Form, plan: Plan) -> Plan:
    kind = form.choice("kind", "Kind of trauma", TRAUMA_KINDS)
    effort = Effort(plan.leader, *RESISTED_WITH[kind])
    form.hint(f"Drawn with {effort.ability}, and eased by {effort.lobe}.")
    natural_ten = form.toggle("natural", "A trained attacker drew the 10♠")
    side = Side((effort,), modifiers=(Term("natural 10", int(natural_ten)),))
    return replace(plan, sides=(side,), difficulty=RESISTANCE_TARGET)


def _targets(fight: Fight, attacker: Character) -> dict[str, str]:
    """The likeliest first: foes who are in sight and on their feet."""
    living = [c for c in fight.cast if c is not attacker and not c.is_dead]
    living.sort(
        key=lambda c: (c.role is attacker.role, c.role is Role.NEUTRAL, c.hidden, not c.can_act)
    )
    return {character.id: character.name for character in living}


def _with_partners(plan: Plan, partners: Sequence[Effort]) -> Plan:
    return replace(plan, sides=(replace(plan.sides[0], efforts=(plan.lead, *partners)),))
