"""Reading a contest: who ranks where, and by how much."""

from itertools import combinations
from typing import NamedTuple

from tableside.games.story_arc.actions import Action
from tableside.games.story_arc.chart import label, worded
from tableside.games.story_arc.scene import Scene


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


def outcome(scene: Scene, action: Action) -> str:
    """The contest in a few words."""
    plan, degrees = action.plan, action.degrees
    if plan.against_group:
        own, *theirs = (degrees[who] for who in plan.members)
        won, tied = sum(own > each for each in theirs), theirs.count(own)
        return f"{scene[plan.leader].name}: {won} won, {tied} tied, {len(theirs) - won - tied} lost"
    first, *rest = ranking(action)
    if len(first.members) == 1:
        return f"{scene.names(first.members)} wins"
    return f"{scene.names(first.members)} tie for first" if rest else "A tie"


def margin_in_words(scene: Scene, margin: Margin) -> str:
    ahead, behind, difference = margin
    if not difference:
        return f"{scene.names(ahead + behind)} tie"
    beats = "beats" if len(ahead) == 1 else "beat"
    words = f"{scene.names(ahead)} {beats} {scene.names(behind)} by {worded(difference)}"
    described = label(scene.chart, difference)
    return f"{words}: {described}" if described else words


def _between(one: Place, other: Place) -> Margin:
    high, low = (one, other) if one.degrees >= other.degrees else (other, one)
    return Margin(high.members, low.members, high.degrees - low.degrees)
