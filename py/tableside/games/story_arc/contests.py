"""Reading a contest: who ranks where, and by how much."""

from itertools import combinations
from typing import NamedTuple

from tableside.games.story_arc.actions import Action
from tableside.games.story_arc.chart import Chart, label
from tableside.games.story_arc.phrases import Said
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.facts import Clause


class Place(NamedTuple):
    """Everyone who scored the same."""

    degrees: int
    members: tuple[str, ...]


class Margin(NamedTuple):
    """With a difference of 0 they all tie, and it does not matter who is ahead."""

    ahead: tuple[str, ...]
    behind: tuple[str, ...]
    difference: int


def ranking(action: Action) -> list[Place]:
    """Best first."""
    degrees = action.degrees
    return [
        Place(score, tuple(who for who in action.plan.members if degrees[who] == score))
        for score in sorted(set(degrees.values()), reverse=True)
    ]


def margins(action: Action) -> list[Margin]:
    """Every comparison that the contest calls for, with equal scorers taken together."""
    ranks = ranking(action)
    if action.plan.against_group:
        leader = action.plan.leader
        one = Place(action.degrees[leader], (leader,))
        group = (Place(r.degrees, tuple(who for who in r.members if who != leader)) for r in ranks)
        return [_between(one, rank) for rank in group if rank.members]
    ties = [Margin(rank.members, (), 0) for rank in ranks if len(rank.members) > 1]
    return [*(_between(*pair) for pair in combinations(ranks, 2)), *ties]


def outcome(scene: AnyEncounter, action: Action) -> Clause:
    """The contest in a few words."""
    plan, degrees = action.plan, action.degrees
    if plan.against_group:
        own, *theirs = (degrees[who] for who in plan.members)
        won, tied = sum(own > each for each in theirs), theirs.count(own)
        return Said.TALLY(who=scene[plan.leader], won=won, tied=tied, lost=len(theirs) - won - tied)
    first, *rest = ranking(action)
    phrase = Said.WINS if len(first.members) == 1 else Said.TIE_FOR_FIRST if rest else Said.ALL_TIE
    return phrase(who=scene.characters(first.members))


def margin_told(scene: AnyEncounter, chart: Chart, margin: Margin) -> Clause:
    ahead, behind, difference = margin
    if not difference:
        return Said.TIE(who=scene.characters(ahead + behind))
    return (Said.BEATS if len(ahead) == 1 else Said.BEAT)(
        who=scene.characters(ahead),
        other=scene.characters(behind),
        margin=difference,
        label=label(chart, difference),
    )


def _between(one: Place, other: Place) -> Margin:
    high, low = (one, other) if one.degrees >= other.degrees else (other, one)
    return Margin(high.members, low.members, high.degrees - low.degrees)
