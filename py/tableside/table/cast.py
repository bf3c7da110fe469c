"""The commands that every game shares: keeping a cast, and naming the encounter."""

import re
from dataclasses import dataclass, replace
from typing import Generic

from tableside.table.commands import Command, Context, telling
from tableside.table.encounter import AnyEncounter, C, Character
from tableside.table.log import Phrase, Preparation
from tableside.table.refusals import require
from tableside.table.words import LONGEST_NAME


class Said(Phrase):
    JOINED = Preparation("{who} joins the cast.")
    EDITED = Preparation("{who}'s sheet is edited.")
    REVEALED = "{who} is revealed."
    HIDDEN = Preparation("{who} is hidden from the table.")
    LEFT = Preparation("{who} leaves the cast.")
    RETITLED = Preparation("The encounter is now “{title}”.")
    UPDATED = "The snapshot is updated from a link."
    LOST = "Part of the log could not be read."


@dataclass(frozen=True)
class Enlist(Command[AnyEncounter], Generic[C]):
    """Add characters, each under a fresh id, and a numbered name if theirs is taken."""

    characters: tuple[C, ...]

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        cast = {character.id: character for character in encounter.cast}
        names = {character.name for character in encounter.cast}
        for character in self.characters:
            require(character.sheet, f"{character.name} has no scores.")
            name = next_label(character.name, names) if character.name in names else character.name
            joined = replace(character, id=context.new_id(cast), name=name)
            cast[joined.id] = joined
            names.add(name)
            context.log(Said.JOINED, [joined], who=name)
        return replace(encounter, cast=tuple(cast.values()))


@dataclass(frozen=True)
class Edit(Command[AnyEncounter], Generic[C]):
    """Take what the character form holds from `edited`, and keep what play has changed."""

    edited: C

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        before, edited = encounter[self.edited.id], self.edited
        require(edited.sheet, f"{edited.name} has no scores.")
        require(
            all(other.name != edited.name for other in encounter.cast if other is not before),
            f"Another character is already called {edited.name}.",
        )
        after = before.described_as(edited)
        context.log(Said.EDITED, [after], who=after.name)
        _log_visibility(before, after, context)
        return encounter.with_character(after)


@dataclass(frozen=True)
class Hide(Command[AnyEncounter]):
    who: str
    hidden: bool

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        after = replace(encounter[self.who], hidden=self.hidden)
        _log_visibility(encounter[self.who], after, context)
        return encounter.with_character(after)


@dataclass(frozen=True)
class Copy(Command[AnyEncounter]):
    """Add an unhurt twin. A lone Wolf becomes Wolf 1, and from then on no label changes."""

    who: str
    hidden: bool = False
    """The twin of a hidden character is hidden in any case."""

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        original = encounter[self.who]
        require(original.sheet, f"{original.name} has no scores to copy.")
        names = {character.name for character in encounter.cast}
        label = next_label(original.name, names)
        hidden = self.hidden or original.hidden
        twin = replace(
            original.afresh(), id=context.new_id(encounter.by_id), name=label, hidden=hidden
        )
        is_lone = label == f"{original.name} 2" and f"{original.name} 1" not in names
        # Seeing Wolf become Wolf 1 would tell the table of a hidden Wolf 2.
        if is_lone and hidden == original.hidden:
            encounter = encounter.with_character(replace(original, name=f"{original.name} 1"))
        context.log(Said.JOINED, [twin], who=twin.name)
        stem = _split(twin.name)[0]
        kin = [at for at, c in enumerate(encounter.cast, 1) if _split(c.name)[0] == stem]
        at = max(kin, default=len(encounter.cast))
        return replace(encounter, cast=(*encounter.cast[:at], twin, *encounter.cast[at:]))


@dataclass(frozen=True)
class Remove(Command[AnyEncounter]):
    who: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        leaving = encounter[self.who]
        # This entry is how the log remembers what the table knew of them.
        shown = [] if leaving.is_secret else [leaving]
        context.tell(telling(Said.LEFT, [leaving], shown, who=leaving.name))
        return replace(encounter, cast=tuple(c for c in encounter.cast if c is not leaving))


@dataclass(frozen=True)
class Retitle(Command[AnyEncounter]):
    title: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        context.log(Said.RETITLED, title=self.title)
        return replace(encounter, title=self.title)


COMMANDS = (Enlist, Edit, Hide, Copy, Remove, Retitle)


def next_label(name: str, taken: set[str]) -> str:
    """
    >>> next_label("Wolf 2", {"Wolf 2", "Wolf 5"}), next_label("Wolf", {"Wolf"})
    ('Wolf 6', 'Wolf 2')
    """
    stem = _split(name)[0]
    numbers = [number for other, number in map(_split, taken) if other == stem]
    return f"{stem} {max(numbers, default=1) + 1}"


def _split(name: str) -> tuple[str, int]:
    """A name's stem, cut to leave room for a number, and its number."""
    numbered = re.fullmatch(r"(.+) ([0-9]{1,4})", name)
    stem, number = (numbered[1], int(numbered[2])) if numbered else (name, 1)
    return stem[: LONGEST_NAME - len(" 10000")], number


def _log_visibility(before: Character, after: Character, context: Context) -> None:
    if before.hidden != after.hidden:
        context.log(Said.HIDDEN if after.hidden else Said.REVEALED, [after], who=after.name)
