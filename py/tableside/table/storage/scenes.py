"""Making one scene out of another."""

import zlib
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache

from tableside.table.model.encounter import AnyEncounter, E
from tableside.table.model.notes import Note


def secrets_of(scene: AnyEncounter) -> Iterator[str]:
    """A mark for each character, clock and note that the table cannot see now."""
    yield from (character.id for character in scene.cast if character.hidden)
    yield from (clock.id for clock in scene.clocks if clock.secret)
    notes = (*scene.notes, *(note for character in scene.cast for note in character.notes))
    yield from (_mark(note.text) for note in notes if note.secret)


def prepared_again(blank: E, played: E, concealed: Collection[str]) -> E:
    """Its foes are unhurt and its clocks empty, and whatever was ever `concealed` is so again."""

    def secret_again(notes: tuple[Note, ...]) -> tuple[Note, ...]:
        return tuple(replace(n, secret=n.secret or _mark(n.text) in concealed) for n in notes)

    foes = tuple(
        replace(
            c.afresh(), hidden=c.id in concealed, open_scores=False, notes=secret_again(c.notes)
        )
        for c in played.cast
        if not c.has_been_member
    )
    staying = {foe.id for foe in foes}
    return replace(
        blank,
        cast=foes,
        notes=secret_again(played.notes),
        zones=tuple(
            replace(zone, occupants=tuple(who for who in zone.occupants if who in staying))
            for zone in played.zones
        ),
        way_in=played.way_in,
        clocks=tuple(replace(c, filled=0, secret=c.id in concealed) for c in played.clocks),
        checks=played.checks,
        picture=played.picture,
        handouts=tuple(each.kept_back() for each in played.handouts if not each.finder),
    )


def vacated(blank: E, between: E) -> E:
    """What lasts between scenes, ready for the party to come back."""
    others = tuple(each.afresh() for each in between.cast if not each.has_been_member)
    return replace(
        blank,
        cast=others,
        notes=between.notes,
        clocks=between.clocks,
        checks=between.checks,
        handouts=tuple(replace(each, on_show=False) for each in between.handouts),
    )


@lru_cache(maxsize=512)
def _mark(text: str) -> str:
    return f"{zlib.crc32(text.encode()):x}"
