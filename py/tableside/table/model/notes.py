"""Notes: free text on a campaign, an encounter or a character."""

from collections.abc import Iterable
from dataclasses import dataclass

from tableside.table.model.refusals import require

LONGEST_TEXT = 4000
MOST_NOTES = 30


@dataclass(frozen=True)
class Note:
    text: str
    secret: bool = True
    """For the Narrator alone."""

    def __post_init__(self) -> None:
        require(self.text.strip(), "A note cannot be empty.")
        require_text(self.text, "A note")


def require_text(text: str, what: str) -> None:
    require(len(text) <= LONGEST_TEXT, f"{what} can have at most {LONGEST_TEXT:,} letters.")


def require_notes(notes: tuple[Note, ...]) -> None:
    require(len(notes) <= MOST_NOTES, f"There can be at most {MOST_NOTES} notes.")


def for_table(notes: Iterable[Note]) -> tuple[Note, ...]:
    return tuple(note for note in notes if not note.secret)
