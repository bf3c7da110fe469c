"""What lies on the felt besides people: the scene's notes, checks and clocks, and a toss."""

from collections.abc import Sequence
from contextlib import suppress

from tableside.table.model.actions import Action
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.refusals import Refused
from tableside.table.model.tosses import Toss
from tableside.table.play.clue_rules import as_handout, finds
from tableside.table.play.secret_rules import ShowAnyway
from tableside.table.play.toss_rules import ClearToss, TossCard, TossDice
from tableside.web.screens.play import clocks
from tableside.web.screens.play.attention import Attention
from tableside.web.screens.play.trying import difficulty_in_words
from tableside.web.ui import html as h
from tableside.web.ui.dice import die
from tableside.web.ui.html import Node
from tableside.web.ui.notes import notes_list, written
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons

_TOSS = "the toss"
"""No clock has it as its id."""


def notes(attention: Attention) -> Node:
    page = attention.page
    if not (page.is_narrator and attention.is_calm and page.view.notes):
        return None
    return h.section(".scene-notes", aria_label="The scene's notes", tabindex=0)[
        notes_list(page.view.notes, page.ui.narrator)
    ]


def shelf(attention: Attention) -> Node:
    toss = attention.view.toss
    props = [_prop(attention, clock.id, *clocks.shown(clock)) for clock in attention.view.clocks]
    props += [_toss(attention, toss)] if toss else []
    return bool(props) and h.ul(".shelf", aria_label="Clocks and chance", tabindex=0)[props]


def checks(attention: Attention) -> Node:
    """A fight needs the room, so its checks are among the other moves."""
    cards = [_check(attention, check) for check in attention.view.checks if attention.is_calm]
    return bool(cards) and h.ul(".checks", aria_label="Prepared checks")[cards]


def in_hand(attention: Attention) -> Node:
    """The middle of the table, if a clock or the toss has been tapped."""
    page, view, held = attention.page, attention.view, attention.choice.prop
    clock = next((each for each in view.clocks if each.id == held), None)
    if clock:
        title, picture = str(clock), h.div(".clock.large")[clocks.face(clock)]
        moves = clocks.moves(clock)
    elif view.toss and held == _TOSS:
        toss = view.toss
        title, picture = f"{toss.name}: {toss.result}", None
        moves = {
            "Again": TossCard(page.moves.deck)
            if toss.card
            else TossDice(len(toss.faces), toss.sides),
            "Put away": ClearToss(),
        }
    else:
        return None
    tiles = (h.button(page.sending(each, page.url()))[h.b[words]] for words, each in moves.items())
    return h.section("#middle.middle.picking", aria_label=title)[
        picture,
        h.h3[title],
        h.div(".moves", role="group", aria_label="Moves")[tiles],
        h.div(".asides")[h.button(".quiet", attention.picking([]))["Cancel"]],
    ]


def clues(attention: Attention, actions: Sequence[Action]) -> Node:
    """What these have found, for the Narrator to read out. No other view holds a check."""
    view, shown = attention.view, {action.id for action in actions}
    found = [f for f in finds(view, attention.page.moves.attempt) if f.action in shown]
    if not found:
        return None
    check = found[0].check
    readers = "For all" if check.for_all else f"For {view.names(f.who for f in found)} alone"
    held = attention.page.game.gate(view).held_in(as_handout(check))
    caption = f"{readers}. Held back: it names someone hidden" if held else readers
    return [
        h.section(".clue", aria_label="The clue", tabindex=0)[
            h.small[caption], written(check.clue)
        ],
        bool(held) and buttons(attention.page.button("Show anyway", ShowAnyway(held[0]))),
    ]


def terms(page: AnyPage, check: ReadyCheck) -> str:
    """Such as "Sense 7 · Focal · a clue"."""
    scale = page.moves.attempt.scale(page.view)
    level = difficulty_in_words(scale, check.difficulty) if len(scale.steps) > 1 else ""
    takes = [f"{check.score} {level}"] if isinstance(scale.steps, range) else [check.score, level]
    is_found = any((it.title, it.text) == (check.name, check.clue) for it in page.view.handouts)
    clue = "found" if is_found else check.clue and "a clue"
    return " · ".join(filter(None, (*takes, check.aid, clue)))


def _check(attention: Attention, check: ReadyCheck) -> Node:
    """With someone picked it shows their odds, and a tap calls it for them."""
    page, picked = attention.page, attention.picked
    is_held = check is attention.check
    tap, odds = attention.holding(check="" if is_held else check.name), ""
    if len(picked) == 1:
        with suppress(Refused):
            move = page.moves.trying(page.moves.attempt((picked[0].id,), check))
            tap, odds = page.making(move), move.note
    return h.li[
        h.button(tap, class_=is_held and "held")[
            h.b[check.name], " ", h.small[terms(page, check)], odds and [" ", h.em[odds]]
        ]
    ]


def _toss(attention: Attention, toss: Toss) -> Node:
    if toss.card:
        rank, suit = toss.card[:-1], toss.card[-1]
        looks = ["card", suit in "♥♦" and "red"]
        pieces: list[Node] = [h.span(class_=looks)[h.b(data_suit=suit)[rank], h.i[suit]]]
    else:
        pieces = [die(range(1, toss.sides + 1), face) for face in toss.faces]
    fallen = h.span(".dealt", id=f"toss-{toss.number}-{toss.result}", aria_hidden="true")[pieces]
    inside = [h.span[h.small[toss.name], " ", h.b[toss.result]], " ", fallen]
    return _prop(attention, _TOSS, ["toss"], inside)


def _prop(attention: Attention, key: str, looks: list[str | bool], inside: Node) -> Node:
    if not attention.page.is_narrator:
        return h.li[h.div(class_=["prop", *looks])[inside]]
    is_held = attention.choice.prop == key
    tap = attention.holding(prop="" if is_held else key)
    return h.li[h.button(tap, class_=["prop", *looks, is_held and "held"])[inside]]
