"""Progress clocks: something that the table can watch draw nearer, one segment at a time."""

from dataclasses import dataclass

from tableside.table.model.facts import Clause, Common
from tableside.table.model.refusals import require, require_in
from tableside.table.model.validation import require_id, require_name

SIZES = range(2, 13)
MOST_CLOCKS = 6


@dataclass(frozen=True)
class Clock:
    id: str
    name: str
    size: int = 4
    filled: int = 0
    secret: bool = False

    def __post_init__(self) -> None:
        require_id(self.id)
        require_name(self.name, "A clock's name")
        require_in(self.size, SIZES, "A clock's size")
        require_in(self.filled, range(self.size + 1), "A clock's filled segments")

    def as_fact(self) -> Clause:
        return Common.OUT_OF(name=self.name, number=self.filled, most=self.size)

    def __str__(self) -> str:
        return self.as_fact().in_words()


def require_clocks(clocks: tuple[Clock, ...]) -> None:
    require(len(clocks) <= MOST_CLOCKS, f"A scene can have at most {MOST_CLOCKS} clocks.")
