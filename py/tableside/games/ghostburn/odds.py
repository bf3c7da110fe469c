"""Exact odds, counted in closed form, so that no rolls are enumerated."""

from fractions import Fraction
from math import comb

from tableside.games.ghostburn.levels import FACES, LEVELS, MARGINS, SPAN
from tableside.table.model.refusals import Refused

Chances = tuple[Fraction, Fraction, Fraction, Fraction]

# Making a Fraction costs more than all the counting, and 2d10 can only fall 100 ways.
_HUNDREDTHS = tuple(Fraction(ways, 100) for ways in range(101))


def chances(bonus: int, dl: int) -> Chances:
    """The chances of a Glitch, a Fade, a Success and a Cool Success on 2d10 + `bonus`.

    `dl` is a Difficulty Level's number: 8, 14, 20, 26 or 32. Any other raises `ValueError`.

    >>> [str(chance) for chance in chances(5, 20)]
    ['7/25', '51/100', '1/5', '1/100']

    Two 10s are a Cool Success however far the total falls short:

    >>> [str(chance) for chance in chances(0, 32)]
    ['99/100', '0', '0', '1/100']
    """
    if dl not in LEVELS:
        raise Refused(f"{dl} is not a Difficulty Level. They are 8, 14, 20, 26 and 32.")
    needed = dl - bonus
    glitch, fade, success = _under(needed - SPAN), _under(needed), _under(needed + SPAN)
    return (
        _HUNDREDTHS[glitch],
        _HUNDREDTHS[fade - glitch],
        _HUNDREDTHS[success - fade],
        _HUNDREDTHS[100 - success],
    )


def opposed_chances(bonus: int, threat: int) -> Chances:
    """As `chances`, for a player's 2d10 + `bonus` against the GM's 2d10 + `threat`.

    The player's two 10s are a Cool Success whatever the GM rolls.

    >>> [float(chance) for chance in opposed_chances(4, 4)]
    [0.4665, 0.0669, 0.2885, 0.1781]
    """
    # Taking away a d10 is the same as adding a d10 and taking away 11, so the margin is
    # 4d10 − 22 + bonus − threat.
    limits = [least + 22 - bonus + threat for least in MARGINS]
    glitch, fade, success = [_FOUR_UNDER[min(max(limit, 0), 40)] for limit in limits]
    return (
        Fraction(glitch, 10_000),
        Fraction(fade - glitch, 10_000),
        Fraction(success - fade, 10_000),
        Fraction(10_000 - success, 10_000),
    )


def _under(limit: int) -> int:
    """The ways for 2d10 to total less than `limit`, apart from two 10s: a triangular number."""
    if limit <= 12:
        return (limit - 1) * (limit - 2) // 2 if limit > 2 else 0
    return 100 - (22 - limit) * (21 - limit) // 2 if limit < 20 else 99


def _ways(dice: int, limit: int) -> int:
    """The ways for so many d10s to total less than `limit`, by inclusion and exclusion."""
    ways, sign = 0, 1
    for overflowing, room in zip(range(dice + 1), range(limit - 1, 0, -FACES), strict=False):
        ways += sign * comb(dice, overflowing) * comb(room, dice)
        sign = -sign
    return ways


# As `_under`, for 4d10: the rolls in which the first two dice are 10s are left out.
_FOUR_UNDER = tuple(_ways(4, limit) - _ways(2, limit - 20) for limit in range(41))
