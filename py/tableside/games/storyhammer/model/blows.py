"""The arithmetic of trauma."""

from dataclasses import dataclass
from enum import StrEnum
from typing import final

from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.sheets import Attack, Sheet, require_condition
from tableside.games.storyhammer.model.vim import Vim
from tableside.table.model.effects import Effect
from tableside.table.model.refusals import require

UNLISTED_SHARES = {Grade.ONE_SHORT: 50, Grade.TWO_SHORT: 25}
"""What the Narrator may allow of the full figure, for a near miss that the attack does not list."""


@dataclass(frozen=True)
class Workings:
    """The figures that make up a trauma. All but `max_vim` are whole percentages."""

    max_vim: int
    percent: int
    vulnerability: int
    taken: int
    share: int = 100

    @property
    def base(self) -> int:
        return self.max_vim * self.percent * self.share // 100**2

    @property
    def modified(self) -> int:
        return self.base * self.vulnerability // 100

    @property
    def suffered(self) -> int:
        return self.modified * self.taken // 100


class Wound(StrEnum):
    """What a blow does to its target. Unlike its amount, this is never a secret."""

    NONE = "none"
    HURT = "hurt"
    FELLED = "felled"
    KILLED = "killed"


@final
@dataclass(frozen=True)
class Blow:
    """Trauma that lands when its stage ends."""

    amount: int
    condition: str = ""
    workings: Workings | None = None
    """None where they are secret."""
    vim_before: Vim | None = None
    """The target's Vim as the blow found it, so that a ruling can take the blow back."""
    spared: int = 0
    """What did not land, since trauma to a condition leaves 1 Vim in Life Support."""
    effects_before: tuple[Effect, ...] = ()
    """The effect, if any, whose place was taken by the one that the attack carries."""

    def __post_init__(self) -> None:
        require(self.amount >= 0, "Trauma cannot be below 0.")
        require_condition(self.condition)


def trauma(max_vim: int, percent: int, vulnerability: int, taken: int) -> int:
    """The trauma suffered, rounding down after each of the three whole percentages.

    It can exceed the Vim that the target has left, which is Overkill.

    >>> trauma(max_vim=32, percent=50, vulnerability=100, taken=75)
    12
    >>> trauma(max_vim=9, percent=50, vulnerability=150, taken=90)  # 4, then 6, then 5
    5
    """
    if min(max_vim, percent, vulnerability, taken) < 0:
        raise ValueError("Max Vim and the percentages cannot be negative.")
    return Workings(max_vim, percent, vulnerability, taken).suffered


def listed_percent(attack: Attack, grade: Grade) -> int | None:
    return {
        Grade.SUCCESS: attack.percent,
        Grade.ONE_SHORT: attack.one_short,
        Grade.TWO_SHORT: attack.two_short,
    }.get(grade)


def workings(attack: Attack, hit: Grade, target: Sheet, resisted: Grade) -> Workings:
    """For an attack that landed, with a full success or a near miss."""
    armor = target.armor_against(attack.kind)
    taken = {
        Grade.SUCCESS: armor.success,
        Grade.ONE_SHORT: armor.one_short,
        Grade.TWO_SHORT: armor.two_short,
    }.get(resisted, 100)
    listed = listed_percent(attack, hit)
    percent, share = (attack.percent, UNLISTED_SHARES[hit]) if listed is None else (listed, 100)
    return Workings(target.max_vim, percent, target.vulnerability(attack.subtype), taken, share)
