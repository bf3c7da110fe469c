"""A round on screen: declaring, adjusting, then the board of stages."""

from tableside.games.storyhammer.actions import Action
from tableside.games.storyhammer.difficulties import hands_of
from tableside.games.storyhammer.fight import Fight, Phase, Round
from tableside.games.storyhammer.phrases import verdict_on
from tableside.games.storyhammer.rounds import GoTo, SetOrder, StopRounds
from tableside.games.storyhammer.sheets import Stage
from tableside.games.storyhammer.wounds import trauma_dealt
from tableside.table.words import listed
from tableside.web.games.storyhammer import steps, suggestions
from tableside.web.games.storyhammer.adjusting import adjusting
from tableside.web.games.storyhammer.card_table import lost, on_the_felt
from tableside.web.games.storyhammer.prospects import headline
from tableside.web.games.storyhammer.roster import LEADS_FIRST, LEADS_LAST, in_order, roster
from tableside.web.games.storyhammer.suggestions import foes_first
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons, fold, ledger, spotlight, tag

HANDS_A_PAGE = 6


def board(page: Page[Fight], round_: Round) -> Node:
    draw = {Phase.DECLARE: _declaring, Phase.ADJUST: _adjusting, Phase.RESOLVE: _resolving}
    heading = f"Round {round_.number}: {round_.phase}"
    return [h.h2("#round", spotlight(heading))[heading], draw[round_.phase](page, round_)]


def _declaring(page: Page[Fight], round_: Round) -> Node:
    order = LEADS_FIRST if round_.leads_first else LEADS_LAST
    return [
        h.p(".hint")["One action each: an attack, a dodge, a dive or any other."],
        roster(page, order),
        _options(page, round_),
        suggestions.declaring(page, in_order(page.view.undeclared, order)),
    ]


def _adjusting(page: Page[Fight], round_: Round) -> Node:
    return [
        h.p(".hint")["Go faster for +1 difficulty. Go slower, or bide, for −1."],
        adjusting(page, round_),
        h.h3["Cast"],
        roster(page),
        _options(page, round_),
        suggestions.adjusting(page),
    ]


def _resolving(page: Page[Fight], round_: Round) -> Node:
    fight = page.view
    biding = [action for action in fight.round_actions if action.is_biding]
    return [
        h.div(".split")[
            h.div(".stack")[
                [_stage(page, round_, stage) for stage in Stage],
                bool(biding)
                and h.p(".hint")[f"Biding: {listed(fight.names(a.plan.members) for a in biding)}"],
            ],
            h.div(".stack.sideboard.following")[h.h3["Cast"], roster(page), _options(page, round_)],
        ],
        suggestions.resolving(page, round_),
    ]


def _stage(page: Page[Fight], round_: Round, stage: Stage) -> Node:
    fight = page.view
    actions = foes_first(fight, fight.in_stage(stage))
    current = stage is round_.stage
    if current:
        # The page scrolls to the last hand that changed, but never past one that is still open.
        first_open = next((at for at, a in enumerate(actions) if a.is_open), len(actions))
        lit = {action.id for action in actions[: first_open + 1] if action.is_drawn}
        due = min(foes_first(fight, fight.unfinished), key=lambda a: not a.is_open, default=None)
        pages, shown = page.leaf(f"{stage.label} actions", actions, due, HANDS_A_PAGE)
        content: Node = [on_the_felt(page, action, lit=action.id in lit) for action in shown]
    else:
        pages, shown = page.leaf(f"{stage.label} actions", actions)
        content = h.ul(".list")[[_in_brief(page, action, stage < round_.stage) for action in shown]]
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


def _in_brief(page: Page[Fight], action: Action, past: bool) -> Node:
    fight = page.view
    title = fight.describe(action.plan)
    plan = fight.standing(action)
    if action.is_drawn:
        return h.li(".hint")[f"{title}: {_result(fight, action)}"]
    if past or plan is None:
        return h.li(".hint")[lost(title)]
    hands = hands_of(fight, action)
    return h.li(aria_label=title)[
        fold(
            f"later-{action.id}",
            [title, h.span(".hint")[fight.obstacle(plan) or headline(hands)]],
            [hand.difficulty and ledger(hand.difficulty) for hand in hands] or " ",
            buttons(*steps.corrections(page, action)),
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


def _options(page: Page[Fight], round_: Round) -> Node:
    order = "Antagonists declare first" if round_.leads_first else "Leads declare first"
    return fold(
        "round-options",
        "Round options",
        buttons(
            round_.phase is Phase.DECLARE
            and suggestions.waits_for_all(page, page.view.undeclared)
            and page.button("The rest pass", GoTo(Phase.ADJUST)),
            page.link("Act outside the round", "act"),
            page.button(order, SetOrder(not round_.leads_first)),
            page.button("End the fight", StopRounds()),
        ),
    )
