"""What differs between two encounters, or what an edit changed, in words."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from tableside.table.model.encounter import AnyEncounter, Character
from tableside.table.model.validation import LONGEST_NAME
from tableside.table.model.words import numeral

_IN_A_SENTENCE = "from {} to {}"
_IN_BRIEF = "{} → {}"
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
            yield f"At the table: {', '.join(_differences(_words(field.name), old, new))}."
    if cleared:
        yield "Your actions are cleared from the table, finished or not."


def in_brief(old: object, new: object) -> str:
    """What differs between two sheets or characters, such as "Will 4 → 5, gains Sling"."""
    return ", ".join(_differences("", old, new, turn=_IN_BRIEF))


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
        yield from _differences("", old, new)


def _differences(
    label: str, old: Any, new: Any, owner: str = "", turn: str = _IN_A_SENTENCE
) -> Iterator[str]:
    """`owner` names the attack or other item that the values belong to."""
    if old == new:
        return
    if is_dataclass(old) and type(old) is type(new):
        for name in (field.name for field in fields(old)):
            yield from _differences(
                _words(name), getattr(old, name), getattr(new, name), owner, turn
            )
    elif isinstance(old, Mapping) and isinstance(new, Mapping):
        for name in {**old, **new}:
            yield from _differences(name, old.get(name), new.get(name), owner, turn)
    elif _is_named_list(old) and _is_named_list(new):
        yield from list(_in_named_list(old, new, turn)) or [f"{owner}{label} changed"]
    elif type(new) is bool:
        yield f"{owner}{label} {'on' if new else 'off'}"
    elif _is_short(old) and _is_short(new):
        yield f"{owner}{label} {turn.format(_shown(old), _shown(new))}"
    else:
        yield f"{owner}{label} changed"


def _is_named_list(value: object) -> bool:
    return isinstance(value, tuple) and all(is_dataclass(v) and hasattr(v, "name") for v in value)


def _in_named_list(old: tuple[Any, ...], new: tuple[Any, ...], turn: str) -> Iterator[str]:
    had, has = ({item.name: item for item in items} for items in (old, new))
    for name in had | has:
        if name not in has:
            yield f"loses {name}"
        elif name not in had:
            yield f"gains {name}"
        else:
            yield from _differences(name, had[name], has[name], f"{name} ", turn)


def _words(name: str) -> str:
    return name.replace("_", " ")


def _is_short(value: object) -> bool:
    return isinstance(value, int | str | None) and len(str(value)) <= LONGEST_NAME


def _shown(value: object) -> object:
    if type(value) is int:
        return numeral(value)
    return "none" if value in ("", None) else getattr(value, "label", value)
