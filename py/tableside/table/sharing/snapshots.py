"""Updating a player's snapshot from another link."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from tableside.table.model.changes import changes
from tableside.table.model.encounter import AnyEncounter, Character
from tableside.table.model.tracked import Difference, Tracked
from tableside.table.model.words import listed
from tableside.table.play import gear_rules
from tableside.table.play.game import AnyGame


class Question(NamedTuple):
    """One tracked thing on which the two phones differ."""

    key: str
    who: str
    """Whose it is in the snapshot, or "" if it is common to all."""
    title: str
    differences: list[Difference]


@dataclass(frozen=True)
class Update:
    game: AnyGame
    mine: AnyEncounter
    theirs: AnyEncounter
    named: Mapping[str, str] = field(default_factory=dict)
    """For characters who are gone, the newcomer whom the player says that each has become."""

    @cached_property
    def successors(self) -> dict[str, str]:
        """The id in the link of each player's character who goes on.

        One who was removed and added again has a new id, and is known by their name.
        """
        party = {c.id for c in self.theirs.protagonists}
        joining = {c.name: c.id for c in self.theirs.protagonists if c.id not in self.mine}
        found = {}
        for old in self.mine.members:
            if old.id in party:
                found[old.id] = old.id
            elif old.id not in self.theirs and old.name in joining:
                found[old.id] = joining.pop(old.name)
        return found | {old: new for old, new in self.named.items() if new in joining.values()}

    def candidates(self, who: str) -> list[Character]:
        """The newcomers whom a character who is gone may have become."""
        if who not in self.mine or who in self.theirs or who in self.successors:
            return []
        known = {*self.mine.by_id, *self.successors.values()}
        return [character for character in self.theirs.protagonists if character.id not in known]

    def naming(self, who: str, successor: str) -> Self:
        return replace(self, named={**self.named, who: successor})

    def questions(self) -> Iterator[Question]:
        for tracked in self._tracked:
            for who, mine, theirs in self._holders(tracked, self.theirs):
                if tracked.label and (differences := list(tracked.differences(mine, theirs))):
                    title = f"{mine.name}'s {tracked.label}" if who else tracked.label
                    yield Question(_key(tracked, who), who, title, differences)

    def result(self, taken: Mapping[str, Collection[str]]) -> AnyEncounter:
        """The link's encounter, with what is tracked kept but for the entries `taken`, by question.

        It is loaded afresh, since two valid encounters could merge into one that is not.
        """
        merged = replace(self.theirs, away=self._absent)
        for tracked in self._tracked:
            for who, mine, theirs in self._holders(tracked, merged):
                kept = tracked.merged(mine, theirs, taken.get(_key(tracked, who), ()))
                merged = merged.with_character(kept) if who else kept
        result: AnyEncounter = self.game.load(self.game.save(merged))
        return result

    def changes(self) -> Iterator[str]:
        """What the update does whatever the player takes."""
        cast = (replace(c, id=self.successors.get(c.id, c.id)) for c in self.mine.cast)
        yield from changes(replace(self.mine, cast=tuple(cast)), self.result({}))
        personal = [each for each in self._tracked if each.label and not each.common]
        for gone in (c for c in self.mine.members if c.id not in self.successors):
            lost = [each.label for each in personal if each.entries(gone)]
            if lost and gone not in self._absent:
                yield f"This phone forgets {gone.name}'s {listed(lost)}."

    @property
    def _tracked(self) -> tuple[Tracked, ...]:
        return (*self.game.tracked, *gear_rules.TRACKED)

    @cached_property
    def _absent(self) -> tuple[Character, ...]:
        """They may only be away, so this phone keeps what it tracks of them for their return."""
        missing = (c for c in self.mine.members if c.id not in self.successors)
        return tuple(c for c in missing if c.id not in self.theirs)

    def _holders(self, tracked: Tracked, theirs: AnyEncounter) -> list[tuple[str, Any, Any]]:
        if tracked.common:
            return [("", self.mine, theirs)]
        mine = {member.id: member for member in self.mine.members}
        return [(old, mine[old], theirs[new]) for old, new in self.successors.items()]


def _key(tracked: Tracked, who: str) -> str:
    return f"{who}/{tracked.field}"
