"""How far an attack reaches, in zones."""

from enum import StrEnum


class Range(StrEnum):
    IMMEDIATE = "Immediate"
    CLOSE = "Close"
    MID = "Mid"
    LONG = "Long"
    X_LONG = "X Long"

    @property
    def steps(self) -> range:
        """How many zones away a target at this range is."""
        return _STEPS[self]

    @property
    def label(self) -> str:
        first, last = self.steps[0], self.steps[-1]
        away = f"{first} to {last} zones" if last > first else "the next zone"
        return f"{self}: {away if last else 'the same zone'}"


_STEPS = dict(
    zip(Range, (range(1), range(1, 2), range(2, 4), range(4, 8), range(8, 16)), strict=True)
)


def out_of_range(steps: int | None, least: Range | None, greatest: Range | None) -> str:
    """Why a target so many zones away cannot be reached, if not. With None, no way leads there.

    >>> [out_of_range(steps, Range.MID, Range.MID) for steps in (1, 2, 3, 4, None)]
    ['too near', '', '', 'too far', 'cut off']
    """
    if steps is None:
        return "cut off" if least or greatest else ""
    if greatest and steps > greatest.steps[-1]:
        return "too far"
    return "too near" if least and steps < least.steps[0] else ""
