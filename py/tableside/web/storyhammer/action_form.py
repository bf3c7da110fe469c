"""The screens that build an action, with its ledger and odds kept live beneath the form."""

from dataclasses import replace

import htpy as h
from htpy import Node

from tableside.games.storyhammer.actions import Action, Hand
from tableside.games.storyhammer.declaring import Act, Amend, Declare
from tableside.games.storyhammer.difficulties import hands_of
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.plans import Plan
from tableside.games.storyhammer.sheets import Deck
from tableside.web.page import Page
from tableside.web.storyhammer.plan_form import PlanForm
from tableside.web.storyhammer.prospects import headline, prospects
from tableside.web.widgets import next_step

_PREVIEW = "preview"


def act(page: Page[Fight], who: str = "", preset: str = "") -> Node:
    plan = page.form.attempt(lambda: PlanForm(page, in_round=False).read(who, preset))
    hands = hands_of(page.view, Action(_PREVIEW, plan)) if plan else ()
    drawn, undrawn = (plan and Act(plan, draw) for draw in (True, False))
    if page.actor.remote:
        ends = [page.submit("Ask the Narrator", undrawn)]
    elif plan and not hands:
        ends = [page.submit("See the odds", undrawn)]
    else:
        real = bool(plan) and uses_real_cards(page.view, plan.members if plan else ())
        ends = [
            page.submit("Real cards", undrawn, "cards", look="primary" if real else ""),
            page.submit("Draw", drawn, look="" if real else "primary"),
        ]
    return _screen(page, "Build an action", plan, hands, ends)


def declare(page: Page[Fight], who: str = "", preset: str = "") -> Node:
    plan = page.form.attempt(lambda: PlanForm(page, in_round=True).read(who, preset))
    hands = hands_of(page.view, Action(_PREVIEW, plan, in_round=True)) if plan else ()
    command = plan and Declare((plan, *_also_declared(page, plan)))
    return _screen(page, "Declare an action", plan, hands, [page.submit("Declare", command)])


def amend(page: Page[Fight], action_id: str) -> Node:
    page.require_narrator()
    action = page.view.action(action_id)
    form = PlanForm(page, action.in_round)
    plan = page.form.attempt(lambda: form.read(action.plan.leader, old=action.plan))
    hands = hands_of(page.view, action.replanned(plan)) if plan and not action.is_drawn else ()
    end = page.submit("Save", plan and Amend(action_id, plan))
    return _screen(page, "Change the action", plan, hands, [end])


def uses_real_cards(fight: Fight, members: tuple[str, ...]) -> bool:
    return any(fight[who].deck is not Deck.DEALT for who in members)


def _also_declared(page: Page[Fight], plan: Plan) -> list[Plan]:
    """The same single action, for others on the same side who are able to take it."""
    fight, (side, *_) = page.view, plan.sides
    if len(plan.members) > 1 or not page.is_narrator:
        return []
    leader = fight[plan.leader]
    twins = {
        c.id: replace(plan, sides=(replace(side, efforts=(replace(side.efforts[0], who=c.id),)),))
        for c in fight.undeclared
        if c.role is leader.role and c.id not in plan.involved
    }
    able = {who: fight[who].name for who, twin in twins.items() if not fight.obstacle(twin)}
    if not able or leader.is_protagonist:
        return []
    everyone = len(able) > 1 and page.form.toggle("all", f"Same for the {len(able)} others who can")
    also = able if everyone else page.form.choices("also", "Same action for", able)
    return [twins[who] for who in also]


def _screen(
    page: Page[Fight], title: str, plan: Plan | None, hands: tuple[Hand, ...], ends: list[Node]
) -> Node:
    working: Node = h.p(".hint")["The odds appear once the form is complete."]
    note = ""
    if plan and page.form.is_valid:
        secret = h.p(".hint")["This depends on the Narrator's secrets. Go on to see the odds."]
        working, note = prospects(page, plan, hands) if hands else secret, headline(hands)
    return [
        h.h2[title],
        h.div(".split")[
            page.form.nodes,
            h.section("#working.felt.stack", aria_label="Difficulty and odds")[working],
        ],
        next_step(page.cancel(), *ends, note=note),
    ]
