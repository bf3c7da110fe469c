"""The table as a whole, and the bar under it."""

from typing import Any

from tableside.table.model.words import listed_briefly
from tableside.table.play.moves import Move, Rank
from tableside.web.screens.journal.handouts import on_the_felt
from tableside.web.screens.play import props
from tableside.web.screens.play.attention import Attention
from tableside.web.screens.play.index_cards import index_cards
from tableside.web.screens.play.middle import middle, strip
from tableside.web.screens.play.tokens import side
from tableside.web.ui import html as h
from tableside.web.ui.game_table import GameTable
from tableside.web.ui.html import Node
from tableside.web.ui.icons import icon
from tableside.web.ui.page import AnyPage


def play(page: AnyPage) -> Node:
    if not page.view.cast:
        from tableside.web.screens.cast.cast_list import empty_cast  # It brings in every form.

        return empty_cast(page)
    attention = Attention(page)
    offers = _offers(attention)
    return h.div(class_=["card-table", page.is_watching and "watched"], id="table")[
        _track(attention.table),
        h.div(class_=["felt", bool(page.view.zones) and "zoned", attention.is_calm and "calm"])[
            attention.is_calm and on_the_felt(page),
            props.notes(attention),
            [index_cards(attention), props.shelf(attention)]
            if page.view.zones
            else [
                h.div(".far-row")[side(attention, party=False), props.shelf(attention)],
                side(attention, party=True),
            ],
            props.checks(attention),
            middle(attention, offers),
            strip(attention),
        ],
        _bar(attention, offers),
    ]


def _track(table: GameTable[Any]) -> Node:
    track = table.track()
    if not track.title:
        return h.h2(".unseen")["Card table"]
    names = enumerate(map(table.briefly, track.steps))
    steps = [h.li(aria_current=at == track.now and "step")[name] for at, name in names]
    return h.div(".track")[h.h2[track.title], bool(steps) and h.ol(aria_label="Steps")[steps]]


def _offers(attention: Attention) -> list[Move]:
    """The likeliest next step, and perhaps one other way to take it."""
    steps = attention.steps
    if attention.choice.guided and (usual := _usual(attention)):
        steps = [usual._replace(rank=step.rank) if step.aim else step for step in steps]
    if not steps:
        return []
    first, *rest = (_taken_up(attention, step) for step in steps)
    others = (m for m in rest if m.action in ("", first.action) and m.words != first.words)
    return [first, *others][:2]


def _taken_up(attention: Attention, step: Move) -> Move:
    """Once its character is picked, a step that picks them gives way to a move of theirs."""
    if [each.id for each in attention.picked] != [step.picks]:
        return step
    usual = _usual(attention)
    return (
        usual._replace(rank=step.rank) if usual else step._replace(picks="", note="the full form")
    )


def _usual(attention: Attention) -> Move | None:
    """The chosen move at its usual target. With none in reach, the suggested change of zone."""
    moves, view = attention.page.moves, attention.view
    for move in (attention.aim, next((step for step in attention.steps if step.aim), None)):
        if move and move.aim and move.aim.usual and move.aim.at_zone:
            return moves.headed(move, view.zone(move.aim.usual))
        if move and move.aim and move.aim.usual and move is attention.aim:
            return moves.aimed(move, view[move.aim.usual])
    return None


def _bar(attention: Attention, offers: list[Move]) -> Node:
    page = attention.page
    is_due = bool(offers) and offers[0].rank is Rank.DUE
    waiting = "" if is_due else _waiting(attention)
    warning = attention.table.briefly(attention.table.warning())
    more = not page.is_watching and (page.is_narrator or any(page.moves.of_table()))
    buttons = [
        _offer(attention, move, "primary" if move is offers[0] and not waiting else "")
        for move in reversed(offers)
    ]
    return h.div("#next.next")[
        warning and h.p(".warning", role="status")[warning],
        h.div(".buttons")[
            more and page.link(icon("more"), "more", look="quiet", name="More moves"),
            waiting and h.p(role="status")[attention.table.briefly(waiting)],
            not (waiting or is_due or (attention.picked and offers[1:])) and _everyone(attention),
            buttons[-1:] if waiting else buttons,
        ],
    ]


def _everyone(attention: Attention) -> Node:
    page = attention.page
    if not (page.is_narrator and attention.is_calm and page.view.protagonists[1:]):
        return None
    tap = attention.holding(everyone=not attention.choice.everyone)
    return h.button(tap)[h.span[f"Everyone {page.moves.attempt.verb}"]]


def _offer(attention: Attention, move: Move, look: str) -> Node:
    if move.picks:
        tap = attention.holding(picked=[move.picks])
    elif move.aim and not attention.choice.guided:
        tap = attention.holding(guided=True)
    else:
        tap = attention.page.making(move, ends=not attention.choice.guided)
    words, note = map(attention.table.briefly, (move.words, move.note))
    label = [h.span[words], note and [" ", h.small[note]]]
    return h.button(tap, class_=[look, move.final and "final"])[label]


def _waiting(attention: Attention) -> str:
    page = attention.page
    if awaited := page.moves.awaited():
        return f"Waiting for {listed_briefly([page.view[who].name for who in awaited])}."
    is_busy = attention.table.track().steps or any(not a.is_over for a in page.view.actions)
    waits = is_busy and not (page.actor.decides or attention.steps)
    return f"Waiting for the {page.ui.narrator}." if waits or page.is_watching else ""
