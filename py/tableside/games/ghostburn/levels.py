"""Difficulty Levels, and what a total means against one."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum

from tableside.table.dice.handfuls import d

FACES = 10
D10 = d(FACES)
DICE = 2
SPAN = 6
"""How many totals each level's range holds."""

MARGINS = (0, 1, 6)
"""The least lead over the GM's total that is a Fade, a Success and a Cool Success."""


class Level(IntEnum):
    """A Difficulty Level, or DL. Its number is the lowest total of its range."""

    EASY = 8
    MODERATE = 14
    HARD = 20
    SEVERE = 26
    EXTREME = 32

    @property
    def label(self) -> str:
        return f"{self.name.capitalize()} ({self.value})"

    def shifted(self, levels: int) -> "Level":
        """
        >>> Level.HARD.shifted(1).label, Level.HARD.shifted(-3).label
        ('Severe (26)', 'Easy (8)')
        """
        return Level(min(max(self + SPAN * levels, Level.EASY), Level.EXTREME))


LEVELS = frozenset(Level)


class Grade(StrEnum):
    """How a roll came out."""

    GLITCH = "Glitch"
    FADE = "Fade"
    SUCCESS = "Success"
    COOL_SUCCESS = "Cool Success"
    FAILURE = "Failure"
    """Only a Basic roll simply fails."""


GRADED = (Grade.GLITCH, Grade.FADE, Grade.SUCCESS, Grade.COOL_SUCCESS)


class Mode(StrEnum):
    NORMAL = "Normal"
    UPGRADED = "Upgraded"
    DOWNGRADED = "Downgraded"
    BASIC = "Basic"

    @property
    def outcomes(self) -> tuple[Grade, ...]:
        """From worst to best."""
        return (Grade.FAILURE, Grade.SUCCESS) if self is Mode.BASIC else GRADED


def grade_at(total: int, level: Level) -> Grade:
    return GRADED[sum(total >= least for least in (level - SPAN, level, level + SPAN))]


def grade_by(margin: int) -> Grade:
    """For an opposed roll, where `margin` is the player's total less the GM's."""
    return GRADED[sum(margin >= least for least in MARGINS)]


def moved(outcome: Grade, steps: int) -> Grade:
    return GRADED[min(max(GRADED.index(outcome) + steps, 0), len(GRADED) - 1)]


def is_two_tens(dice: Sequence[int]) -> bool:
    return sum(dice) == DICE * FACES
