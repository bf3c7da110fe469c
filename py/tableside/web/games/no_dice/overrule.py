"""The GM's own screens: the last word on an action, and the scale of difficulties."""

from tableside.games.no_dice.actions import Action, Ruling
from tableside.games.no_dice.bids import Side
from tableside.games.no_dice.periods import SetScale
from tableside.games.no_dice.phrases import verdict
from tableside.games.no_dice.resolving import Rule
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.terms import NUMBERS, USUAL_NUMBER
from tableside.table.model.ledger import MODIFIERS
from tableside.table.model.refusals import require
from tableside.table.model.words import listed
from tableside.web.games.no_dice.command_form import screen, tried
from tableside.web.ui import fields
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page


def overrule(page: Page[Scene], action_id: str) -> Node:
    page, action = page.until_left(), page.view.action(action_id)
    require(page.actor.decides, "This screen is only for the GM.")
    page.form.add(h.p[page.view.describe_fully(action.plan)])
    command = (_adjustment if action.score else _waiver)(page.form, action)
    after = tried(page, command)
    outcome = after.action(action.id).outcome if after else None
    note = outcome is not None and verdict(outcome).in_words()
    return screen(page, "The GM's ruling", page.submit("Rule", command), note)


def scale(page: Page[Scene]) -> Node:
    page.require_narrator()
    page.form.hint("Name each difficulty that you use, to pick it later. Players see the scale.")
    levels = fields.own_scores(
        page.form, "difficulty", page.view.scale, NUMBERS, USUAL_NUMBER, label="Number"
    )
    return screen(page, "Difficulty scale", page.submit("Save", SetScale(levels)))


def _waiver(form: Form, action: Action) -> Rule:
    if action.sealed:
        form.hint("Whatever is sealed is thrown away unread.")
    old = action.ruling
    outcome = form.number(
        "outcome", "Outcome", MODIFIERS, 1 if old.outcome is None else old.outcome
    )
    form.hint("Above 0 is a success, below 0 a failure, and 0 a tie.")
    return Rule(action.id, Ruling(outcome=outcome, meaning=_meaning(form, old)))


def _adjustment(form: Form, action: Action) -> Rule:
    old = action.ruling
    if action.plan.pools:
        form.hint(f"{listed(action.plan.pools)} applied.")
    from_score, from_difficulty = (_struck(form, action, side) for side in Side)
    with form.section("Outcome Modifiers"):
        form.hint("Each is added to the Outcome, so a positive one helps whoever acted.")
        modifiers = fields.modifiers(form, old.modifiers)
    outcome = form.optional_number("outcome", "Set the Outcome", MODIFIERS, old.outcome, "no")
    ruling = Ruling(modifiers, outcome, _meaning(form, old))
    return Rule(action.id, ruling, from_score, from_difficulty)


def _struck(form: Form, action: Action, side: Side) -> tuple[str, ...]:
    bid = action.bid(side)
    if not (bid and bid.points):
        return ()
    options = {pool: f"{pool} {amount}" for pool, amount in bid.points.items()}
    return tuple(form.choices(side, f"Strike from the {side}", options, bid.struck))


def _meaning(form: Form, old: Ruling) -> str:
    return form.text("meaning", "What it means (optional)", old.meaning, required=False)
