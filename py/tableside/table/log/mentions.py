"""Where saved text names a character, so that a new name goes there and nowhere else.

Will, Anchor and Glitch are also a score, a weapon and an outcome.
"""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from tableside.table.model.ledger import Term

T = TypeVar("T")

NAMES = r"@(?:(?:, | and )@)*"
"""In these patterns, @ stands for any one of the names."""
_IN_A_LEDGER = r"(?<=against )@|@(?='s )"
_PLACES = {
    **dict.fromkeys(("ledger", "roll", "gm_roll", "against"), _IN_A_LEDGER),
    "action": rf"^{NAMES}(?: against (?:each of )?{NAMES})?| (?:on|against) {NAMES}",
    "outcome": rf"^{NAMES}(?= wins| tie for|: )",
    "margins": rf"{NAMES} (?:tie|beats? {NAMES} by)",
}
_NAMELESS = (
    *("ability", "amount", "attack", "bonus", "card", "cards", "changes", "details", "dice"),
    *("life", "looks", "pace", "percent", "place", "points", "round", "shares", "side", "state"),
    *("total", "verdict", "words"),
)


def in_facts(facts: Mapping[str, str], names: Mapping[str, str]) -> dict[str, str]:
    """A log entry's facts with new names. `names` has everyone in it, by their name in it.

    A fact that is not listed here may name them anywhere, so that no old name is missed.

    >>> in_facts({"action": "Anchor: Anchor chain on Isa"}, {"Anchor": "Monk", "Isa": "Isa"})
    {'action': 'Monk: Anchor chain on Isa'}
    >>> in_facts({"action": "Isa: Shove on Anchor to Deck"}, {"Anchor": "Monk", "Isa": "Isa"})
    {'action': 'Isa: Shove on Monk to Deck'}
    """
    return {
        key: fact if key in _NAMELESS else _renamed(fact, _PLACES.get(key, "@"), names)
        for key, fact in facts.items()
    }


def in_terms(value: T, names: Mapping[str, str]) -> T:
    """An action, or a part of one, with new names in its ledgers. A plan stays as it was typed."""
    changed: Any = value
    if isinstance(value, Term):
        changed = replace(value, label=_renamed(value.label, _IN_A_LEDGER, names))
    elif isinstance(value, tuple):
        changed = tuple(in_terms(each, names) for each in value)
    elif is_dataclass(value) and not isinstance(value, type):
        parts = (field.name for field in fields(value) if field.name != "plan")
        changed = replace(value, **{part: in_terms(getattr(value, part), names) for part in parts})
    return value if changed == value else changed


def any_of(names: Mapping[str, object]) -> str:
    """A pattern for whole names. The longest comes first, or Wolf would be found in Wolf 2."""
    longest_first = sorted(filter(None, names), key=len, reverse=True)
    return rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)"


def _renamed(text: str, places: str, names: Mapping[str, str]) -> str:
    name = any_of(names)
    return re.sub(
        places.replace("@", name),
        lambda place: re.sub(name, lambda found: names[found[0]], place[0]),
        text,
    )
