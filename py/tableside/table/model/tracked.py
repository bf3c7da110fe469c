"""What a snapshot's player keeps track of alone, and where the Narrator's phone differs."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from tableside.table.model.gear import Thing
from tableside.table.model.scores import Scores


class Difference(NamedTuple):
    entry: str
    words: str
    """What taking it does."""
    suggested: bool


class Tracked(NamedTuple):
    """A field that an update leaves alone, but for the entries that the player takes.

    It holds a number, `Scores` or a tuple. The methods take whatever has the field.
    """

    field: str
    label: str = ""
    """Without one it is bookkeeping, which the player is never asked about."""
    name: Callable[[Any], str] = str
    """What an item of a tuple is called."""
    common: bool = False
    """A field of the encounter, not of a character. What the Narrator adds is meant for all."""

    def differences(self, mine: Any, theirs: Any) -> Iterator[Difference]:
        here, there = self.entries(mine), self.entries(theirs)
        for entry in here | there:
            old, new = here.get(entry), there.get(entry)
            if old != new:
                words = _in_words(entry, old, new)
                yield Difference(entry, words, suggested=self.common and new is not None)

    def merged(self, mine: Any, theirs: Any, taken: Collection[str]) -> Any:
        """`theirs`, with the field as it is in `mine` but for the entries that are `taken`."""
        here, there = self.entries(mine), self.entries(theirs)
        sources = {entry: there if entry in taken else here for entry in here | there}
        entries = {entry: source[entry] for entry, source in sources.items() if entry in source}
        value: object
        match getattr(mine, self.field):
            case int():
                value = sum(entries.values())
            case Scores():
                value = Scores(entries)
            case _:
                value = tuple(entries.values())
        return replace(theirs, **{self.field: value})

    def entries(self, holder: Any) -> dict[str, Any]:
        """Each number or item by its name. A second item of one name is numbered."""
        value = getattr(holder, self.field)
        if isinstance(value, int | Scores):
            numbers = {self.label: value} if isinstance(value, int) else value
            return {name: number for name, number in numbers.items() if number}
        entries, seen = {}, Counter[str]()
        for item in value:
            name = self.name(item)
            seen[name] += 1
            entries[name if seen[name] == 1 else f"{name} ({seen[name]})"] = item
        return entries


def _in_words(entry: str, old: object, new: object) -> str:
    if isinstance(old, int) or isinstance(new, int):
        return f"Change {entry} from {old or 0} to {new or 0}"
    if isinstance(old, Thing) and isinstance(new, Thing) and old.number != new.number:
        return _in_words(entry, old.number, new.number)
    if old is None:
        return f"Take {new if isinstance(new, Thing) else entry}"
    return f"Give up {entry}" if new is None else f"Replace your {entry}"
