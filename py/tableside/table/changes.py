"""What would change between two encounters, in words, for someone deciding whether to update."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from tableside.table.encounter import AnyEncounter
from tableside.table.scores import Scores


def changes(before: AnyEncounter, after: AnyEncounter) -> Iterator[str]:
    if before.title != after.title:
        yield f"The encounter becomes “{after.title}”."
    for old in before.cast:
        if old.id not in after:
            yield f"{old.name} leaves."
        elif differences := list(_differences("", old, after[old.id])):
            yield f"{old.name}: {', '.join(differences)}."
    yield from (f"{new.name} joins." for new in after.cast if new.id not in before)
    others = (f.name for f in fields(before) if f.name not in ("title", "cast"))
    if any(getattr(before, name) != getattr(after, name) for name in others):
        yield "Actions and notes on the table give way to those in the link."


def _differences(label: str, old: object, new: object) -> Iterator[str]:
    if old == new:
        return
    if is_dataclass(old) and type(old) is type(new):
        for name in (field.name for field in fields(old)):
            yield from _differences(name.replace("_", " "), getattr(old, name), getattr(new, name))
    elif isinstance(old, Scores) and isinstance(new, Scores):
        for name in {**old, **new}:
            yield from _differences(name, old.get(name, 0), new.get(name, 0))
    elif type(old) is not bool and all(isinstance(each, int | str) for each in (old, new)):
        yield f"{label} from {'none' if old == '' else old} to {'none' if new == '' else new}"
    else:
        yield f"{label} changed"
