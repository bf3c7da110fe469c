"""A round on screen: declaring, adjusting, then the board of stages."""

from tableside.games.storyhammer.actions import Action
from tableside.games.storyhammer.difficulties import hands_of
from tableside.games.storyhammer.fight import Fight, Phase, Round
from tableside.games.storyhammer.forecasts import headline
from tableside.games.storyhammer.phrases import verdict_on
from tableside.games.storyhammer.sheets import Stage
from tableside.games.storyhammer.wounds import trauma_dealt
from tableside.table.words import listed
from tableside.web.games.storyhammer.action_panel import action_panel, choices, declared, lost
from tableside.web.games.storyhammer.roster import roster
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import fold, ledger, spotlight, tag

HANDS_A_PAGE = 6


def board(page: Page[Fight], round_: Round) -> Node:
    fight, heading = page.view, f"Round {round_.number}: {round_.phase}"
    actions: Node = None
    if round_.phase is Phase.ADJUST:
        # Whoever declared last adjusts first.
        order = fight.foes_first(fight.round_actions)[:: 1 if round_.leads_first else -1]
        pages, shown = page.leaf("actions", order)
        actions = [pages, h.ul(".grid")[[_adjusting(page, action) for action in shown]]]
    elif round_.phase is Phase.RESOLVE:
        biding = [fight.names(a.plan.members) for a in fight.round_actions if a.is_biding]
        stages = [_stage(page, round_, stage) for stage in Stage]
        actions = [stages, bool(biding) and h.p(".hint")[f"Biding: {listed(biding)}"]]
    return [h.h2("#round", spotlight(heading))[heading], actions, roster(page)]


def _adjusting(page: Page[Fight], action: Action) -> Node:
    title = page.view.describe(action.plan)
    return h.li(".panel.stack.tight", id=f"adjust-{action.id}", aria_label=title)[
        declared(page, action)
    ]


def _stage(page: Page[Fight], round_: Round, stage: Stage) -> Node:
    fight = page.view
    actions = fight.foes_first(fight.in_stage(stage))
    current = stage is round_.stage
    if current:
        # The page scrolls to the last hand that changed, but never past one that is still open.
        first_open = next((at for at, a in enumerate(actions) if a.is_open), len(actions))
        lit = {action.id for action in actions[: first_open + 1] if action.is_drawn}
        due = min(fight.foes_first(fight.unfinished), key=lambda a: not a.is_open, default=None)
        pages, shown = page.leaf(f"{stage.label} actions", actions, due, HANDS_A_PAGE)
        content: Node = [action_panel(page, action, lit=action.id in lit) for action in shown]
    else:
        pages, shown = page.leaf(f"{stage.label} actions", actions)
        content = h.ul(".list")[[_in_brief(page, action) for action in shown]]
    attention = spotlight(f"{round_.number} {stage}") if current else {}
    return h.section(
        class_=["stage stack tight", current and "current"],
        id=f"stage-{stage}",
        aria_label=stage.label,
    )[
        h.h3(attention)[
            stage.label, " ", current and tag("Now", "great"), not actions and tag("Empty")
        ],
        pages,
        bool(actions) and content,
    ]


def _in_brief(page: Page[Fight], action: Action) -> Node:
    fight = page.view
    title = fight.describe(action.plan)
    plan = fight.standing(action)
    if action.is_drawn:
        return h.li(".hint")[f"{title}: {_result(fight, action)}"]
    if plan is None:
        return h.li(".hint")[lost(title)]
    hands = hands_of(fight, action)
    return h.li(aria_label=title)[
        fold(
            f"later-{action.id}",
            [title, h.span(".hint")[fight.obstacle(plan) or headline(hands)]],
            [hand.difficulty and ledger(hand.difficulty) for hand in hands] or " ",
            choices(page, action),
        )
    ]


def _result(fight: Fight, action: Action) -> str:
    if action.plan.is_contest:
        winner = action.winner
        return (
            "stalemate"
            if winner is None
            else f"won by {fight.names(action.plan.sides[winner].members)}"
        )
    words = "Partial" if action.partial is not None else verdict_on(action.hands[0])
    return f"{words}, {trauma_dealt(fight, action)} trauma" if action.blow else words
