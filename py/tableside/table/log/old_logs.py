"""Working out whom an entry of version 1's log is about, since it holds names and no ids.

An entry is traced only if there is a known name wherever its sentence has room for one. A name that
is not known may be a hidden character's, or their old one.
"""

import re
from collections.abc import Mapping

from tableside.table.log.entries import Wording
from tableside.table.log.mentions import NAMES, any_of

_TARGETS = rf" (?:on|against) (?:each of )?{NAMES}"
_TITLE = r"(?:(?! on | against ).)*"
_MARGIN = rf"{NAMES} (?:tie|beats? {NAMES} by (?:(?!\. ).)*)"
_SHAPES = {
    **dict.fromkeys(("who", "other", "ours", "theirs"), rf"{NAMES}|the GM"),
    "action": rf"{NAMES}(?:{_TARGETS})?(?:: {_TITLE}(?:{_TARGETS})?)?",
    "margins": rf"{_MARGIN}(?:\. {_MARGIN})*",
    "attack": r"(?!)",  # It does not say whose attack it was.
}
"""How each fact that names characters must read, once every known name in it is an @."""
_FIGURES = ("ledger", "roll", "gm_roll", "against", "details", "amount", "shares", "changes")
_FOLDED = r"Set by the (?:Narrator|GM)|[Dd]ifficulty(?: is |: (?:Number )?−?\d)"
_STRANGERS_SCORE = r"against (?!@)|(?<!@)'s "


def traced(entry: Wording, ids: Mapping[str, str]) -> Wording | None:
    """`entry` with whom it is about and whose scores it shows. `ids` is by name."""
    if _SHAPES.keys().isdisjoint(entry.facts):
        return entry
    known = re.compile(any_of(ids))

    def marked(text: str) -> str:
        return known.sub("@", text) if "@" not in known.sub("", text) else "?"

    naming = {key: fact for key, fact in entry.facts.items() if key in _SHAPES}
    if not all(re.fullmatch(_SHAPES[key], marked(fact)) for key, fact in naming.items()):
        return None
    figures = " ".join(entry.facts.get(key, "") for key in (*_FIGURES, "ability")).strip()
    if re.search(_STRANGERS_SCORE, known.sub("@", figures)):
        return None
    named = [name for text in (*naming.values(), figures) for name in known.findall(text)]
    # With a foe's part folded away, only the scores of whoever acted are left.
    shown = (named[:1] if re.search(_FOLDED, figures) else named) if figures else []
    about = {ids[name]: name for name in named}
    return Wording(entry.phrase, entry.facts, about, tuple(ids[name] for name in shown))
