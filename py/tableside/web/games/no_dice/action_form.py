"""Declaring an action and setting its terms, with how it would be resolved shown as it is built."""

from contextlib import nullcontext

from tableside.games.no_dice import defaults
from tableside.games.no_dice.actions import UNNAMED, Action, Plan
from tableside.games.no_dice.bids import Bid
from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.declaring import Amend, Declare
from tableside.games.no_dice.methods import competition, prospect, resolution
from tableside.games.no_dice.presets import Preset, presets, to_save
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.terms import COSTS, Cost, Effort, Knowledge
from tableside.table.model.refusals import require
from tableside.web.games.no_dice import bid_fields
from tableside.web.games.no_dice.command_form import screen, tried
from tableside.web.games.no_dice.glossary import TERMS
from tableside.web.games.no_dice.pools import action_points
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.saving import keeping
from tableside.web.ui.widgets import ledger

KINDS = {kind: kind.label for kind in Knowledge}
EFFORTS = {effort: effort.capitalize() for effort in Effort}


def act(page: Page[Scene], who: str, key: str = "") -> Node:
    """`key` names the preset that the form starts from."""
    require(page.actor.plays(who), "That character is not yours to play.")
    actor = page.view[who]
    return _action_form(page, actor, None, presets(actor).get(key))


def amend(page: Page[Scene], action_id: str) -> Node:
    old = page.view.action(action_id)
    require(page.actor.decides, "Only the GM sets a difficulty.")
    return _action_form(page.about(old.plan), page.view[old.plan.who], old)


def _action_form(
    page: Page[Scene], actor: Character, old: Action | None, start: Preset | None = None
) -> Node:
    page.form.add(action_points(actor))
    plan, difficulty = _terms(page, actor, old or start)
    command = Amend(old.id, plan, difficulty) if old else Declare(plan, difficulty)
    note = ""
    if after := tried(page, command):
        if plan.name != UNNAMED:
            keeping(page, actor.id, to_save(actor, plan, difficulty))
        note = _preview(page.form, after, after.action(old.id) if old else after.actions[-1])
    title = page.view.describe_fully(old.plan) if old else f"{actor.name} acts"
    return screen(page, title, page.submit("Set" if old else "Declare", command), note)


def _preview(form: Form, scene: Scene, action: Action) -> str:
    """The gist, for the bar. The reason has names in it, so it goes where there is room."""
    method, reason = resolution(scene, action)
    if method is None:
        return reason
    form.add(h.p(".felt")[h.b[method.label], ": ", reason])
    if action.difficulty is None or competition(scene, action):
        return method.label
    return f"{method.label}: {prospect(scene, action.plan, action.difficulty, 'against')}"


def _terms(
    page: Page[Scene], actor: Character, old: Action | Preset | None
) -> tuple[Plan, Bid | None]:
    form, scene, sets_terms = page.form, page.view, not page.actor.proposes
    was = old.plan if old else Plan(actor.id, UNNAMED)
    typed = "" if was.name in (was.ability, was.stat, UNNAMED) else was.name
    with form.fold("what", "Name and opponent") if isinstance(old, Action) else nullcontext():
        name = form.text("name", "What they do (optional)", typed, required=False)
        others = {"": "Nobody"} | {c.id: c.name for c in scene.cast if c.id != actor.id}
        against = form.choice("against", "Against", others, was.against, compact=True)
    kind = _kind(form, was.kind) if sets_terms else was.kind
    is_known = kind is Knowledge.KNOWN
    with form.group(h.div(".grid")):
        difficulty = None
        if is_known and sets_terms:
            difficulty = _difficulty(
                page, scene.by_id.get(against), old.difficulty if old else None
            )
        price = _price(form, was.price) if kind is Knowledge.DISCOVERABLE else Cost()
        ability, stat = (
            _applying(form, actor, was, kind) if is_known or page.is_narrator else ("", "")
        )
        # The table sees a name and a cost, so only a Known action's may follow what applies.
        usual = defaults.cost(actor, stat) if is_known else Cost()
        cost = _cost(form, was.cost if old else usual, sets_terms)
    # An NPC's always follows, so that the table's view can tell that it names an Ability.
    if not name and (is_known or (was.is_named_for_a_pool and not actor.is_protagonist)):
        name = ability or stat
    name = name or (UNNAMED if typed or not actor.is_protagonist else was.name)
    return Plan(actor.id, name, against, kind, ability, stat, cost, price), difficulty


def _kind(form: Form, old: Knowledge) -> Knowledge:
    kind = form.choice("kind", "Kind of difficulty", KINDS, old)
    form.hint(TERMS[kind.label])
    return kind


def _applying(form: Form, actor: Character, old: Plan, kind: Knowledge) -> tuple[str, str]:
    with form.section("What applies"):
        if kind is not Knowledge.KNOWN:
            form.hint("The table is not told until the reveal.")
        ability, stat = (old.ability, old.stat) if old.pools else defaults.pools(actor)
        return bid_fields.ability_and_stat(form, actor, ability, stat)


def _difficulty(page: Page[Scene], opponent: Character | None, old: Bid | None) -> Bid:
    form = page.form.within("difficulty")
    with form.section("Difficulty"):
        summed = not old or bool(old.points)
        if opponent and opponent.sheet and form.toggle("sum", "Sum it from their scores", summed):
            bid = bid_fields.parts(form, opponent, old)
        else:
            bid = bid_fields.plain_number(form, page.view.scale, old)
        bid = bid_fields.with_modifiers(form, bid, old)
        form.add(not bid.is_bare and ledger(bid.ledger))
    return bid


def _price(form: Form, old: Cost) -> Cost:
    with form.section("Discovering it"):
        return Cost(
            form.number("price", "Price in Action Points", COSTS, old.amount),
            form.choice("coin", "Paid in", EFFORTS, old.effort),
        )


def _cost(form: Form, old: Cost, sets_amount: bool) -> Cost:
    with form.section("The action's cost"):
        amount = form.number("cost", "Action Points", COSTS, old.amount) if sets_amount else 1
        return Cost(amount, form.choice("effort", "Effort", EFFORTS, old.effort))
