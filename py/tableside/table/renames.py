"""Telling a renamed attack or Ability from a new one, since a sheet knows them only by name."""

from collections.abc import Sequence
from typing import Protocol


class Named(Protocol):
    @property
    def name(self) -> str: ...


def renames(before: Sequence[Named], after: Sequence[Named]) -> dict[str, str]:
    """The new name of each item that one edit of a list renamed, by its old name.

    An item that has gone is paired with a new one that differs in name alone. Those left over are
    paired in order if as many came as went, since then the form's rows were typed over.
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
    if len(gone) == len(come):
        paired |= {old.name: new.name for old, new in zip(gone, come, strict=True)}
    return paired


def _details(item: Named) -> dict[str, object]:
    return vars(item) | {"name": ""}
