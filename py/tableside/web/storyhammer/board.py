"""A round on screen: declaring, adjusting, then the board of stages."""

from collections import Counter

from tableside.games.storyhammer.actions import Action
from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.declaring import Confirm, Declare
from tableside.games.storyhammer.difficulties import hands_of
from tableside.games.storyhammer.drawing import DrawStage, ready_to_deal
from tableside.games.storyhammer.fight import Fight, Phase, Round
from tableside.games.storyhammer.phrases import VERDICTS, verdict_on
from tableside.games.storyhammer.rounds import (
    EndStage,
    GoTo,
    SetOrder,
    StopRounds,
    next_stage,
    repeatable,
)
from tableside.games.storyhammer.sheets import Stage
from tableside.table.words import counted, listed
from tableside.web import html as h
from tableside.web.html import Node
from tableside.web.page import Page
from tableside.web.storyhammer import steps
from tableside.web.storyhammer.adjusting import adjusting
from tableside.web.storyhammer.card_table import lost, on_the_felt
from tableside.web.storyhammer.presets import ANYTHING, attack_key
from tableside.web.storyhammer.prospects import headline
from tableside.web.storyhammer.roster import LEADS_FIRST, LEADS_LAST, in_order, roster
from tableside.web.widgets import buttons, fold, ledger, next_step, spotlight, tag

MOST_NAMED = 2
HANDS_A_PAGE = 6


def board(page: Page[Fight], round_: Round) -> Node:
    draw = {Phase.DECLARE: _declaring, Phase.ADJUST: _adjusting, Phase.RESOLVE: _resolving}
    heading = f"Round {round_.number}: {round_.phase}"
    return [h.h2("#round", spotlight(heading))[heading], draw[round_.phase](page, round_)]


def _declaring(page: Page[Fight], round_: Round) -> Node:
    order = LEADS_FIRST if round_.leads_first else LEADS_LAST
    waiting = in_order(page.view.undeclared, order)
    adjust = GoTo(Phase.ADJUST)
    if page.view.is_decided and page.is_narrator:
        note = "One side is down."
        offers = [
            page.button("End the fight", StopRounds(), look="primary"),
            page.button("Adjust", adjust),
        ]
    elif waiting:
        note = f"Still to declare: {_some([character.name for character in waiting])}"
        offers = [_next_declaration(page, waiting), page.button("The rest pass", adjust)]
    else:
        note = "Everyone has declared."
        offers = [page.button("Adjust", adjust, look="primary"), _resolve(page, look="")]
    return [
        h.p(".hint")["One action each: an attack, a dodge, a dive or any other."],
        roster(page, order),
        _options(page, round_),
        next_step(*offers, note=note),
    ]


def _next_declaration(page: Page[Fight], waiting: list[Character]) -> Node:
    ours = (plan for plan in repeatable(page.view) if not any(map(page.waits_for, plan.members)))
    if again := [plan for plan in ours if page.may(Declare((plan,)))]:
        return page.button("Repeat last round", Declare(tuple(again)), look="primary")
    for character in waiting:
        if page.plays(character.id) and character.sheet and not page.waits_for(character.id):
            preset = attack_key(0) if character.sheet.attacks else ANYTHING
            label = f"Declare for {character.name}"
            return page.link(label, "declare", character.id, preset, look="primary")
    return None


def _adjusting(page: Page[Fight], round_: Round) -> Node:
    return [
        h.p(".hint")["Go faster for +1 difficulty. Go slower, or bide, for −1."],
        adjusting(page, round_),
        h.h3["Cast"],
        roster(page),
        _options(page, round_),
        next_step(
            page.button("Back to declaring", GoTo(Phase.DECLARE), look="quiet"),
            _resolve(page, look="primary"),
        ),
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
        _next_draw(page) if fight.unfinished else _stage_end(page, round_),
    ]


def _next_draw(page: Page[Fight]) -> Node:
    """Open hands come first, then the foes, then each Lead in turn."""
    fight = page.view
    unfinished = sorted(_foes_first(fight, fight.unfinished), key=lambda each: not each.is_open)
    first = unfinished[0]
    if first.is_open:
        grade = first.live_hands[0].grade if len(first.live_hands) == 1 else None
        what = (
            f"{fight.names(first.drawers)} resists"
            if first.resistance
            else fight.describe(first.plan)
        )
        note = f"{what} · {VERDICTS[grade]}" if grade else what
        return next_step(*steps.shortcuts(page, first), note=note)
    foes, everyone = (len(ready_to_deal(fight, leads_too=too)) for too in (False, True))
    offers = next(filter(any, (steps.shortcuts(page, action) for action in unfinished)), [])
    if foes and page.is_narrator:
        offers = [page.button(f"Draw for {counted(foes, 'foe')}", DrawStage(), look="primary")]
    worth_it = everyone > max(foes, 1) and not any(steps.awaited(page, a) for a in unfinished)
    draw_all = worth_it and page.button(f"Draw all {everyone}", DrawStage(True))
    waiting = _some([fight.names(action.plan.members) for action in unfinished])
    return next_step(*offers, draw_all, note=f"Still to draw: {waiting}")


def _stage_end(page: Page[Fight], round_: Round) -> Node:
    fight = page.view
    following = next_stage(fight)
    end = "End the round" if following is None else f"On to {following.label.lower()} actions"
    trauma: Counter[str] = Counter()
    for action in fight.in_stage(round_.stage):
        if action.blow and action.plan.target and not action.landed:
            trauma[fight[action.plan.target].name] += action.blow.amount
    landing = [f"{amount} to {name}" for name, amount in trauma.items() if amount]
    return next_step(
        page.button(end, EndStage(), look="primary"),
        note=f"Trauma about to land: {_some(landing)}" if landing else "",
    )


def _foes_first(fight: Fight, actions: list[Action]) -> list[Action]:
    return sorted(actions, key=lambda action: fight[action.plan.leader].is_protagonist)


def _stage(page: Page[Fight], round_: Round, stage: Stage) -> Node:
    fight = page.view
    actions = _foes_first(fight, fight.in_stage(stage))
    current = stage is round_.stage
    if current:
        # The page scrolls to the last hand that changed, but never past one that is still open.
        first_open = next((at for at, a in enumerate(actions) if a.is_open), len(actions))
        lit = {action.id for action in actions[: first_open + 1] if action.is_drawn}
        due = min(_foes_first(fight, fight.unfinished), key=lambda a: not a.is_open, default=None)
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
    return f"{words}, {action.blow.amount} trauma" if action.blow else words


def _resolve(page: Page[Fight], look: str) -> Node:
    """Difficulties that came from other phones are confirmed first."""
    if proposed := tuple(action.id for action in page.view.round_actions if not action.confirmed):
        label = f"Confirm {counted(len(proposed), 'difficulty', 'difficulties')}"
        return page.button(label, Confirm(proposed), look=look)
    return page.button("Resolve", GoTo(Phase.RESOLVE), look=look)


def _options(page: Page[Fight], round_: Round) -> Node:
    order = "Antagonists declare first" if round_.leads_first else "Leads declare first"
    return fold(
        "round-options",
        "Round options",
        buttons(
            page.link("Act outside the round", "act"),
            page.button(order, SetOrder(not round_.leads_first)),
            page.button("End the fight", StopRounds()),
        ),
    )


def _some(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{rest} more"] if rest > 1 else names)
