"""What time does to one character: Clot heals, and Hunger and Fatigue build up."""

from dataclasses import dataclass
from typing import NamedTuple

from tableside.games.storyhammer.model.vim import CLOT, Place, Use, Vim
from tableside.table.model.refusals import require

TURNS_A_MINUTE = 10
TURNS_AN_HOUR = 60 * TURNS_A_MINUTE
HUNGER, FATIGUE = Place(Use.HUNGER), Place(Use.FATIGUE)
DOUBLES_AT = 5
"""A tick takes 2 Vim once its pool holds this much."""


@dataclass(frozen=True)
class Carried:
    """The turns that count toward the next point of healing, of Hunger and of Fatigue."""

    clot: int = 0
    hunger: int = 0
    fatigue: int = 0

    def __post_init__(self) -> None:
        require(min(self.clot, self.hunger, self.fatigue) >= 0, "Time does not run backwards.")


class Spell(NamedTuple):
    """A stretch of time, and how it is spent."""

    turns: int
    dormant: bool = False
    fed: bool = False
    tended: bool = False

    def period(self, place: Place, held: int) -> int | None:
        """How many turns a place's next change takes, or None while its clock stands still."""
        if place == CLOT:
            return int(held ** (2 if self.tended else 3 if self.dormant else 4)) or None
        if self.dormant or (self.fed and place == HUNGER):
            return None
        return TURNS_AN_HOUR * (1 if place == HUNGER else 3)


def after_spell(vim: Vim, carried: Carried, max_vim: int, spell: Spell) -> tuple[Vim, Carried]:
    """Goes from one change to the next, so a year costs no more than the changes in it."""
    run = {CLOT: carried.clot if vim.clot else 0, HUNGER: carried.hunger, FATIGUE: carried.fatigue}
    left = spell.turns
    while True:
        held = vim.places
        periods = {place: spell.period(place, held.get(place, 0)) for place in run}
        waits = {place: max(n - run[place], 0) for place, n in periods.items() if n}
        step = min([left, *waits.values()])
        left -= step
        run |= {place: run[place] + step for place in waits}
        place = next((place for place, wait in waits.items() if wait == step), None)
        if place is None:
            break
        run[place] = 0
        tick = 2 if held.get(place, 0) >= DOUBLES_AT else 1
        vim = vim.plus(place, -1 if place == CLOT else min(tick, max_vim - vim.spent))
        if vim.spent == max_vim:
            break
    return vim, Carried(*run.values())
