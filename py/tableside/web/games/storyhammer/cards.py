"""Playing cards, and a hand of them laid out."""

from tableside.games.storyhammer.model.actions import Hand
from tableside.games.storyhammer.model.cards import ACE, Card
from tableside.web.ui import html as h
from tableside.web.ui.game_table import pile
from tableside.web.ui.html import Node


def face(card: Card, *, look: str = "", raised: int = 0, suited: bool = True) -> Node:
    """`suited` is False for a card whose rank alone was tapped in."""
    spoken = card.spoken if suited else card.spoken_rank
    notes = [spoken, f"raised by {raised}" if raised else "", "counts" if look == "counts" else ""]
    return h.span(
        class_=["card", look, suited and card.is_red and "red"],
        role="img",
        aria_label=", ".join(filter(None, notes)),
    )[
        h.b(data_suit=suited and card.suit)[card.index],
        h.i[card.suit if suited else card.index],
        bool(raised) and h.em[f"+{raised}"],
    ]


def laid_out(key: str, caption: str, hand: Hand) -> Node:
    """A hand face down, or as it fell, with the Perk Cards that have been played on it."""
    if hand.call:
        called = h.span(".card.called")[h.b["A" if hand.call.result == ACE else hand.call.result]]
        return pile(caption, [called, *map(face, hand.perks)])
    if not hand.cards:
        return pile(caption, [h.span(".card.back")] * (sum(hand.sizes) or (not hand.grade)))
    reading = hand.reading()
    faces = (
        face(
            card,
            look="counts" if at in reading.counting else "",
            raised=reading.raised[at],
            suited=at >= len(hand.drawn) or not hand.real,
        )
        for at, card in enumerate((*hand.drawn, *hand.perks))
    )
    return pile(caption, faces, dealt=f"{key}-{''.join(hand.drawn)}")
