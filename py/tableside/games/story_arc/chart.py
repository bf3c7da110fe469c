"""The success chart. We have not seen the game's own, so the Narrator types it in."""

from tableside.games.story_arc.phrases import Said
from tableside.games.story_arc.pools import DEGREES
from tableside.table.model.facts import Clause, Word
from tableside.table.model.ledger import Term
from tableside.table.model.refusals import require, require_in
from tableside.table.model.validation import require_name
from tableside.table.model.words import counted

Chart = tuple[Term, ...]
"""Each label, with the fewest degrees that earn it."""


def require_chart(chart: Chart) -> None:
    taken = set()
    for line in chart:
        require_name(line.label, "A label")
        require_in(line.amount, DEGREES, line.label)
        require(line.amount not in taken, f"The chart has two labels for {worded(line.amount)}.")
        taken.add(line.amount)


def label(chart: Chart, degrees: int) -> str:
    """A label holds until the next one, except that a failure's never describes a success."""
    lowest = min(degrees, 1)
    reached = {line.amount: line.label for line in chart if lowest <= line.amount <= degrees}
    return reached[max(reached)] if reached else ""


def reading(chart: Chart, degrees: int) -> Clause:
    """
    >>> reading((), 0).in_words(), reading((Term("Superb", 3),), 4).in_words()
    ('0 degrees: Failure', '4 degrees: Superb')
    """
    plain = Word("Success" if degrees else "Failure")
    return Said.DEGREES(degrees=degrees, label=label(chart, degrees) or plain)


def worded(degrees: int) -> str:
    return counted(degrees, "degree")
