"""The Narrator's last word on an action."""

from tableside.games.storyhammer.model.actions import Action
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.rules.drawing import TRAUMAS, Overrule, OverruleTrauma
from tableside.games.storyhammer.rules.phrases import VERDICTS
from tableside.table.model.refusals import require
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step


def overrule(page: Page[Fight], action_id: str = "") -> Node:
    page, action = page.until_left(), page.view.action(action_id)
    require(page.actor.decides, "Only the Narrator can overrule.")
    page.form.add(h.p[page.view.describe(action.plan)])
    end = _ruling(page, action)
    return [
        h.h2["Overrule" if action.is_drawn else "Waive the draw"],
        page.form.nodes,
        next_step(page.cancel(), end, note="The ruling goes in the log."),
    ]


def _ruling(page: Page[Fight], action: Action) -> Node:
    """Adds the fields for one part of the action, and returns the button that rules on it."""
    fight, form = page.view, page.form
    had = {"Outcome": True, "Resistance": action.resistance, "Trauma": action.blow}
    parts = {name: name for name, part in had.items() if part}
    part = form.choice("part", "Rule on", parts) if len(parts) > 1 else "Outcome"
    if part == "Trauma" and action.blow:
        amount = form.number("trauma", "Trauma suffered", TRAUMAS, action.blow.amount)
        return page.submit("Set the trauma", OverruleTrauma(action.id, amount))
    if part == "Resistance" and action.resistance:
        label = f"{fight.names(action.holders(0))} resists"
        grade = form.choice("resisted", label, VERDICTS, action.resistance.grade)
        return page.submit("Rule the Resistance", Overrule(action.id, (grade,), resistance=True))
    drawn = [hand.grade for hand in action.hands]
    grades = tuple(
        form.choice(at, fight.names(side.members), VERDICTS, drawn[at] if drawn else None)
        for at, side in enumerate(action.plan.sides)
    )
    if action.plan.allows_partial:
        form.hint("1 short or 2 short can lead to a partial success. A miss or a botch cannot.")
    if action.resistance:
        form.hint("If it still hits, Resistance is drawn again.")
    return page.submit("Rule the outcome", Overrule(action.id, grades))
