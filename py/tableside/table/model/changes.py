"""What differs between two encounters, or what an edit changed, in words or as facts."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from tableside.table.model.encounter import AnyEncounter, Character
from tableside.table.model.facts import Clause, Common, Word
from tableside.table.model.validation import LONGEST_NAME

_TOLD_APART = (
    *("title", "id", "round_id", "cast", "away", "gone"),
    *("latest", "notes", "campaign_notes"),
)


def changes(before: AnyEncounter, after: AnyEncounter) -> Iterator[str]:
    if before.title != after.title:
        yield f"The scene becomes “{after.title}”."
    for old in before.cast:
        if old.id not in after:
            yield f"{old.name} leaves."
        elif differences := list(_in_character(old, after[old.id])):
            yield f"{old.name}: {', '.join(differences)}."
    yield from (f"{new.name} joins." for new in after.cast if new.id not in before)
    if before.notes != after.notes:
        yield "The scene's notes change."
    yield from _moves(before, after)
    before, after = _unoccupied(before), _unoccupied(after)
    cleared = False
    for field in fields(before):
        old, new = getattr(before, field.name), getattr(after, field.name)
        if field.name in _TOLD_APART or old == new:
            continue
        if not new and field.name != "zones":
            cleared = True
        else:
            yield f"At the table: {', '.join(_in_words(field.name, old, new))}."
    if cleared:
        yield "Your actions are cleared from the table, finished or not."


def in_brief(old: Any, new: Any, besides: Container[str] = ()) -> Clause | None:
    """What differs between two sheets or characters, such as "Will 4 → 5, gains Sling"."""
    names = (field.name for field in fields(old) if field.name not in besides)
    parts = ((_words(name), getattr(old, name), getattr(new, name)) for name in names)
    found = [each for part in parts for each in _differences(*part, "", Common.PART_TURNED)]
    return Common.SERIES(first=found[0], rest=found[1:]) if found else None


def _moves(before: AnyEncounter, after: AnyEncounter) -> Iterator[str]:
    for character in (each for each in after.cast if each.id in before):
        old, new = before.zone_of(character.id), after.zone_of(character.id)
        if old and new and old.id != new.id:
            yield f"{character.name} is now at {new.name}."


def _unoccupied(encounter: AnyEncounter) -> AnyEncounter:
    return replace(encounter, zones=tuple(replace(z, occupants=()) for z in encounter.zones))


def _in_character(old: Character, new: Character) -> Iterator[str]:
    if (old.sheet is None) != (new.sheet is None):
        yield "scores are now shown" if new.sheet else "scores are now secret"
    else:
        yield from _in_words("", old, new)


def _in_words(label: str, old: object, new: object) -> Iterator[str]:
    found = _differences(_words(label), old, new, "", Common.PART_TURNED_FROM)
    return (each.in_words() for each in found)


def _differences(
    part: str | Word, old: Any, new: Any, owner: str, turn: Common
) -> Iterator[Clause]:
    """`owner` names the attack or other item that the values belong to."""
    if old == new:
        return
    changed = Common.PART_CHANGED(owner=owner, part=part)
    if is_dataclass(old) and type(old) is type(new):
        for name in (field.name for field in fields(old)):
            yield from _differences(
                _words(name), getattr(old, name), getattr(new, name), owner, turn
            )
    elif isinstance(old, Mapping) and isinstance(new, Mapping):
        for name in {**old, **new}:
            yield from _differences(name, old.get(name), new.get(name), owner, turn)
    elif _is_named_list(old) and _is_named_list(new):
        yield from list(_in_named_list(old, new, turn)) or [changed]
    elif type(new) is bool:
        yield (Common.PART_ON if new else Common.PART_OFF)(owner=owner, part=part)
    elif _is_short(old) and _is_short(new):
        yield turn(owner=owner, part=part, was=_shown(old), now=_shown(new))
    else:
        yield changed


def _is_named_list(value: object) -> bool:
    return isinstance(value, tuple) and all(is_dataclass(v) and hasattr(v, "name") for v in value)


def _in_named_list(old: tuple[Any, ...], new: tuple[Any, ...], turn: Common) -> Iterator[Clause]:
    had, has = ({item.name: item for item in items} for items in (old, new))
    for name in had | has:
        if name not in has:
            yield Common.PART_LOST(part=name)
        elif name not in had:
            yield Common.PART_GAINED(part=name)
        else:
            yield from _differences(name, had[name], has[name], name, turn)


def _words(name: str) -> Word:
    return Word(name.replace("_", " "))


def _is_short(value: object) -> bool:
    return isinstance(value, int | str | None) and len(str(value)) <= LONGEST_NAME


def _shown(value: object) -> object:
    if value in ("", None):
        return Word("none")
    return Word(value.label) if hasattr(value, "label") else value
