"""The fields that make a plan: its scores, target, difficulty and modifiers."""

from dataclasses import replace

from tableside.games.own.actions import Action
from tableside.games.own.characters import Character
from tableside.games.own.defaults import aimed_at, attack_plan, usual_plan
from tableside.games.own.description.kinds import MOST_DICE, NUMBERS, Difficulty, RollKind
from tableside.games.own.plans import Plan, Saved
from tableside.games.own.scene import Scene
from tableside.table.model.ledger import MODIFIERS, Term
from tableside.table.model.refusals import Refused
from tableside.table.model.words import numeral, signed
from tableside.web.games.own.chart import EDGES
from tableside.web.games.own.sheets import shown
from tableside.web.screens.play import dice_forms
from tableside.web.ui import fields
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.saving import keeping

_MORE_DICE = range(-MOST_DICE, MOST_DICE + 1)


def act(page: Page[Scene], who: str, kind: str = "0", target: str = "") -> Node:
    """`kind` is its place among the game's kinds of roll."""
    scene = page.view
    kinds = {str(at): each for at, each in enumerate(scene.rules.kinds) if not each.track}
    return _acting(page, usual_plan(scene, who, kinds[kind]) if kind in kinds else None, target)


def attack(page: Page[Scene], who: str, place: str, target: str = "") -> Node:
    sheet = page.view[who].sheet
    found = {str(at): each for at, each in enumerate(sheet.attacks if sheet else ())}.get(place)
    return _acting(page, attack_plan(page.view, who, found) if found else None, target)


def changing(page: Page[Scene], old: Action) -> Plan:
    return _plan(page, old.plan)


def _acting(page: Page[Scene], plan: Plan | None, target: str) -> Node:
    if plan is None:
        raise Refused("There is no such roll.")
    usual = aimed_at(page.view, plan, target) if target in page.view else plan
    title = f"{page.view[plan.who].name}: {plan.attack or plan.kind}"
    page = page.about(page.view.rules.kinds, plan.attack)
    return dice_forms.act(page, plan.who, title, lambda: _plan(page, usual), real_dice=True)


def _plan(page: Page[Scene], old: Plan) -> Plan:
    scene, form = page.view, page.form
    kind = scene.rules.kind(old.kind)
    plan = replace(old, scores=_scores(page, form, kind, scene[old.who], old.scores))
    if kind.track or kind.opposed or kind.against:
        plan = _aimed(page, kind, plan)
    target = scene.by_id.get(plan.target)
    is_replaced = plan.opposed and kind.difficulty is Difficulty.TARGET
    if target and kind.against:
        if page.actor.calls_out and target.sheet is None:
            called = form.number("called", f"Their {kind.against}", NUMBERS, plan.difficulty)
            plan = replace(plan, difficulty=called)
    elif kind.difficulty is not Difficulty.NONE and not is_replaced:
        usual = kind.usual if old.target and kind.against else old.difficulty
        plan = replace(plan, difficulty=_difficulty(form, kind, usual))
    plan = _modified(form, kind, plan)
    with form.fold("name", "Name or save this roll", unfolded=bool(old.name)):
        name = form.text("name", "What is being tried", old.name, required=False)
        keeping(page, plan.who, Saved.of(replace(plan, name=name)))
    return replace(plan, name=name)


def _scores(
    page: Page[Scene], form: Form, kind: RollKind, roller: Character, old: tuple[str, ...]
) -> tuple[str, ...]:
    rules, sheet, chosen = page.view.rules, roller.sheet, []
    for at, (scores, _) in enumerate(rules.taken(kind)):
        options = {
            name: f"{name} {shown(scores, sheet.score(rules, name))}" if sheet else name
            for name in scores.names
        }
        chosen.append(form.choice(f"score{at}", scores.name, options, old[at]))
    return tuple(chosen)


def _aimed(page: Page[Scene], kind: RollKind, plan: Plan) -> Plan:
    scene, form = page.view, page.form
    others = {each.id: each.name for each in scene.cast if each.id != plan.who}
    if kind.opposed and page.actor.calls_out:
        form.hint("Against someone, enter what they rolled as the difficulty.")
        return replace(plan, target="", opposed=False, answer=())
    label = "Against" if kind.opposed else "Target"
    target = form.held_choice("target", label, {"": "Nobody"} | others, plan.target)
    if not target:
        return replace(plan, target="", opposed=False, answer=())
    aimed = plan if target == plan.target else aimed_at(scene, plan, target)
    if not aimed.opposed:
        return aimed
    with form.section(f"{scene[target].name} answers with"):
        answer = _scores(page, form.within("answer"), kind, scene[target], aimed.answer)
    return replace(aimed, answer=answer)


def _difficulty(form: Form, kind: RollKind, old: int) -> int:
    difficulty = form.number("difficulty", "Difficulty", NUMBERS, old)
    written = numeral if kind.difficulty is Difficulty.TARGET else signed
    tiles = [
        h.button(
            form.setting("difficulty", level.number),
            aria_pressed=str(level.number == difficulty).lower(),
        )[h.strong[written(level.number)], " ", level.name]
        for level in kind.levels
    ]
    form.add(bool(tiles) and h.div(".tiles")[tiles])
    return difficulty


def _modified(form: Form, kind: RollKind, old: Plan) -> Plan:
    if not (kind.dice or kind.outcomes[1:]):
        return old
    edge = form.choice("edge", "Advantage", EDGES, old.edge)
    more = form.number("more", "More dice", _MORE_DICE, sum(t.amount for t in old.more_dice))
    plain = [term for term in old.modifiers if term.label == "Modifier"]
    label = "Added to the score" if kind.is_under else "Added to the roll"
    added = form.number("added", label, MODIFIERS, sum(term.amount for term in plain))
    named = [term for term in old.modifiers if term not in plain]
    with form.fold("reasons", "Modifiers with a reason", unfolded=bool(named)):
        named = list(fields.modifiers(form, named, label))
    return replace(
        old,
        modifiers=(Term("Modifier", added),) * bool(added) + tuple(named),
        more_dice=(Term("More dice", more),) * bool(more),
        edges=(Term(EDGES[edge], edge),) * bool(edge),
    )
