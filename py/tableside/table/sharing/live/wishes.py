"""What a player may ask the Narrator for: a seat, a new character, or a changed one."""

from collections.abc import Collection
from dataclasses import fields, replace
from typing import Any

from tableside.table.format import formats
from tableside.table.format.conversion import as_json
from tableside.table.model.encounter import AnyEncounter, Character
from tableside.table.model.refusals import require
from tableside.table.play import edits
from tableside.table.play.cast import Edit, Enlist
from tableside.table.play.commands import AnyCommand
from tableside.table.play.game import AnyGame
from tableside.table.sharing.live.messages import Wish

OWN = ("name", "emblem", "colour", "concept", "gear")
TAKEN_BACK = "You took your request back."
PASSED_ON = "That seat has to be asked for."
"""The answer to a phone whose taking of a seat has become a wish, under the same id."""


def written(wanted: Character, was: Character | None = None) -> str:
    """A new character whole, or else only what their player changed, however large the sheet."""
    if was is None:
        return as_json(_players_part(wanted))
    return formats.write(edits.patch(_players_part(was), _players_part(wanted)))


def check(wish: Wish, game: AnyGame, encounter: AnyEncounter, mine: Collection[str]) -> None:
    """Its refusals reach the player, so they must depend on nothing that is hidden."""
    if not wish.character:
        playable = (each.id for each in encounter.protagonists)
        require(wish.seat in playable, "That character is not there to be played.")
    else:
        require(not wish.seat or wish.seat in mine, "A player can change only their own character.")
        character(wish, game, encounter)


def character(wish: Wish, game: AnyGame, encounter: AnyEncounter) -> Character:
    """Only the sheet and `OWN` are the player's to write, whatever else they send.

    What they left alone stays as it is now, since play may have changed it while the wish waited.
    """
    data, kind = formats.parse(wish.character), game.character_type
    if not wish.seat:
        return _players_part(_with_scores(formats.typed(data, kind)))
    now = encounter[wish.seat]
    sent = _with_scores(edits.patched(_players_part(now), data, kind))
    changed: Character = replace(now, sheet=sent.sheet, **changed_own(now, sent))
    return changed


def changed_own(before: Character, after: Character) -> dict[str, object]:
    own = {name: getattr(after, name) for name in OWN}
    return {name: part for name, part in own.items() if part != getattr(before, name)}


def changed_parts(before: Character, after: Character) -> dict[str, object]:
    """The fields of the sheet that differ, as they are `after`."""
    sheet: Any = after.sheet
    parts = {part.name: getattr(sheet, part.name) for part in fields(sheet)}
    return {name: part for name, part in parts.items() if part != getattr(before.sheet, name)}


def command(wish: Wish, game: AnyGame, encounter: AnyEncounter) -> AnyCommand:
    wanted = character(wish, game, encounter)
    return Edit(wanted) if wish.seat else Enlist((wanted,))


def _players_part(whole: Character) -> Character:
    return type(whole)(id="new", sheet=whole.sheet, **{name: getattr(whole, name) for name in OWN})


def _with_scores(sent: Character) -> Character:
    require(sent.sheet, f"{sent.name} has no scores.")
    return sent
