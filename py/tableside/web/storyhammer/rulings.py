"""The Narrator's last word on an action."""

from tableside.games.storyhammer.drawing import TRAUMAS, Overrule, OverruleTrauma
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.phrases import VERDICTS
from tableside.table.refusals import require
from tableside.web import html as h
from tableside.web.html import Node
from tableside.web.page import Page
from tableside.web.widgets import buttons, next_step


def overrule(page: Page[Fight], action_id: str = "") -> Node:
    fight, form = page.view, page.form
    action = fight.action(action_id)
    require(page.may(Overrule(action_id, ())), "Only the Narrator can overrule.")
    with form.section("Outcome" if action.is_drawn else "Outcome, with no draw"):
        grades = tuple(
            form.choice(
                at,
                fight.names(side.members),
                VERDICTS,
                action.hands[at].grade if action.hands else None,
            )
            for at, side in enumerate(action.plan.sides)
        )
        form.add(buttons(page.submit("Rule the outcome", Overrule(action_id, grades))))
    if action.resistance:
        with form.section("Resistance"):
            grade = form.choice(
                "resisted", fight.names(action.holders(0)), VERDICTS, action.resistance.grade
            )
            ruling = Overrule(action_id, (grade,), resistance=True)
            form.add(buttons(page.submit("Rule the Resistance", ruling, look="")))
    if action.blow:
        with form.section("Trauma"):
            amount = form.number("trauma", "Trauma suffered", TRAUMAS, action.blow.amount)
            form.add(
                buttons(page.submit("Set the trauma", OverruleTrauma(action_id, amount), look=""))
            )
    return [
        h.h2["Overrule"],
        h.p[fight.describe(action.plan)],
        form.nodes,
        next_step(page.cancel(), note="The log will say that the Narrator ruled."),
    ]
