"""What a player may ask the Narrator for: a taken seat, a new character, or a changed one."""

from collections.abc import Collection
from dataclasses import replace

from tableside.table import formats
from tableside.table.cast import Edit, Enlist
from tableside.table.commands import AnyCommand
from tableside.table.encounter import AnyEncounter, Character
from tableside.table.game import AnyGame
from tableside.table.live.messages import Wish
from tableside.table.refusals import require


def written(wanted: Character) -> str:
    return formats.write(formats.plain(wanted))


def check(wish: Wish, game: AnyGame, encounter: AnyEncounter, mine: Collection[str]) -> None:
    """Its refusals reach the player, so they must depend on nothing that is hidden."""
    if not wish.character:
        playable = (each.id for each in encounter.protagonists)
        require(wish.seat in playable, "That character is not there to be played.")
    else:
        require(not wish.seat or wish.seat in mine, "A player can change only their own character.")
        character(wish, game, encounter)


def character(wish: Wish, game: AnyGame, encounter: AnyEncounter) -> Character:
    """Only the name and the sheet are the player's to write, whatever else they send."""
    sent = formats.typed(formats.parse(wish.character), game.character_type)
    require(sent.sheet, f"{sent.name} has no scores.")
    base = encounter[wish.seat] if wish.seat else game.character_type(id="new", name=sent.name)
    return replace(base, name=sent.name, sheet=sent.sheet)


def command(wish: Wish, game: AnyGame, encounter: AnyEncounter) -> AnyCommand:
    wanted = character(wish, game, encounter)
    return Edit(wanted) if wish.seat else Enlist((wanted,))
