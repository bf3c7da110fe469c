"""The screens that build an action, with its ledger and odds kept live beneath the form."""

from dataclasses import replace

from tableside.games.storyhammer.model.actions import Action, Hand
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.plans import Plan
from tableside.games.storyhammer.model.terrain import needs_no_draw
from tableside.games.storyhammer.moves.defaults import for_all, to_save
from tableside.games.storyhammer.odds.action_odds import headline
from tableside.games.storyhammer.odds.difficulties import hands_as_known, hands_of
from tableside.games.storyhammer.rules.declaring import Act, Amend, Declare, amended
from tableside.table.model.refusals import require
from tableside.table.play.life_cycle import DRAFT
from tableside.table.play.saved_actions import Keep
from tableside.web.games.storyhammer.odds_panel import odds_panel
from tableside.web.games.storyhammer.plan_form import PlanForm
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons, next_step, workbench


def act(page: Page[Fight], who: str = "", preset: str = "", target: str = "") -> Node:
    plan = _plan(page, who, preset, target, in_round=False)
    hands = hands_of(page.view, Action(DRAFT, plan)) if plan else ()
    drawn = plan and page.making_room(Act(plan))
    undrawn = drawn and replace(drawn, draw=False)
    if page.actor.proposes:
        ends = [page.submit("Ask the Narrator", undrawn)]
    elif plan and needs_no_draw(page.view, plan):
        ends = [page.submit("Move", drawn)]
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


def declare(page: Page[Fight], who: str = "", preset: str = "", *fellows: str) -> Node:
    page = page.about(page.view.this_round().number)
    plan = _plan(page, who, preset, in_round=True)
    hands = hands_of(page.view, Action(DRAFT, plan, in_round=True)) if plan else ()
    twins = for_all(page.view, plan) if plan and page.is_narrator else {}
    names = {who: page.view[who].name for who in twins}
    asks = len(twins) > 1 or (twins and fellows)
    also = page.form.choices("also", "Same action for", names, fellows) if asks else []
    command = plan and page.making_room(Declare((plan, *(twins[who] for who in also))))
    included = page.view.names([plan.leader, *also]) if plan and also else ""
    ends = [page.submit(f"Declare for {included}" if included else "Declare", command)]
    if command and twins and not also:
        all_of_them = replace(command, plans=(*command.plans, *twins.values()))
        everyone = f"For all {len(twins) + 1}" if len(twins) > 1 else "For both"
        ends.insert(0, page.submit(everyone, all_of_them, look=""))
    return _screen(page, "Declare an action", plan, hands, ends)


def amend(page: Page[Fight], action_id: str = "") -> Node:
    require(page.actor.decides, "This screen is only for the Narrator.")
    action = page.view.undrawn(action_id)
    plan = _plan(page, action.plan.leader, in_round=action.in_round, old=action.plan)
    changed = plan and amended(page.view, action, plan)
    hands = hands_of(page.view, changed) if changed else ()
    if changed and action.bided and not changed.bided:
        page.form.hint("This is not the bided action, so it is a switch: normal timing, at +1.")
    end = page.submit("Save", plan and page.making_room(Amend(action_id, plan)))
    return _screen(page, "Change the action", plan, hands, [end])


def _plan(
    page: Page[Fight],
    who: str,
    preset: str = "",
    target: str = "",
    *,
    in_round: bool,
    old: Plan | None = None,
) -> Plan | None:
    """What the form holds, or None while something in it is wrong."""
    form = page.form
    plan = form.attempt(lambda: PlanForm(page, in_round, target).read(who, preset, old))
    if plan and form.is_valid and (obstacle := page.view.obstacle(plan)):
        form.reject(obstacle)
    if not (plan and form.is_valid):
        return None
    if not (plan.attack or plan.evasion or plan.half or plan.destination):
        form.add(_saving(page, plan))
    return plan


def _saving(page: Page[Fight], plan: Plan) -> Node:
    leader, saved = page.view[plan.leader], to_save(plan)
    if saved in leader.saved:
        return h.p(".hint", role="status")[f"“{saved.name}” is saved on {leader.name}."]
    words = f"Save “{saved.name}” on {leader.name}"
    return buttons(page.button(words, Keep(leader.id, saved), look="quiet"))


def _screen(
    page: Page[Fight], title: str, plan: Plan | None, hands: tuple[Hand, ...], ends: list[Node]
) -> Node:
    working: Node = h.p(".hint")["The odds appear once the form is complete."]
    note = headline(hands)
    if plan and hands:
        working = odds_panel(page.view, page.actor, plan, hands)
    elif plan and needs_no_draw(page.view, plan):
        working = h.p["The next zone needs no draw."]
    elif plan:
        known = hands_as_known(page.view, Action(DRAFT, plan, in_round=bool(page.view.round)))
        note = headline(known) and f"{headline(known)}, before the Narrator's secrets"
        working = [
            h.p(".hint")["The Narrator's secrets may change this."],
            bool(known) and odds_panel(page.view, page.actor, plan, known),
        ]
    return [workbench(title, page.form.nodes, working), next_step(page.cancel(), *ends, note=note)]
