"""Dice, whether the app rolls them or they are typed in from the real table."""

from collections.abc import Sequence

from tableside.table.model.refusals import require, require_in
from tableside.table.model.words import counted
from tableside.table.play.commands import Context


def roll(count: int, faces: int, typed: Sequence[int], context: Context) -> tuple[int, ...]:
    """The dice in `typed` if there are any, or else a fresh roll."""
    if not typed:
        return tuple(context.rng.randint(1, faces) for _ in range(count))
    require(
        not context.actor.proposes,
        "At a live table, real dice are entered on the phone that runs it.",
    )
    require(len(typed) == count, f"This roll is {counted(count, 'die', 'dice')}, not {len(typed)}.")
    require_faces(typed, faces)
    return tuple(typed)


def require_faces(dice: Sequence[int], faces: int) -> None:
    for die in dice:
        require_in(die, range(1, faces + 1), f"A d{faces}")
