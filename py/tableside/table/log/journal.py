"""What has been shown or found in a campaign. Each handout stays in its own scene's record."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from tableside.table.log.gate import Gate
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.handouts import Handout


@dataclass(frozen=True)
class Clipping:
    handout: Handout
    scene: str
    """The id of the scene that it is from."""
    title: str
    """That scene's title, as the table read it."""
    was_held: bool = False
    """That scene's gate held it back. What the table has once read, no later secret takes away."""


def clippings(scene: AnyEncounter, gate: Gate) -> list[Clipping]:
    """All that has been given out in a scene, the newest first."""
    given = (each for each in reversed(scene.handouts) if each.is_given)
    title = gate.shown(scene.title)
    return [Clipping(each, scene.id, title, bool(gate.held_in(each))) for each in given]


def held_back(all_given: Iterable[Clipping], gate: Gate) -> Iterator[str]:
    return (text for each in all_given if each.was_held for text in gate.held_in(each.handout))


def read_by(
    characters: frozenset[str], all_given: Iterable[Clipping], gate: Gate
) -> tuple[Clipping, ...]:
    """What the player of `characters` may read. With none, it is what the whole table has."""
    passed = (each for each in all_given if not (each.was_held and gate.held_in(each.handout)))
    readings = ((each, each.handout.read_by(characters)) for each in passed)
    return tuple(
        each
        if own is each.handout and not each.was_held
        else replace(each, handout=own, was_held=False)
        for each, own in readings
        if own
    )
