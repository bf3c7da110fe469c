"""Telling a renamed attack or Ability from a new one, since a sheet knows them only by name."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Protocol

from tableside.table.model.encounter import AnyEncounter


class Named(Protocol):
    @property
    def name(self) -> str: ...


@dataclass(frozen=True)
class _Score:
    name: str
    number: int


def edited_sheets(before: AnyEncounter, after: AnyEncounter) -> Iterator[tuple[str, Any, Any]]:
    """The id of each character whose sheet has changed, with the old sheet and the new."""
    for was in before.cast if after.cast is not before.cast else ():
        now = after.by_id.get(was.id)
        if was.sheet and now and now.sheet and now.sheet is not was.sheet:
            yield was.id, was.sheet, now.sheet


def renamed_scores(before: Mapping[str, int], after: Mapping[str, int]) -> dict[str, str]:
    return renames(*([_Score(*score) for score in each.items()] for each in (before, after)))


def renames(before: Sequence[Named], after: Sequence[Named]) -> dict[str, str]:
    """The new name of each item that one edit of a list renamed, by its old name.

    An item that has gone is paired with a new one that differs in name alone. Failing that, it is
    paired with the one in its place if just one number differs too. Any other was replaced.
    """
    old_names, new_names = ({item.name for item in items} for items in (before, after))
    gone = [item for item in before if item.name not in new_names]
    come = [item for item in after if item.name not in old_names]
    paired = {}
    for old in list(gone):
        if twin := next((new for new in come if _details(new) == _details(old)), None):
            paired[old.name] = twin.name
            gone.remove(old)
            come.remove(twin)
    for old, new in zip(before, after, strict=False):
        if old in gone and new in come and _differ_by_a_number(old, new):
            paired[old.name] = new.name
    return paired


def _differ_by_a_number(old: Named, new: Named) -> bool:
    was = _details(old)
    changed = [value for key, value in _details(new).items() if value != was[key]]
    return [type(value) for value in changed] == [int]


def _details(item: Any) -> dict[str, object]:
    return {each.name: getattr(item, each.name) for each in fields(item)} | {"name": ""}
