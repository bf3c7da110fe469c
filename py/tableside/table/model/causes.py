"""What did someone harm, so that their fall can be told with its cause."""

from dataclasses import dataclass

from tableside.table.model.effects import Effect
from tableside.table.model.validation import require_short


@dataclass(frozen=True)
class Cause:
    what: str = ""
    """Such as "Bite" or "Poison". It is empty if nobody said."""
    by: str = ""
    """The id of whoever's it was, if anyone's."""
    secret: bool = False

    def __post_init__(self) -> None:
        require_short(self.what, "A cause")

    @classmethod
    def of(cls, effect: Effect) -> "Cause":
        return cls(effect.name, secret=effect.secret)
