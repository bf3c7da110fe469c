"""Changing the number of each kind of foe, and looking for numbers that give a wanted fight."""

import re
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from enum import StrEnum
from itertools import permutations
from math import inf
from random import Random
from typing import NamedTuple

from tableside.games.storyhammer.forecast.assumptions import Assumptions
from tableside.games.storyhammer.forecast.profiles import Tables
from tableside.games.storyhammer.forecast.results import EASY_DEATHS, EASY_WINS, Forecast
from tableside.games.storyhammer.forecast.sampling import BothTactics, worse_tactic
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.rules.recounting import Recount
from tableside.table.model.refusals import Refusal, Refused
from tableside.table.play.commands import NARRATOR

LARGEST_SUGGESTED_CAST = 100
_BATCH, _MOST_FIGHTS = 40, 600
_MOST_NUDGES = 24

Counts = tuple[int, ...]
"""A number for each of a scene's `foe_groups`."""


class Wanted(StrEnum):
    """Each is the name of a verdict."""

    EASY = "Easy"
    EVEN = "Even"
    DEADLY = "Deadly"


_AIMS = {Wanted.EASY: (0.93, 0.05), Wanted.EVEN: (0.5, 0.08), Wanted.DEADLY: (0.2, 0.08)}
"""The `_ease` to aim for, and how far from it will do. Both lie well inside the verdict."""


class FoeGroup(NamedTuple):
    name: str
    members: tuple[Character, ...]
    is_unique: bool
    """Whether it is one foe who has no like in the scene, standing or fallen."""


def foe_groups(fight: Fight, assumptions: Assumptions) -> list[FoeGroup]:
    """The standing foes, with copies together: Hound 1 and Hound 2, while their sheets agree."""
    alike: dict[tuple[str, object], list[Character]] = {}
    for foe in (c for c in fight.cast if not c.is_protagonist and assumptions.counts(c)):
        alike.setdefault((re.sub(r"(?:[ #]+\d+)+$", "", foe.name), foe.sheet), []).append(foe)
    names = Counter(name for name, _ in alike)
    return [
        FoeGroup(name if names[name] == 1 else standing[0].name, standing, len(members) == 1)
        for (name, _), members in alike.items()
        if (standing := tuple(each for each in members if each.can_act))
    ]


def counts_of(foes: Sequence[FoeGroup]) -> Counts:
    return tuple(len(group.members) for group in foes)


def recount(foes: Sequence[FoeGroup], counts: Counts) -> Recount | None:
    """The command that makes these the numbers, unless they are already. The latest go first."""
    pairs = list(zip(foes, counts, strict=True))
    copying = [group.members[-1].id for group, n in pairs for _ in range(n - len(group.members))]
    removing = [member.id for group, n in pairs for member in group.members[n:]]
    return Recount(tuple(copying), tuple(removing)) if copying or removing else None


def tuned(fight: Fight, foes: Sequence[FoeGroup], counts: Counts) -> Fight:
    """The scene as `recount` would leave it."""
    command = recount(foes, counts)
    applied = command and GAME.apply(fight, command, NARRATOR, Random(0))
    if isinstance(applied, Refusal):
        raise Refused(applied.reason)
    return applied.encounter if applied else fight


def search(
    fight: Fight, assumptions: Assumptions, wanted: Wanted, stepped: Counts, tried: list[Counts]
) -> Generator[None, None, Counts]:
    """The numbers that come nearest. Each that it tries is added to `tried`, to show progress.

    The whole crowd grows or shrinks first, in the scene's own mix, and then single foes are added,
    removed or swapped. A unique foe stays as `stepped`, unless the Narrator has made more of them.
    """
    foes, tables = foe_groups(fight, assumptions), Tables(fight, perks=assumptions.perks)
    free = [at for at, group in enumerate(foes) if not group.is_unique or stepped[at] > 1]
    if not free:
        return stepped
    mix = tuple(len(foes[at].members) for at in free)
    kept = sum(stepped) - sum(stepped[at] for at in free)
    room = LARGEST_SUGGESTED_CAST - len(fight.cast) + sum(counts_of(foes)) - kept
    fewest, most = int(not kept), max(sum(mix), room)
    errors: dict[Counts, tuple[bool, float]] = {}

    def whole(counts: Counts) -> Counts:
        chosen = dict(zip(free, counts, strict=True))
        return tuple(chosen.get(at, count) for at, count in enumerate(stepped))

    def trying(counts: Counts) -> Generator[None, None, float]:
        """By how much they are too easy, which is 0 if they will do."""
        tried.append(whole(counts))
        yield
        try:
            samples = BothTactics(tuned(fight, foes, tried[-1]), assumptions, tables)
        except Refused:  # Someone in the middle of a hand cannot leave, so more foes are needed.
            errors[counts] = True, inf
            return inf
        aim, tolerance = _AIMS[wanted]
        for fights in range(_BATCH, _MOST_FIGHTS + 1, _BATCH):
            yield from samples.growing_to(fights)
            outlooks = samples.so_far()
            worse = outlooks[worse_tactic(outlooks)]
            ease = min(_ease(each, wanted) for each in outlooks.values())
            if abs(ease - aim) > tolerance + worse.margin(ease):
                break  # They are plainly wrong.
        errors[counts] = worse.verdict.name != wanted, abs(ease - aim)
        return 0 if errors[counts] <= (False, tolerance) else ease - aim

    def nearest() -> Counts:
        return min(errors, key=errors.__getitem__)

    too_few, too_many, total = fewest - 1, most + 1, sum(mix)
    while too_few < total < too_many:
        if not (error := (yield from trying(_shared_out(total, mix)))):
            return whole(nearest())
        too_few, too_many = (total, too_many) if error > 0 else (too_few, total)
        total = min(2 * total + 1, (too_few + too_many) // 2)
    for _ in range(_MOST_NUDGES):
        untried = (c for c in _nudges(nearest()) if c not in errors and fewest <= sum(c) <= most)
        if not (counts := next(untried, None)) or not (yield from trying(counts)):
            break
    return whole(nearest())


def _ease(outlook: Forecast, wanted: Wanted) -> float:
    """The chance of a win. For an easy fight, deaths count too, scaled to meet the same bar."""
    unscathed = 1 - outlook.anyone_dies * (1 - EASY_WINS) / EASY_DEATHS
    return min(outlook.party_wins, max(unscathed, 0) if wanted is Wanted.EASY else 1)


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
