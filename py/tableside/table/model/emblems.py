"""What a character can choose for their token."""

from enum import StrEnum, auto


class Emblem(StrEnum):
    SWORD = auto()
    SHIELD = auto()
    BOW = auto()
    FLAME = auto()
    STAR = auto()
    MOON = auto()
    LEAF = auto()
    CROWN = auto()
    SKULL = auto()
    PAW = auto()
    ANCHOR = auto()
    BOLT = auto()


class Colour(StrEnum):
    RED = auto()
    ORANGE = auto()
    GOLD = auto()
    GREEN = auto()
    TEAL = auto()
    BLUE = auto()
    VIOLET = auto()
    PINK = auto()
