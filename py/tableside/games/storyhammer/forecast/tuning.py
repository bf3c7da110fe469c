"""Changing the number of each kind of foe, and looking for numbers that give a wanted fight."""

import re
from collections.abc import Generator, Iterator, Sequence
from enum import StrEnum
from itertools import permutations
from math import inf
from random import Random
from typing import NamedTuple

from tableside.games.storyhammer.forecast.assumptions import Assumptions
from tableside.games.storyhammer.forecast.results import Forecast
from tableside.games.storyhammer.forecast.sampling import Sample
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.rules.recounting import Recount
from tableside.table.model.refusals import Refused
from tableside.table.play.commands import NARRATOR
from tableside.table.play.game import Refusal

LARGEST_SUGGESTED_CAST = 100
_BATCH, _MOST_FIGHTS = 40, 600
_MOST_NUDGES = 24

Counts = tuple[int, ...]
"""A number for each of a scene's `kinds`."""


class Wanted(StrEnum):
    """Each is the name of a verdict."""

    EASY = "Easy"
    EVEN = "Even"
    DEADLY = "Deadly"


_AIMS = {Wanted.EASY: (0.93, 0.05), Wanted.EVEN: (0.5, 0.08), Wanted.DEADLY: (0.2, 0.08)}
"""The chance of a win to aim for, and how far from it will do. Both lie well inside the verdict."""


class Kind(NamedTuple):
    name: str
    members: tuple[Character, ...]


def kinds(fight: Fight, assumptions: Assumptions) -> list[Kind]:
    """The standing foes, with copies together: Hound 1 and Hound 2, while their sheets agree."""
    groups: dict[tuple[str, object], list[Character]] = {}
    for foe in fight.cast:
        if foe.can_act and not foe.is_protagonist and assumptions.counts(foe):
            groups.setdefault((re.sub(r"(?:[ #]+\d+)+$", "", foe.name), foe.sheet), []).append(foe)
    names = [name for name, _ in groups]
    return [
        Kind(name if names.count(name) == 1 else members[0].name, tuple(members))
        for (name, _), members in groups.items()
    ]


def counts_of(foes: Sequence[Kind]) -> Counts:
    return tuple(len(kind.members) for kind in foes)


def recount(foes: Sequence[Kind], counts: Counts) -> Recount | None:
    """The command that makes these the numbers, unless they are already. The latest go first."""
    pairs = list(zip(foes, counts, strict=True))
    copying = [kind.members[-1].id for kind, n in pairs for _ in range(n - len(kind.members))]
    removing = [member.id for kind, n in pairs for member in kind.members[n:]]
    return Recount(tuple(copying), tuple(removing)) if copying or removing else None


def tuned(fight: Fight, foes: Sequence[Kind], counts: Counts) -> Fight:
    """The scene as `recount` would leave it."""
    command = recount(foes, counts)
    applied = command and GAME.apply(fight, command, NARRATOR, Random(0))
    if isinstance(applied, Refusal):
        raise Refused(applied.reason)
    return applied.encounter if applied else fight


def search(fight: Fight, assumptions: Assumptions, wanted: Wanted) -> Generator[None, None, Counts]:
    """The numbers that come nearest, keeping as near as will do to the scene's own mix of foes.

    The whole crowd grows or shrinks first, and then single foes are added, removed or swapped.
    """
    foes, (aim, tolerance) = kinds(fight, assumptions), _AIMS[wanted]
    now = counts_of(foes)
    if not foes:
        return now
    most = max(sum(now), LARGEST_SUGGESTED_CAST - len(fight.cast) + sum(now))
    errors: dict[Counts, float] = {}

    def trying(counts: Counts) -> Generator[None, None, float]:
        try:
            scene = tuned(fight, foes, counts)
        except Refused:  # Someone in the middle of a hand cannot leave, so more foes are needed.
            errors[counts] = inf
            return inf
        outlook = yield from _estimate(scene, assumptions, aim, tolerance)
        errors[counts] = abs(outlook.party_wins - aim)
        return outlook.party_wins - aim

    def nearest() -> Counts:
        return min(errors, key=errors.__getitem__)

    too_few, too_many, total = 0, most + 1, sum(now)
    while too_few < total < too_many:
        error = yield from trying(_shared_out(total, now))
        if abs(error) <= tolerance:
            return nearest()
        too_few, too_many = (total, too_many) if error > 0 else (too_few, total)
        total = min(2 * total, (too_few + too_many) // 2)
    for _ in range(_MOST_NUDGES):
        untried = (c for c in _nudges(nearest()) if c not in errors and 0 < sum(c) <= most)
        if not (counts := next(untried, None)) or abs((yield from trying(counts))) <= tolerance:
            break
    return nearest()


def _estimate(
    fight: Fight, assumptions: Assumptions, aim: float, tolerance: float
) -> Generator[None, None, Forecast]:
    """Numbers that are plainly wrong are given up on early."""
    sample = Sample(fight, assumptions)
    for fights in range(_BATCH, _MOST_FIGHTS + 1, _BATCH):
        yield
        yield from sample.growing_to(fights)
        outlook = sample.so_far()
        if abs(outlook.party_wins - aim) > tolerance + outlook.margin(outlook.party_wins):
            break
    return outlook


def _shared_out(total: int, mix: Counts) -> Counts:
    """`total` foes in about the same mix. Every kind has one before any has two."""
    counts = [0] * len(mix)
    for _ in range(total):
        counts[min(range(len(mix)), key=lambda at: (counts[at] / mix[at], -mix[at]))] += 1
    return tuple(counts)


def _nudges(counts: Counts) -> Iterator[Counts]:
    places = range(len(counts))
    steps = [{at: step} for at in reversed(places) for step in (1, -1)]
    swaps = ({more: 1, less: -1} for more, less in permutations(places, 2))
    for change in (*steps, *swaps):
        nudged = tuple(count + change.get(at, 0) for at, count in enumerate(counts))
        if min(nudged) >= 0:
            yield nudged
