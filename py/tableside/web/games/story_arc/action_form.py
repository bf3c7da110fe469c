"""The screens that build an action, with its ledger and odds kept live beside the form."""

from dataclasses import replace

from tableside.games.story_arc.action_odds import headline
from tableside.games.story_arc.actions import Action
from tableside.games.story_arc.declaring import Act, Amend
from tableside.games.story_arc.scene import Scene
from tableside.table.model.refusals import require
from tableside.table.play.life_cycle import DRAFT
from tableside.web.games.story_arc.plan_form import plan_form
from tableside.web.games.story_arc.working import working
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step, workbench


def amend(page: Page[Scene], action_id: str) -> Node:
    old = page.view.action(action_id)
    require(page.may(Amend(action_id, old.plan)), "Only the Narrator can change an action.")
    page = page.about(old.plan)
    plan = plan_form(page, old.plan.leader, contest=old.plan.is_contest, old=old)
    title = f"Change: {page.view.describe(old.plan)}"
    preview = replace(old, id=DRAFT, plan=plan)
    change = page.form.attempt(lambda: page.making_room(Amend(action_id, plan)))
    return _screen(page, title, preview, page.submit("Save", change))


def act(page: Page[Scene], who: str, *against: str, contest: bool = False) -> Node:
    require(page.actor.plays(who), "That character is not yours to play.")
    title = page.view[who].name + ("'s contest" if contest else " acts")
    plan = plan_form(page, who, contest=contest, against=against)
    preview, later = Action(DRAFT, plan), page.making_room(Act(plan, roll=False))
    if page.actor.proposes:
        return _screen(page, title, preview, page.submit("Ask the Narrator", later))
    dice = [pool.dice for who, pool in page.view.ready(preview).items() if page.actor.plays(who)]
    roll = "Roll" if any(dice) else "Fail without a roll"
    ends = [page.submit("Set up", later, look=""), page.submit(roll, replace(later, roll=True))]
    return _screen(page, title, preview, ends)


def _screen(page: Page[Scene], title: str, preview: Action, ends: Node) -> Node:
    odds: Node = h.p(".hint")["The odds appear once the form is complete."]
    note = ""
    if page.form.is_valid:
        odds = working(page.view, preview)
        note = headline(page.view, preview, preview.plan.leader)
    return [workbench(title, page.form.nodes, odds), next_step(page.cancel(), ends, note=note)]
