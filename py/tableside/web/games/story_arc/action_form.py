"""The screens that build an action, with its ledger and odds kept live beside the form."""

from dataclasses import replace

from tableside.games.story_arc.actions import Action
from tableside.games.story_arc.scene import Scene
from tableside.games.story_arc.staging import Act, Amend, rollable
from tableside.table.refusals import require
from tableside.web.games.story_arc.felt import roll_label, rolls_and_odds
from tableside.web.games.story_arc.plan_form import plan_form
from tableside.web.games.story_arc.prospects import headline
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step, workbench

_PREVIEW = "preview"


def act(page: Page[Scene], who: str) -> Node:
    return _new_action(page, who, f"{page.view[who].name} acts", contest=False)


def contest(page: Page[Scene], who: str) -> Node:
    return _new_action(page, who, f"{page.view[who].name}'s contest", contest=True)


def amend(page: Page[Scene], action_id: str) -> Node:
    page.require_narrator()
    old = page.view.action(action_id)
    page = page.about(old.plan)
    plan = plan_form(page, old.plan.leader, contest=old.plan.is_contest, old=old)
    title = f"Change: {page.view.describe(old.plan)}"
    preview = replace(old, id=_PREVIEW, plan=plan)
    return _screen(page, title, preview, page.submit("Save", Amend(action_id, plan)))


def _new_action(page: Page[Scene], who: str, title: str, *, contest: bool) -> Node:
    require(page.actor.plays(who), "That character is not yours to play.")
    plan = plan_form(page, who, contest=contest)
    preview = Action(_PREVIEW, plan)
    if page.actor.proposes:
        return _screen(page, title, preview, page.submit("Ask the Narrator", Act(plan, roll=False)))
    roll = roll_label(page.view, preview, rollable(page.view, preview, page.actor))
    ends = [page.submit("Set up", Act(plan, roll=False), look=""), page.submit(roll, Act(plan))]
    return _screen(page, title, preview, ends)


def _screen(page: Page[Scene], title: str, preview: Action, ends: Node) -> Node:
    working: Node = h.p(".hint")["The odds appear once the form is complete."]
    note = ""
    if page.form.is_valid:
        working, note = rolls_and_odds(page, preview), headline(page.view, preview)
    return [
        workbench(title, page.form.nodes, working),
        next_step(page.cancel(), ends, note=note),
    ]
