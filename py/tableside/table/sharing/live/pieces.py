"""Sending a text that is too long for one message.

A phone asks for each piece once it has the one before. So a slow phone is never flooded, a lost
piece costs only itself, and a move waits behind one piece at most.
"""

from dataclasses import dataclass

LONGEST_PIECE = 100_000


@dataclass(frozen=True)
class Piece:
    whole: str
    """A name that no other text will have."""
    number: int
    count: int


def cut(whole: str, text: str, *, after: Piece | None) -> tuple[Piece | None, str]:
    """What to send a phone that has gathered as far as `after`. A short text goes as it is."""
    starts = range(0, len(text), LONGEST_PIECE)
    if len(starts) <= 1:
        return None, text
    number = (after.number + 1) % len(starts) if after and after.whole == whole else 0
    start = starts[number]
    return Piece(whole, number, len(starts)), text[start : start + LONGEST_PIECE]


class Gathering:
    """The pieces that a phone has of one text."""

    def __init__(self) -> None:
        self.last: Piece | None = None
        self._texts: list[str] = []

    def add(self, piece: Piece | None, text: str) -> str:
        """The whole text, if this completes it. A piece that comes out of turn is dropped."""
        is_begun = piece and self.last and piece.whole == self.last.whole
        if piece and piece.number != (len(self._texts) if is_begun else 0):
            return ""
        texts = [*self._texts, text] if is_begun else [text]
        if piece and len(texts) < piece.count:
            self.last, self._texts = piece, texts
            return ""
        self.last, self._texts = None, []
        return "".join(texts)
