"""What one phone asks for by name: a picture, or its own journal of clues and handouts.

A parcel is sealed for that phone alone and is never part of a bundle, so no other receives even
its ciphertext. It goes a piece at a time, when no move is waiting to.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf

from tableside.table.format import formats
from tableside.table.log.journal import Clipping
from tableside.table.model.refusals import Refused
from tableside.table.sharing import links
from tableside.table.sharing.live import messages, pieces
from tableside.table.sharing.live.pieces import Gathering, Piece

MARK = "parcel "
"""How `static/js/live/outbox.js` tells one from an update."""
NO_JOURNAL = "0" * len(formats.unique_name())
"""As long as any other name, so that a letter's length tells nobody who has a secret."""
FIRST_RETRY = 4.0
ASK_AGAIN_AFTER = 60.0
"""Seconds. The Narrator may have come by a picture that they lacked."""


@dataclass(frozen=True)
class _Label:
    name: str
    piece: Piece | None = None


@dataclass(frozen=True)
class Journal:
    """One phone's, ready to send."""

    clippings: tuple[Clipping, ...] = ()
    name: str = NO_JOURNAL
    packed: str = ""

    def holding(self, clippings: tuple[Clipping, ...]) -> "Journal":
        if clippings == self.clippings:
            return self
        newest = clippings
        # More than a phone would unpack is some hundreds of full pages. The oldest are left out.
        while not (packed := messages.pack_view(formats.document(journal=formats.plain(newest)))):
            newest = newest[: len(newest) * 3 // 4]
        return Journal(clippings, formats.unique_name(), packed) if clippings else Journal()


def unpack_journal(packed: str) -> tuple[Clipping, ...]:
    return formats.typed(links.unpack(packed).get("journal"), tuple[Clipping, ...])


def answer(wanted: Piece, whole: str) -> str:
    """With no text, it says that there is no such thing for this phone, whatever the reason."""
    piece, text = pieces.cut(wanted.whole, whole, after=wanted)
    return f"{MARK}{formats.write(formats.plain(_Label(wanted.whole, piece)))}\n{text}"


class Collector:
    """A guest's end, which gathers one parcel at a time."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._name = ""
        self._gathering = Gathering()
        self._ask_at, self._patience = -inf, FIRST_RETRY
        self._answered: dict[str, float] = {}

    def due(self, wanted: Sequence[str]) -> Piece | None:
        """What to ask for now, if anything: the first that is wanted, and how far it has come."""
        now = self._clock()
        lately = (n for n, at in self._answered.items() if now - at < ASK_AGAIN_AFTER)
        self._answered = {name: self._answered[name] for name in lately if name in wanted}
        fresh = (name for name in wanted if name not in self._answered)
        if (name := next(fresh, "")) != self._name:
            self._name, self._gathering = name, Gathering()
            self._ask_at, self._patience = -inf, FIRST_RETRY
        if not name or now < self._ask_at:
            return None
        self._ask_at = now + self._patience
        self._patience = min(2 * self._patience, ASK_AGAIN_AFTER)
        return self._gathering.last or Piece(name, -1, 0)

    def receive(self, message: str) -> tuple[str, str] | None:
        """A parcel's name and its whole text, if this completes one."""
        head, _, text = message.removeprefix(MARK).partition("\n")
        try:
            label = formats.typed(formats.parse(head), _Label)
        except Refused:
            return None
        if label.name != self._name:
            return None
        had = self._gathering.last
        whole = self._gathering.add(label.piece, text)
        if self._gathering.last != had:
            self._ask_at, self._patience = -inf, FIRST_RETRY
        if whole or not text:
            self._answered[label.name], self._name = self._clock(), ""
        return (label.name, whole) if whole else None
