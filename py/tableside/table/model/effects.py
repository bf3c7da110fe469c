"""An effect: something that stays on a character, such as a poison or lying prone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import inf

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
    """How many are left. With none, it lasts until a rest, or until it is ended by hand."""
    harm: int = 0
    condition: str = ""
    """Where its harm goes, in a game that has a choice."""
    modifier: int = 0
    """To their own draws or rolls."""
    to_attacks: int = 0
    """A modifier to attacks on them."""
    secret: bool = False
    start: Start = Start.EARLIER
    until_rest: bool = False

    def __post_init__(self) -> None:
        require_name(self.name, "An effect's name")
        if self.condition:
            require_name(self.condition, "A condition's name")
        if self.rounds is not None:
            require_in(self.rounds, DURATIONS, "How long it lasts")
            require(not self.until_rest, "An effect has a count or lasts until a rest, not both.")
        require_in(self.harm, HARMS, "Harm")
        require_in(self.modifier, SHIFTS, "A modifier")
        require_in(self.to_attacks, SHIFTS, "A modifier")

    @property
    def key(self) -> tuple[str, bool]:
        """Two with one key are the same effect. A secret one is never the same as an open one."""
        return self.name.casefold(), self.secret

    @property
    def in_brief(self) -> str:
        """Such as "Poison (3 left)"."""
        notes = [f"{self.rounds} left"] * bool(self.rounds) + ["secret"] * self.secret
        return f"{self.name} ({', '.join(notes)})" if notes else self.name

    @property
    def harm_to_come(self) -> int:
        """All that it will do before its count runs out, with the present round's."""
        return self.harm * (self.rounds + (self.start is Start.AGAIN)) if self.rounds else 0


def require_effects(effects: Sequence[Effect], whose: str) -> None:
    require(len(effects) <= MOST_EFFECTS, f"{whose} can have at most {MOST_EFFECTS} effects.")
    keys = {effect.key for effect in effects}
    require(len(keys) == len(effects), f"{whose} has the same effect twice.")


def same_as(effects: Sequence[Effect], like: Effect) -> Effect | None:
    return next((effect for effect in effects if effect.key == like.key), None)


def without(effects: Sequence[Effect], like: Effect) -> tuple[Effect, ...]:
    return tuple(effect for effect in effects if effect.key != like.key)


def renewed(old: Effect, new: Effect) -> Effect:
    """The same effect again does not stack, and never weakens: each part is the stronger one."""
    longer = max(old, new, key=_outlasting)
    # Of equal harms, one that goes to a condition is the weaker, since it cannot kill.
    worse = max(old, new, key=lambda effect: (effect.harm, not effect.condition))
    is_running = {old.start, new.start} != {Start.NOW}
    return replace(
        longer,
        start=Start.AGAIN if is_running and longer.start is Start.NOW else longer.start,
        harm=worse.harm,
        condition=worse.condition,
        modifier=max(old.modifier, new.modifier, key=abs),
        to_attacks=max(old.to_attacks, new.to_attacks, key=abs),
    )


def after_rest(effects: Sequence[Effect]) -> tuple[Effect, ...]:
    return tuple(effect for effect in effects if not effect.until_rest)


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
        else Effect(
            effect.name, effect.rounds, to_attacks=effect.to_attacks, until_rest=effect.until_rest
        )
        for effect in effects
        if not effect.secret
    )


def _outlasting(effect: Effect) -> tuple[float, bool]:
    """Orders effects by how long they last once the present round has ended."""
    rounds = effect.rounds - (effect.start is Start.EARLIER) if effect.rounds else inf
    return rounds, not effect.until_rest
