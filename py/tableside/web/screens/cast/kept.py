"""Keeping characters for reuse in other scenes. `bestiary` has their screens."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from tableside.table.model.encounter import Character
from tableside.table.model.labels import stem
from tableside.table.model.refusals import Refused, require
from tableside.table.storage.records import Kind, Summary
from tableside.web.library.library import new_campaign
from tableside.web.library.tabs import EncounterTab
from tableside.web.screens.cast.character_form import Start
from tableside.web.ui.taps import tap


def kept_here(tab: EncounterTab) -> list[Summary]:
    """Those of the open encounter's game, by name."""
    kept = (s for s in tab.library.of_kind(Kind.CHARACTER) if s.game == tab.current.game.key)
    return sorted(kept, key=lambda each: each.title.casefold())


def read(tab: EncounterTab, record_id: str) -> Character:
    gone = "That character is no longer kept."
    require(any(each.id == record_id for each in kept_here(tab)), gone)
    record = tab.library.read(record_id, tab.current.game)
    cast: tuple[Character, ...] = record.session.encounter.cast
    require(cast, gone)
    return as_kept(cast[0])


def starts(tab: EncounterTab) -> dict[str, Start]:
    """Those who are kept, as starts for a new character. Each is read only when chosen."""
    return {each.id: Start(each.title, partial(read, tab, each.id)) for each in kept_here(tab)}


def unnumbered(twin: Character) -> Character:
    return replace(twin, name=stem(twin.name))


def as_kept(character: Character) -> Character:
    """Wounds and hiding belong to one scene."""
    return replace(character.afresh(), hidden=False)


def namesakes(tab: EncounterTab, name: str) -> dict[str, Character]:
    """By record, the kept characters of that name. A damaged one is passed over."""
    found = {}
    for each in kept_here(tab):
        with suppress(Refused):
            if each.title == name:
                found[each.id] = read(tab, each.id)
    return found


async def store(tab: EncounterTab, character: Character, record_id: str = "") -> None:
    """In a new record, or in place of whoever `record_id` holds."""
    game = tab.current.game
    alone = game.encounter_type(title=character.name, cast=(character,))
    if record_id:
        saved = await tab.library.load(record_id)
        saved.session.advance(alone, [])
        saved.session.past.clear()
        saved.save()
    else:
        saved = await tab.library.create(game, alone, new_campaign(Kind.CHARACTER))
    briefly = "only until this tab closes: storage is full or blocked"
    tab.notice = f"{character.name} is kept {briefly if saved.unsaved else 'for reuse'}."


@tap
async def keep(tab: EncounterTab, who: str, is_twin: bool = False) -> None:
    character = as_kept(tab.current.view(tab.actor)[who])
    character = unnumbered(character) if is_twin else character
    others = namesakes(tab, character.name).values()
    if any(character.described_as(other) == character for other in others):
        tab.notice = f"{character.name} is kept already."
    elif others:
        tab.go(f"{tab.current.url}/keep/{who}" + "/twin" * is_twin)
    else:
        await store(tab, character)
