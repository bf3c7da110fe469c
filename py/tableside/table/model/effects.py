"""An effect: something that stays on a character, such as a poison or lying prone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from tableside.table.model.refusals import require, require_in
from tableside.table.model.validation import require_name

MOST_EFFECTS = 20
DURATIONS = range(1, 100)
HARMS = range(1000)
SHIFTS = range(-20, 21)


class Start(StrEnum):
    """What the end of the present round does to an effect."""

    EARLIER = "earlier"
    """It does its harm, and is counted down."""
    NOW = "now"
    """Nothing, since it began in this round."""
    AGAIN = "again"
    """It does its harm, but its count starts afresh from the next round."""


@dataclass(frozen=True)
class Effect:
    """A round here is whatever the game counts in: a round, a turn or a period."""

    name: str
    rounds: int | None = None
    """How many are left. With none, it lasts until it is ended by hand."""
    harm: int = 0
    condition: str = ""
    """Where its harm goes, in a game that has a choice."""
    modifier: int = 0
    """To their own draws or rolls."""
    to_attacks: int = 0
    """A modifier to attacks on them."""
    secret: bool = False
    start: Start = Start.EARLIER

    def __post_init__(self) -> None:
        require_name(self.name, "An effect's name")
        if self.condition:
            require_name(self.condition, "A condition's name")
        if self.rounds is not None:
            require_in(self.rounds, DURATIONS, "How long it lasts")
        require_in(self.harm, HARMS, "Harm")
        require_in(self.modifier, SHIFTS, "A modifier")
        require_in(self.to_attacks, SHIFTS, "A modifier")

    def is_called(self, name: str) -> bool:
        return self.name.casefold() == name.casefold()


def require_effects(effects: Sequence[Effect], whose: str) -> None:
    require(len(effects) <= MOST_EFFECTS, f"{whose} can have at most {MOST_EFFECTS} effects.")
    names = {effect.name.casefold() for effect in effects}
    require(len(names) == len(effects), f"{whose} has the same effect twice.")


def without(effects: Sequence[Effect], name: str) -> tuple[Effect, ...]:
    return tuple(effect for effect in effects if not effect.is_called(name))


def after_rounds(effects: Sequence[Effect], rounds: int) -> tuple[Effect, ...]:
    """Those that outlast so many rounds, with what is left of them."""
    return tuple(
        replace(effect, rounds=effect.rounds and effect.rounds - rounds)
        for effect in effects
        if effect.rounds is None or effect.rounds > rounds
    )


def in_sight(effects: Sequence[Effect], *, scores_shown: bool) -> tuple[Effect, ...]:
    """What the table knows. Of a foe's numbers, that is only the one in players' own ledgers."""
    return tuple(
        replace(effect, start=Start.EARLIER)
        if scores_shown
        else Effect(effect.name, effect.rounds, to_attacks=effect.to_attacks)
        for effect in effects
        if not effect.secret
    )
