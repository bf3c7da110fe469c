"""Dice, whether the app rolls them or they are typed in from the real table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tableside.table.model.refusals import require, require_in
from tableside.table.model.words import counted
from tableside.table.play.commands import Context

FUDGE = range(-1, 2)


class Handful(NamedTuple):
    """Some dice of one kind."""

    dice: int
    faces: range
    label: str = ""
    """Tells it from the same character's other handfuls, as "GM's dice" does."""


class Throw(NamedTuple):
    """One character's handfuls, as they fell."""

    who: str
    dice: tuple[int, ...]
    real: bool


def d(sides: int) -> range:
    return range(1, sides + 1)


def die_name(faces: range) -> str:
    return "fudge die" if faces == FUDGE else f"d{len(faces)}"


def size(handfuls: Iterable[Handful]) -> int:
    return sum(handful.dice for handful in handfuls)


def roll(handfuls: Iterable[Handful], typed: Sequence[int], context: Context) -> tuple[int, ...]:
    """Every die in order: those in `typed` if there are any, or else a fresh roll."""
    dice = [handful.faces for handful in handfuls for _ in range(handful.dice)]
    if not typed:
        return tuple(map(context.rng.choice, dice))
    require(
        not context.actor.proposes,
        "At a live table, real dice are entered on the phone that runs it.",
    )
    due = counted(len(dice), "die", "dice")
    require(len(typed) == len(dice), f"This roll is {due}, not {len(typed)}.")
    for face, faces in zip(typed, dice, strict=True):
        require_faces([face], faces)
    return tuple(typed)


def require_faces(dice: Iterable[int], faces: range) -> None:
    for die in dice:
        require_in(die, faces, f"A {die_name(faces)}")
