"""Playing cards, and a hand of them laid out."""

from collections.abc import Iterator, Sequence

from tableside.games.storyhammer.actions import Hand
from tableside.games.storyhammer.cards import Card
from tableside.games.storyhammer.hands import Grade
from tableside.games.storyhammer.phrases import verdict_on
from tableside.table.words import counted, numeral
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import Tone, verdict

TONES: dict[Grade, Tone] = {
    Grade.SUCCESS: "good",
    Grade.ONE_SHORT: "near",
    Grade.TWO_SHORT: "far",
    Grade.MISS: "bad",
    Grade.BOTCH: "dire",
}


def face(card: Card, *, look: str = "", raised: int = 0, suited: bool = True) -> Node:
    """`suited` is False for a card whose rank alone was tapped in."""
    spoken = card.spoken if suited else card.spoken_rank
    notes = [spoken, f"raised by {raised}" if raised else "", "counts" if look == "counts" else ""]
    return h.span(
        class_=["card", look, suited and card.is_red and "red"],
        role="img",
        aria_label=", ".join(filter(None, notes)),
    )[
        h.b[card.index],
        h.i[card.suit if suited else card.index],
        bool(raised) and h.em[f"+{raised}"],
    ]


def backs(names: Sequence[str], sizes: Sequence[int]) -> Node:
    """The cards that are about to be drawn."""
    return h.div(".piles")[
        [
            _pile(
                name if len(sizes) > 1 else "",
                h.span(".cards.waiting", role="img", aria_label=f"{counted(size, 'card')} to draw")[
                    [h.span(".card.back")] * size
                ],
            )
            for name, size in zip(names, sizes, strict=False)
        ]
    ]


def laid_out(key: str, names: Sequence[str], hand: Hand) -> Node:
    """A drawn hand: each participant's cards together, then the Perk Cards played on it."""
    if not hand.cards:
        played = h.span(".cards")[[face(card) for card in hand.perks]]
        return bool(hand.perks) and h.div(".piles")[_pile("Perk Cards", played)]
    reading = hand.reading()
    positions = iter(range(len(reading.raised)))

    def faces(cards: Sequence[Card], *, suited: bool) -> Iterator[Node]:
        for card, at in zip(cards, positions, strict=False):
            look = "counts" if at in reading.counting else ""
            yield face(card, look=look, raised=reading.raised[at], suited=suited)

    piles = [
        _pile(
            name if len(names) > 1 else "",
            h.span(".cards")[list(faces(cards, suited=not hand.real))],
        )
        for name, cards in zip(names, hand.cards, strict=False)
    ]
    if hand.perks:
        piles.append(_pile("Perk Cards", h.span(".cards")[list(faces(hand.perks, suited=True))]))
    # A new id makes a new element, which is what starts the dealing animation.
    return h.div(".piles.dealt", id=f"{key}-{''.join(hand.drawn)}")[piles]


def outcome(hand: Hand) -> Node:
    """The verdict in words, with the numbers behind it."""
    if hand.grade is None:
        return None
    words = verdict_on(hand)
    result = hand.result
    if hand.ruled:
        words += ", by the Narrator's ruling"
    elif hand.grade is Grade.BOTCH:
        words += ": nothing but Aces"
    elif result and result > 1 and hand.difficulty:
        words += f": {result} against {numeral(hand.target)}"
    return verdict(words, TONES[hand.grade])


def _pile(name: str, cards: Node) -> Node:
    return h.div(".pile")[name and h.span(".hint")[name], cards]
