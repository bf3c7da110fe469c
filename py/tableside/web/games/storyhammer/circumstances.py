"""The folded part of an action's form: surroundings, modifiers, and switches."""

from dataclasses import replace

from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.plans import Plan, Setting, Side, Surrounding
from tableside.games.storyhammer.model.terrain import on_offer, usual_settings
from tableside.games.storyhammer.odds.difficulties import surrounding_term
from tableside.table.model.ledger import MODIFIERS, Term
from tableside.table.model.words import signed
from tableside.table.model.zones import LEVELS
from tableside.web.ui import fields
from tableside.web.ui.forms import Form
from tableside.web.ui.page import Page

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
_TOLD = "from the Narrator"


def circumstances(page: Page[Fight], form: Form, plan: Plan) -> Plan:
    """`plan`, with what these fields hold in place of what it had."""
    # A snapshot does not hold a foe's size, so the player asks for it.
    asking = bool(page.actor.calls_out and plan.target and not page.view[plan.target].sheet)
    told = (_told(form, plan.sides[0]),) if asking else ()
    offers = [_local(page, form.within(at), plan, side) for at, side in enumerate(plan.sides)]
    with form.fold("circumstances", "Surroundings, modifiers and more"):
        sides = []
        for at, side in enumerate(offers):
            with form.section(page.view.names(side.members) if plan.is_contest else "Difficulty"):
                sides.append(_side(form.within(at), side, told, contest=plan.is_contest))
        name = form.text("name", "Name of the action", plan.name, required=False)
        pass_fail = False
        if replace(plan, pass_fail=False).allows_partial:
            pass_fail = form.toggle("pass", "Pass or fail: no partial success", plan.pass_fail)
        size_counts = not asking
        if (plan.is_contest or plan.target) and not asking:
            size_counts = form.toggle("size", "Size counts", plan.size_counts)
    return replace(
        plan, sides=tuple(sides), name=name, pass_fail=pass_fail, size_counts=size_counts
    )


def _local(page: Page[Fight], form: Form, plan: Plan, side: Side) -> Side:
    """The surroundings of the zone that they act in, with those that usually apply ticked."""
    offered, zone = on_offer(page.view, plan, side), page.view.zone_of(side.members[0])
    if not (offered and zone):
        return side
    usual = usual_settings(plan, side)
    terms = {s: surrounding_term(Surrounding(s, level)) for s, level in offered.items()}
    labels = {s: f"{SETTINGS[s]}: {signed(term.amount)}" for s, term in terms.items()}
    ticked = [each for each in (*usual, *side.heeded) if each not in side.ignored]
    chosen = form.about(usual).choices("local", f"What applies at {zone.name}", labels, ticked)
    return replace(
        side,
        heeded=tuple(each for each in chosen if each not in usual),
        ignored=tuple(each for each in usual if each in offered and each not in chosen),
    )


def _told(form: Form, side: Side) -> Term:
    old = sum(term.amount for term in side.modifiers if term.label == _TOLD)
    return Term(_TOLD, form.number("told", "Size and dodging: ask the Narrator", MODIFIERS, old))


def _side(form: Form, side: Side, told: tuple[Term, ...], *, contest: bool) -> Side:
    levels = {surrounding.setting: surrounding.level for surrounding in side.surroundings}
    options = dict(SETTINGS)
    if contest:
        # Bad footing names a target difficulty, and a contest has none to replace.
        del options[Setting.TREACHEROUS]
    surroundings = tuple(
        _surrounding(form, setting, levels.get(setting, 1))
        for setting in form.choices("surroundings", "Surroundings", options, levels)
    )
    typed = fields.modifiers(form, [term for term in side.modifiers if term.label != _TOLD])
    return (
        form.attempt(lambda: replace(side, surroundings=surroundings, modifiers=(*told, *typed)))
        or side
    )


def _surrounding(form: Form, setting: Setting, level: int) -> Surrounding:
    if setting in _WITHOUT_LEVEL:
        return Surrounding(setting)
    if setting is Setting.TREACHEROUS:
        level = form.number(setting, "Ground level", LEVELS, level)
        form.hint("The ground sets the target difficulty: twice its level, plus 4.")
    else:
        level = form.number(setting, f"{SETTINGS[setting].split(',')[0]} level", LEVELS, level)
    return Surrounding(setting, level)
