"""Writes whole sheets, as CSV that reads back to the same and as JSON for people."""

from collections.abc import Iterable
from types import SimpleNamespace

from tableside.table.model.encounter import Character
from tableside.table.model.gear import Gear
from tableside.table.play.game import AnyGame
from tableside.table.spreadsheets import grid
from tableside.table.spreadsheets.columns import PARTY_GEAR, layout_of, spell


def export(cast: Iterable[Character], game: AnyGame, party_gear: Gear = ()) -> str:
    """Those whose sheets a view does not hold are left out."""
    layout = layout_of(game)
    known = [character for character in cast if character.sheet]
    rows: list[dict[str, str]] = [{} for _ in known]
    headings = {grid.NAME: ""}
    for part in (*layout.identity, *layout.sheet, *layout.standing, *layout.words):
        for row, character in zip(rows, known, strict=True):
            if part in layout.character:
                cells = part.cells(character)
            else:
                applies = part in layout.sheet_for(character.role)
                cells = part.cells(character.sheet) if applies else {}
            row |= cells
            headings |= cells
    if party_gear and rows:
        cells = PARTY_GEAR.cells(SimpleNamespace(party_gear=party_gear))
        rows[0] |= cells
        headings |= cells
    lines = ([row.get(each, "") for each in headings] for row in rows)
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    return "\ufeff" + grid.write([list(headings), *lines])


def template(game: AnyGame) -> str:
    """The first character of each role in the game's sample, as examples to write over."""
    examples: dict[object, Character] = {}
    for character in game.sample().cast:
        examples.setdefault(character.role, character)
    return export(examples.values(), game)


def spelled_out(character: Character, game: AnyGame) -> dict[str, object]:
    layout = layout_of(game)
    # Words have a key of their own, since a game's sheet may have gear too.
    words = {key: value for key, value in spell(layout.words, character).items() if value}
    return {
        **spell((*layout.identity, *layout.standing), character),
        **spell(layout.sheet_for(character.role), character.sheet),
        **layout.worked_out(character),
        **({"about": words} if words else {}),
    }
