"""What phones say to each other. The layer below encrypts it, and vouches for who said it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import TypeVar

from tableside.table.format import formats
from tableside.table.format.formats import Document
from tableside.table.log.entries import Line, Mark
from tableside.table.log.recaps import marked_since
from tableside.table.model.refusals import Refused, require
from tableside.table.model.validation import require_id
from tableside.table.sharing import links
from tableside.table.sharing.live.pieces import Piece

PROTOCOL = 4
"""Goes up whenever the messages or the saved format change."""
LONGEST_REQUEST = 30_000
LOG_LINES = 60
_MOST_SEARCHED = 100
LOG_IS_CUT = Line("Most earlier lines are only on the phone that runs the table.")
UNCHALLENGED = "none"
"""The challenge in an update to a phone that has not yet spoken in this epoch."""
BEAT_EVERY = 4.0
PING_EVERY = 10.0
SILENT_AFTER = 24.0
"""Seconds, which allow for a lost ping."""

M = TypeVar("M")


class OtherProtocol(Refused):
    def __init__(self, theirs: int) -> None:
        self.theirs = theirs
        super().__init__(f"The other phone speaks version {theirs}.")


class TableState(StrEnum):
    OPEN = "open"
    AWAY = "away"
    FULL = "full"
    TOO_LARGE = "too large"
    SHUT = "shut"
    CLOSED = "closed"
    REMOVED = "removed"

    @property
    def is_final(self) -> bool:
        """Such a state is never taken back, so it is believed however late it arrives."""
        return self in (TableState.CLOSED, TableState.REMOVED)


@dataclass(frozen=True)
class Wish:
    """Something that only the Narrator can grant. With no `character`, it is for a seat.

    With no `seat` either, it takes back the wish that had its id.
    """

    id: str
    seat: str = ""
    character: str = ""
    """As JSON: what its player would change about the one in `seat`, or else a new one."""

    def __post_init__(self) -> None:
        require_id(self.id)


@dataclass(frozen=True)
class PendingRequest:
    """One thing that a phone wants done. It is sent again and again until it is answered."""

    id: str
    command: str = ""
    take: str = ""
    leave: str = ""
    withdrawn: bool = False
    """Its sender has thought better of it, and asks only whether that came too late."""
    wish: Wish | None = None

    def __post_init__(self) -> None:
        require_id(self.id)


@dataclass(frozen=True)
class Request:
    """From a phone. With no pending request, it is a ping."""

    challenge: str
    epoch: str
    count: int
    view_number: int
    """The number of the view that the phone holds."""
    pending: PendingRequest | None = None
    routine: bool = False
    """It only says that the phone is still here, and needs no reply."""
    piece: Piece | None = None
    """The last that it has of a view that is still coming."""
    wanted: Piece | None = None
    """A parcel that it asks for, and the last piece that it has of that."""

    def __post_init__(self) -> None:
        require_id(self.challenge)


@dataclass(frozen=True)
class Answer:
    pending: str
    refusal: str = ""


@dataclass(frozen=True)
class Update:
    """From the Narrator, to one phone."""

    challenge: str
    epoch: str
    count: int
    state: TableState
    heard: int = 0
    """The highest count heard from that phone, which a reloaded one carries on from."""
    mine: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()
    view_number: int = 0
    answer: Answer | None = None
    number: int = 0
    """What that phone is called at the table."""
    verdict: Answer | None = None
    """On its last wish."""
    piece: Piece | None = None
    """Which part of the view comes with this, if it is not the whole."""
    journal: str = ""
    """The name of the parcel that holds what this phone may read again, or may alone."""


def write(message: Request | Update | None, packed: str = "") -> str:
    """A view has a line of its own, so that the layer below can send one copy for all phones."""
    text = formats.write({"protocol": PROTOCOL, "message": formats.plain(message)})
    return f"{text}\n{packed}" if packed else text


def last_word(state: TableState) -> str:
    return write(Update(UNCHALLENGED, epoch="", count=0, state=state))


def read(text: str, kind: type[M]) -> M:
    """Every version of the protocol keeps the `protocol` key, so that each can name the other."""
    data = formats.parse(text)
    require(isinstance(data, dict), "That is not a message.")
    if (theirs := formats.typed(data.get("protocol"), int)) != PROTOCOL:
        raise OtherProtocol(theirs)
    return formats.typed(data.get("message"), kind)


def view_with_log(view: Document, lines: Iterable[Line]) -> Document:
    """The newest lines, and whatever else a phone needs to tell what the last round changed."""
    lines = iter(lines)
    shown = list(islice(lines, LOG_LINES))
    if older := list(islice(lines, _MOST_SEARCHED)):
        headings = 2 - sum(line.mark is Mark.HEADING and not line.undone for line in shown)
        shown.append(LOG_IS_CUT)
        shown += marked_since(older, headings) if headings > 0 else ()
    return view | {
        "log": [line.text for line in shown],
        "undone": [at for at, line in enumerate(shown) if line.undone],
        "marks": {str(at): line.mark for at, line in enumerate(shown) if line.mark},
        "headings": {str(at): line.heading for at, line in enumerate(shown) if line.heading},
        "who": {str(at): line.who for at, line in enumerate(shown) if line.who},
    }


def pack_view(view: Document) -> str:
    """Nothing, if it is more than a phone would unpack."""
    if len(formats.write(view).encode()) > links.LARGEST_INFLATED:
        return ""
    packed = links.pack(view)
    return packed if len(packed) <= links.LARGEST_INFLATED else ""


def unpack_view(packed: str) -> tuple[Document, list[Line]]:
    view = links.unpack(packed)
    undone = formats.typed(view.get("undone"), tuple[int, ...])
    marks = formats.typed(view.get("marks"), dict[str, Mark])
    texts = formats.typed(view.get("log"), tuple[str, ...])
    headings = formats.typed(view.get("headings"), dict[str, str])
    who = formats.typed(view.get("who", {}), dict[str, str])
    return view, [
        Line(
            text, at in undone, marks.get(str(at)), headings.get(str(at), ""), who.get(str(at), "")
        )
        for at, text in enumerate(texts)
    ]
