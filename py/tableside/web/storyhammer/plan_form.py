"""The fields that build a plan, shared by lone actions, declarations and corrections."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.plans import (
    GONE,
    LEVELS,
    Effort,
    Evasion,
    Plan,
    Setting,
    Side,
    Surrounding,
)
from tableside.games.storyhammer.sheets import SIZES, TARGETS, Stage
from tableside.table.difficulty import Term
from tableside.table.refusals import require
from tableside.web import fields
from tableside.web.forms import Form
from tableside.web.page import Page
from tableside.web.storyhammer.sheet_form import SPEEDS, ability_options, lobe_options

SETTINGS = {
    Setting.DARK: "Dark, using sight",
    Setting.BRIGHT: "Bright, using sight",
    Setting.CONCEALABILITY: "Concealability, finding",
    Setting.QUIET_STEALTH: "Quiet, sneaking",
    Setting.QUIET_FOCUS: "Quiet, concentrating or talking",
    Setting.LOUD_STEALTH: "Loud, sneaking",
    Setting.LOUD_FOCUS: "Loud, concentrating or talking",
    Setting.GRADE: "Grade, changing zone",
    Setting.CLUTTER: "Clutter, moving",
    Setting.TRACTION: "Traction, moving",
    Setting.TREACHEROUS: "Slippery, sticky or fluid ground",
}
_WITHOUT_LEVEL = (Setting.QUIET_FOCUS, Setting.LOUD_FOCUS, Setting.CLUTTER, Setting.TRACTION)
_ANYTHING = "other"
_TOLD_SIZE = "size, from the Narrator"


class Kind(StrEnum):
    SINGLE = "Single"
    SUPPORTING = "Supporting"
    OPPOSING = "Opposing"
    COMPLEX = "Complex"


_KIND_HINTS = {
    Kind.SUPPORTING: "Their lobes add up, and the group needs one good card for each member.",
    Kind.OPPOSING: "One against one. A side wins by succeeding while the other fails.",
    Kind.COMPLEX: "A contest with a group on either side, or both.",
}


@dataclass(frozen=True)
class PlanForm:
    page: Page[Fight]
    in_round: bool

    def read(self, who: str, preset: str = "", old: Plan | None = None) -> Plan:
        """`preset` is what was tapped to get here, and `old` is a plan to start from."""
        page, form = self.page, self.page.form
        actors = {c.id: c.name for c in self._able() if page.plays(c.id)}
        leader = page.view[form.choice("who", "Who", actors, who, compact=True)]
        presets = self._presets(leader)
        labels = {key: plan.title for key, plan in presets.items()} | {_ANYTHING: "Other action"}
        if old and old.leader == leader.id:
            matching = (
                k for k, p in presets.items() if (p.attack, p.evasion) == (old.attack, old.evasion)
            )
            preset = next(matching, _ANYTHING)
            presets[preset] = old
        what = (
            form.choice("what", "What", labels, preset or _ANYTHING)
            if len(labels) > 1
            else _ANYTHING
        )
        start = presets.get(what) or Plan((Side((Effort(leader.id, "Labor"),)),))
        if start.attack:
            return self._attack(form.within(what), leader, start)
        return self._action(form.within(what), leader, start)

    def _able(self) -> list[Character]:
        return [c for c in self.page.view.cast if c.sheet and (c.can_act or not self.in_round)]

    def _presets(self, leader: Character) -> dict[str, Plan]:
        presets = {
            f"attack{at}": Plan.of_attack(leader.id, attack, GONE)
            for at, attack in enumerate(leader.scores.attacks)
        }
        for evasion in Evasion if self.in_round else ():
            side = Side((Effort(leader.id, "Move", speed=Stage.QUICK),))
            presets[evasion.value] = Plan((side,), evasion=evasion)
        return presets

    def _attack(self, form: Form, leader: Character, start: Plan) -> Plan:
        living = [c for c in self.page.view.cast if c is not leader and not c.is_dead]
        require(living, "There is nobody to attack.")
        foes_first = sorted(living, key=lambda c: c.is_protagonist == leader.is_protagonist)
        target = form.choice("target", "Target", {c.id: c.name for c in foes_first}, start.target)
        with form.fold("changes", "Change the ability, difficulty or helpers"):
            lead = self._effort(form, leader, start.sides[0].efforts[0])
            difficulty = form.number("difficulty", "Target difficulty", TARGETS, start.difficulty)
            helpers = self._team(form, "Helped by", lead, start.sides[0], [leader.id, target])
        plan = replace(start, difficulty=difficulty, target=target)
        return self._circumstances(form, plan, [(lead, *helpers)])

    def _action(self, form: Form, leader: Character, start: Plan) -> Plan:
        kind = Kind.SINGLE if start.evasion else self._kind(form, start)
        lead = self._effort(
            form, leader, start.sides[0].efforts[0], dodging=start.evasion is Evasion.DODGE
        )
        ours = [lead]
        if kind in (Kind.SUPPORTING, Kind.COMPLEX):
            ours += self._team(form, "Together with", lead, start.sides[0], [leader.id])
        taken = [effort.who for effort in ours]
        if kind in (Kind.OPPOSING, Kind.COMPLEX):
            old = start.sides[1] if start.is_contest else None
            theirs = self._team(form, "Against", lead, old, taken, one=kind is Kind.OPPOSING)
            require(theirs, "Choose who opposes them.")
            return self._circumstances(form, replace(start, target=None), [ours, theirs])
        difficulty = form.number("difficulty", "Target difficulty", TARGETS, start.difficulty)
        form.hint("How hard it is for an average human: 7 is somewhat difficult, 10 extremely.")
        target = None
        if not start.evasion:
            others = {c.id: c.name for c in self.page.view.cast if c.id not in taken}
            target = form.choice(
                "target", "Target", {"": "Nobody"} | others, start.target, compact=True
            )
        plan = replace(start, sides=start.sides[:1], difficulty=difficulty, target=target or None)
        return self._circumstances(form, plan, [ours])

    def _kind(self, form: Form, start: Plan) -> Kind:
        if sum(self.page.plays(c.id) for c in self._able()) < 2:
            return Kind.SINGLE
        group = len(start.members) > len(start.sides)
        old = list(Kind)[2 * start.is_contest + group]
        kind = form.choice("kind", "Kind", {kind: kind.value for kind in Kind}, old)
        if kind in _KIND_HINTS:
            form.hint(_KIND_HINTS[kind])
        return kind

    def _effort(
        self,
        form: Form,
        who: Character,
        old: Effort,
        *,
        compact: bool = False,
        dodging: bool = False,
    ) -> Effort:
        sheet = who.scores
        ability = form.choice(
            "ability", "Ability", ability_options(sheet), old.ability, compact=compact
        )
        lobe = form.choice("lobe", "Lobe-of-ease", lobe_options(sheet), old.lobe, compact=compact)
        speed = old.speed
        if self.in_round and not dodging:
            speed = form.choice("speed", "Speed", SPEEDS, old.speed, compact=compact)
        return Effort(who.id, ability, lobe, speed)

    def _team(
        self,
        form: Form,
        label: str,
        lead: Effort,
        old: Side | None,
        taken: Sequence[str],
        *,
        one: bool = False,
    ) -> list[Effort]:
        """Others who take part. Each starts with the leader's ability, lobe and speed."""
        form = form.within(label)
        free = {c.id: c.name for c in self._able() if c.id not in taken and self.page.plays(c.id)}
        before = {effort.who: effort for effort in old.efforts} if old else {}
        if not free:
            return []
        if one:
            members = [form.choice("one", label, free, next(iter(before), None))]
        else:
            members = form.choices("many", label, free, before)
        efforts = []
        for member in self.page.view.characters(members):
            with form.section(member.name, "member"):
                start = before.get(member.id, lead)
                efforts.append(self._effort(form.within(member.id), member, start, compact=True))
        return efforts

    def _circumstances(self, form: Form, plan: Plan, teams: Sequence[Sequence[Effort]]) -> Plan:
        view, contest = self.page.view, len(teams) == 2
        # On a snapshot, nobody holds the target's size, so the player asks for it.
        asking = bool(self.page.actor.alone and plan.target and not view[plan.target].sheet)
        told = []
        if asking:
            old = sum(t.amount for t in plan.sides[0].modifiers if t.label == _TOLD_SIZE)
            told = [
                Term(
                    _TOLD_SIZE, form.number("told", "Size difference: ask the Narrator", SIZES, old)
                )
            ]
        with form.fold("circumstances", "Surroundings, modifiers and more"):
            sides = []
            for at, efforts in enumerate(teams):
                old_side = plan.sides[at] if at < len(plan.sides) else Side(tuple(efforts))
                with form.section(view.names(e.who for e in efforts) if contest else "Difficulty"):
                    surroundings = _surroundings(form.within(at), old_side, contest)
                    typed = [term for term in old_side.modifiers if term.label != _TOLD_SIZE]
                    modifiers = (*told, *fields.modifiers(form.within(at), typed))
                sides.append((tuple(efforts), surroundings, modifiers))
            name = form.text("name", "Name of the action", plan.name, required=False)
            pass_fail = not (contest or plan.evasion) and form.toggle(
                "pass", "Pass or fail: no partial success", plan.pass_fail
            )
            size_counts = not asking
            if (contest or plan.target) and not asking:
                size_counts = form.toggle("size", "Size counts", plan.size_counts)
        built = tuple(Side(*side) for side in sides)
        return replace(plan, sides=built, name=name, pass_fail=pass_fail, size_counts=size_counts)


def _surroundings(form: Form, old: Side, contest: bool) -> tuple[Surrounding, ...]:
    levels = {surrounding.setting: surrounding.level for surrounding in old.surroundings}
    # Bad footing names a target difficulty, and a contest has none to replace.
    options = {
        s: text for s, text in SETTINGS.items() if not (contest and s is Setting.TREACHEROUS)
    }
    return tuple(
        Surrounding(setting)
        if setting in _WITHOUT_LEVEL
        else Surrounding(
            setting,
            form.number(
                setting, f"{SETTINGS[setting].split(',')[0]} level", LEVELS, levels.get(setting, 1)
            ),
        )
        for setting in form.choices("surroundings", "Surroundings", options, levels)
    )
