"""Pieces of screen that every game uses: ledgers, odds, bars and the bar of next steps."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Literal, NamedTuple

from tableside.table.format.files import LARGEST_BACKUP
from tableside.table.model.ledger import Ledger
from tableside.table.model.outcomes import Outcome
from tableside.table.model.words import numeral, percent
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.taps import Attributes

Tone = Literal["great", "good", "near", "far", "bad", "dire"]
_READABLE_DENOMINATOR = 10**7


class Share(NamedTuple):
    label: str
    chance: Fraction
    tone: Tone


def ledger(difficulty: Ledger) -> Node:
    """Reads as `str(difficulty)` does, with the numbers picked out."""
    lines = [h.span[label, " ", h.b[amount]] for label, amount in difficulty.lines]
    if len(lines) == 1:
        return h.p(".ledger")[lines]
    total = h.strong[f"= {numeral(difficulty.value)}"]
    return h.p(".ledger")[joined(lines, ", "), " ", total]


def odds(shares: Sequence[Share], label: str = "Odds") -> Node:
    """A bar, and the same chances in words. Outcomes that cannot happen are listed too."""
    return h.div(".odds")[
        bar((share.chance, share.tone) for share in shares),
        h.ul(aria_label=label)[
            [
                h.li(class_=share.tone, title=exactly(share.chance))[
                    share.label, " ", h.b[percent(share.chance)]
                ]
                for share in shares
            ]
        ],
    ]


def exactly(chance: Fraction) -> str | None:
    if chance.denominator > _READABLE_DENOMINATOR:
        return None
    return f"Exactly {chance.numerator:,} in {chance.denominator:,}"


def bar(parts: Iterable[tuple[Fraction, str]]) -> Node:
    """SVG, as the content security policy allows no `style` attribute to set a width."""
    widths = [(100 * float(share), tone) for share, tone in parts if share]
    starts = accumulate((width for width, _ in widths), initial=0.0)
    return h.svg(".bar", aria_hidden="true")[
        [
            h.rect(class_=tone, x=f"{start:.2f}%", width=f"{width:.2f}%", height="100%")
            for start, (width, tone) in zip(starts, widths, strict=False)
        ]
    ]


def tone_of(outcome: Outcome) -> Tone:
    return "good" if outcome.favour > 0 else "bad" if outcome.favour < 0 else "near"


def menu(name: str, rows: Iterable[tuple[Node, str]]) -> Node:
    """Links and buttons, one to a line, each with a note or none."""
    lines = [h.li[control, note and h.span(".hint")[note]] for control, note in rows if control]
    return bool(lines) and h.ul(".menu-list", aria_label=name)[lines]


def verdict(text: str, tone: Tone) -> Node:
    return h.p(class_=["verdict", tone])[text]


def tag(text: str, tone: Tone | None = None) -> Node:
    return h.span(class_=["tag", tone])[text]


def buttons(*nodes: Node) -> Node:
    return h.div(".buttons")[nodes] if any(nodes) else None


def next_step(*nodes: Node, note: Node = None) -> Node:
    """What to do next, held under the thumb however far the screen scrolls."""
    if not (note or any(nodes)):
        return None
    return h.div("#next.next")[note and h.p[note], buttons(*nodes)]


def workbench(title: str, form: Node, working: Node, name: str = "Difficulty and odds") -> Node:
    """A form, with what follows from it kept live beside it."""
    return [
        h.h2[title],
        h.div(".split")[
            form, h.section("#working.felt.stack", aria_label=name)[h.h3(".unseen")[name], working]
        ],
    ]


def fold(key: str, title: Node, *nodes: Node) -> Node:
    return (
        h.details(".fold", id=key)[h.summary[title], h.div(".stack")[nodes]] if any(nodes) else None
    )


def file_picker(label: str, then: Attributes, accept: str) -> Node:
    """A button that chooses a file. The tap `then` follows, and finds it in `Tab.picked`."""
    picker = h.input(
        type="file", accept=accept, data_file=then["data-tap"], data_most=LARGEST_BACKUP
    )
    return h.label(".button.picker")[label, picker]


def spotlight(moment: object) -> dict[str, str]:
    """Attributes that scroll an element into sight whenever `moment` changes."""
    return {"data-spotlight": str(moment)}


def joined(nodes: Iterable[Node], separator: str) -> list[Node]:
    return [part for node in nodes for part in (separator, node)][1:]
