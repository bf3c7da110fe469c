"""Handouts: passages, clues and pictures, which the Narrator keeps until they are given out."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tableside.table.model.notes import require_text
from tableside.table.model.pictures import Picture
from tableside.table.model.refusals import require
from tableside.table.model.unchanging import Unchanging
from tableside.table.model.validation import require_id, require_short

MOST_HANDOUTS = 500


@dataclass(frozen=True, kw_only=True)
class Handout(Unchanging):
    id: str = "new"
    title: str = ""
    text: str = ""
    picture: Picture | None = None
    public: bool = False
    """The whole table has been given it."""
    on_show: bool = False
    """It is on every screen, until the Narrator puts it away."""
    readers: tuple[str, ...] = ()
    """While it is not public, the characters whose players have it."""
    finder: str = ""
    """The character who came upon it, if it is a clue."""

    def __post_init__(self) -> None:
        require_id(self.id)
        require_short(self.title, "A title")
        require_text(self.text, "A handout")
        require(self.text.strip() or self.picture, "A handout needs words or a picture.")
        require(self.public or not self.on_show, "Only what the table has can be on show.")
        require(not (self.public and self.readers), "What the table has is nobody's alone.")

    @property
    def is_given(self) -> bool:
        return self.public or bool(self.readers)

    def kept_back(self) -> "Handout":
        return Handout(id=self.id, title=self.title, text=self.text, picture=self.picture)

    def read_by(self, characters: frozenset[str]) -> "Handout | None":
        """As their player has it, with no sign of who else does."""
        if self.public:
            return self
        if not (readers := tuple(who for who in self.readers if who in characters)):
            return None
        return replace(self, readers=readers, finder=self.finder * (self.finder in readers))


def on_show(handouts: Iterable[Handout]) -> Handout | None:
    return next((each for each in handouts if each.on_show), None)


def require_handouts(handouts: tuple[Handout, ...]) -> None:
    require(len(handouts) <= MOST_HANDOUTS, f"A scene can have at most {MOST_HANDOUTS} handouts.")
    require(len({each.id for each in handouts}) == len(handouts), "Two handouts share an id.")
