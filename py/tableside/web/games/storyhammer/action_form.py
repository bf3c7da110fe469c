"""The screens that build an action, with its ledger and odds kept live beneath the form."""

from dataclasses import replace

from tableside.games.storyhammer.actions import Action, Hand
from tableside.games.storyhammer.declaring import Act, Amend, Declare
from tableside.games.storyhammer.difficulties import hands_of
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.plans import Plan
from tableside.table.refusals import Refused
from tableside.web.games.storyhammer.plan_form import PlanForm
from tableside.web.games.storyhammer.prospects import headline, prospects
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons, next_step, workbench

_PREVIEW = "preview"


def act(page: Page[Fight], who: str = "", preset: str = "") -> Node:
    plan = _plan(page, who, preset, in_round=False)
    hands = hands_of(page.view, Action(_PREVIEW, plan)) if plan else ()
    drawn, undrawn = (plan and Act(plan, draw) for draw in (True, False))
    if page.actor.proposes:
        ends = [page.submit("Ask the Narrator", undrawn)]
    else:
        real = plan is not None and page.view.uses_real_cards(plan.members)
        waiting, dealing = ("primary", "") if real else ("", "primary")
        if plan and not hands:
            wait = page.submit("See the odds", undrawn, look=waiting)
        else:
            entering = ("cards-of", plan and plan.leader)
            wait = page.submit("Real cards", undrawn, *entering, look=waiting)
        ends = [wait, page.submit("Draw", drawn, look=dealing)]
    if page.is_narrator and plan and page.view[plan.leader].is_protagonist:
        page.form.add(buttons(page.submit("Leave it for the player to draw", undrawn, look="")))
    return _screen(page, "Build an action", plan, hands, ends)


def declare(page: Page[Fight], who: str = "", preset: str = "") -> Node:
    if page.view.round is None:
        raise Refused("No round is under way.")
    page = page.about(page.view.round.number)
    plan = _plan(page, who, preset, in_round=True)
    hands = hands_of(page.view, Action(_PREVIEW, plan, in_round=True)) if plan else ()
    twins = _twins(page.view, plan) if plan and page.is_narrator else {}
    names = {who: page.view[who].name for who in twins}
    also = page.form.choices("also", "Same action for", names) if len(twins) > 1 else []
    ends = [page.submit("Declare", plan and Declare((plan, *(twins[who] for who in also))))]
    if plan and twins and not also:
        everyone = f"For all {len(twins) + 1}" if len(twins) > 1 else "For both"
        ends.insert(0, page.submit(everyone, Declare((plan, *twins.values())), look=""))
    return _screen(page, "Declare an action", plan, hands, ends)


def amend(page: Page[Fight], action_id: str = "") -> Node:
    page.require_narrator()
    action = page.view.undrawn(action_id)
    plan = _plan(page, action.plan.leader, in_round=action.in_round, old=action.plan)
    hands = hands_of(page.view, replace(action, hands=()).replanned(plan)) if plan else ()
    end = page.submit("Save", plan and Amend(action_id, plan))
    return _screen(page, "Change the action", plan, hands, [end])


def _plan(
    page: Page[Fight], who: str, preset: str = "", *, in_round: bool, old: Plan | None = None
) -> Plan | None:
    """What the form holds, or None while something in it is wrong."""
    form = page.form
    plan = form.attempt(lambda: PlanForm(page, in_round).read(who, preset, old))
    if plan and form.is_valid and (obstacle := page.view.obstacle(plan)):
        form.reject(obstacle)
    return plan if form.is_valid else None


def _twins(fight: Fight, plan: Plan) -> dict[str, Plan]:
    """A foe's action as each of their fellows who has yet to declare would take it."""
    leader = fight[plan.leader]
    if len(plan.members) > 1 or leader.is_protagonist:
        return {}
    twins = {}
    for other in fight.undeclared:
        if other.role is not leader.role or other.id in plan.involved or not other.sheet:
            continue
        twin = plan.led_by(replace(plan.lead, who=other.id))
        ours, theirs = leader.scores.attack(plan.attack), other.sheet.attack(plan.attack)
        twin = twin.following(ours, theirs) if ours and theirs else twin
        if not fight.obstacle(twin):
            twins[other.id] = twin
    return twins


def _screen(
    page: Page[Fight], title: str, plan: Plan | None, hands: tuple[Hand, ...], ends: list[Node]
) -> Node:
    working: Node = h.p(".hint")["The odds appear once the form is complete."]
    if plan:
        secret = h.p(".hint")["This depends on the Narrator's secrets. Go on to see the odds."]
        working = prospects(page, plan, hands) if hands else secret
    return [
        workbench(title, page.form.nodes, working),
        next_step(page.cancel(), *ends, note=headline(hands)),
    ]
