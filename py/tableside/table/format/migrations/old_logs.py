"""Turning the logs of versions 1 and 2, which hold English, into facts.

Version 2 says whom an entry is about, and their names are cut out of its text for their ids.
Version 1 holds only names, so its entries are first traced back through the cast's renames.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from tableside.table.format.migrations.version_1 import Document

# In these patterns, @ stands for any one of the names.
_NAMES = r"@(?:(?:, | and )@)*"
_IN_A_LEDGER = r"(?<=against )@|@(?='s )"
_PLACES = {
    **dict.fromkeys(("ledger", "roll", "gm_roll", "against"), _IN_A_LEDGER),
    **dict.fromkeys(("who", "other", "ours", "theirs", "text"), "@"),
    "action": rf"^{_NAMES}(?: against (?:each of )?{_NAMES})?| (?:on|against) {_NAMES}",
    "outcome": rf"^{_NAMES}(?= wins| tie for|: )",
    "margins": rf"{_NAMES} (?:tie|beats? {_NAMES} by)",
}
"""Where each fact can name someone. Will, Anchor and Glitch are also a score, a weapon, a roll."""

_WORDS = ("card", "cards", "dice", "life", "looks", "mark", "pace", "speed", "state", "time")
"""The facts that hold nothing but a game's own words."""

_TARGETS = rf" (?:on|against) (?:each of )?{_NAMES}"
_MARGIN = rf"{_NAMES} (?:tie|beats? {_NAMES} by (?:(?!\. ).)*)"
_SHAPES = {
    **dict.fromkeys(("who", "other", "ours", "theirs"), rf"{_NAMES}|the GM"),
    "action": rf"{_NAMES}(?:{_TARGETS})?(?:: (?:(?! on | against ).)*(?:{_TARGETS})?)?",
    "margins": rf"{_MARGIN}(?:\. {_MARGIN})*",
    "attack": r"(?!)",  # It does not say whose attack it was.
}
"""How each of version 1's facts that names characters must read, if all of them are known."""
_FIGURES = ("ledger", "roll", "gm_roll", "against", "details", "amount", "shares", "changes")
_FOLDED = r"Set by the (?:Narrator|GM)|[Dd]ifficulty(?: is |: (?:Number )?−?\d)"
_STRANGERS_SCORE = r"against (?!@)|(?<!@)'s "


def as_facts(log: list[Any], cast: Mapping[str, str]) -> list[Any]:
    """Each entry keeps its place, since undo counts on that. `cast` has the names, by id."""
    names, converted = dict(cast), []
    for entry in reversed(log):
        try:
            if not entry.get("undone"):
                entry = _going_back(entry, names)
            converted.append(_entry(entry, names))
        except (AttributeError, KeyError, TypeError):
            converted.append(entry)
    return converted[::-1]


def with_named_terms(value: Any, cast: Mapping[str, str]) -> Any:
    """Actions, with an id in each term that names someone. A plan stays as it was typed."""
    match value:
        case {"label": str(label), "amount": _}:
            for who, name in sorted(cast.items(), key=lambda each: -len(each[1])):
                if label == f"against {name}" or label.startswith(f"{name}'s "):
                    what = "" if label == f"against {name}" else label.removeprefix(f"{name}'s ")
                    return value | {"label": what, "who": who, "name": name}
        case dict():
            return {k: v if k == "plan" else with_named_terms(v, cast) for k, v in value.items()}
        case list():
            return [with_named_terms(each, cast) for each in value]
    return value


def _going_back(entry: Document, names: dict[str, str]) -> Document:
    """Change `names` to what they were before `entry`. Whoever leaves in it is given an id."""
    facts, about = entry["facts"], entry.get("about", {})
    if entry["phrase"] == "LEFT":
        if not about:
            # No real id is a name in brackets.
            about = {f"({facts['who']})": facts["who"]}
            for namesake in [who for who, name in names.items() if name == facts["who"]]:
                del names[namesake]
        names.update(about)
        return entry | {"about": about}
    if entry["phrase"] in ("RENAMED", "JOINED"):
        names.update((who, facts.get("was", "")) for who in about)
    return entry


def _entry(old: Document, names: Mapping[str, str]) -> Document:
    audience = old.get("audience", "everyone")
    traced = old if old.get("about") or audience == "narrator" else _traced(old, names)
    rest = {key: old[key] for key in ("undone",) if key in old}
    if audience == "table":  # Version 1 kept the table's wording as an entry of its own.
        otherwise = [_wording(traced)] if traced else []
        return {"phrase": "", "facts": {}, "secret": True, "otherwise": otherwise, **rest}
    is_secret = audience == "narrator" or traced is None
    otherwise = list(map(_wording, old.get("otherwise", ())))
    return _wording(traced or old) | {"secret": is_secret, "otherwise": otherwise, **rest}


def _wording(old: Document) -> Document:
    about = old.get("about", {})
    ids = {name: who for who, name in about.items()}
    facts = {key: _fact(text, _PLACES.get(key), ids) for key, text in old["facts"].items()}
    facts |= {key: {"word": facts[key]} for key in _WORDS if key in facts}
    if "details" in facts:  # Its phrase now adds the space before and the full stop after.
        facts["details"] = facts["details"].removeprefix(" ").removesuffix(".")
    return {
        "phrase": old["phrase"],
        "facts": facts,
        "about": about,
        "scores": old.get("scores", []),
    }


def _fact(text: str, places: str | None, ids: Mapping[str, str]) -> Any:
    if not (places and ids):
        return text
    parts = list(filter(None, _cut_at_names(text, places, ids)))
    return parts[0] if len(parts) == 1 else {"phrase": "IN_A_ROW", "parts": parts}


def _cut_at_names(text: str, places: str, ids: Mapping[str, str]) -> Iterator[Any]:
    name, done = _any_of(ids), 0
    for place in re.finditer(places.replace("@", name.pattern), text):
        for found in name.finditer(text, *place.span()):
            yield from (text[done : found.start()], {"who": ids[found[0]]})
            done = found.end()
    yield text[done:]


def _traced(entry: Document, names: Mapping[str, str]) -> Document | None:
    """`entry` with whom it is about and whose scores it shows, if every name in it is known.

    One that is not may be a hidden character's, or their old one.
    """
    facts, ids = entry["facts"], {name: who for who, name in names.items()}
    if not (naming := {key: fact for key, fact in facts.items() if key in _SHAPES}):
        return entry
    known = _any_of(ids)

    def marked(text: str) -> str:
        return known.sub("@", text) if "@" not in known.sub("", text) else "?"

    if not all(re.fullmatch(_SHAPES[key], marked(fact)) for key, fact in naming.items()):
        return None
    figures = " ".join(facts.get(key, "") for key in (*_FIGURES, "ability")).strip()
    if re.search(_STRANGERS_SCORE, known.sub("@", figures)):
        return None
    named = [name for text in (*naming.values(), figures) for name in known.findall(text)]
    # With a foe's part folded away, only the scores of whoever acted are left.
    shown = (named[:1] if re.search(_FOLDED, figures) else named) if figures else []
    return entry | {"about": {ids[n]: n for n in named}, "scores": [ids[name] for name in shown]}


def _any_of(names: Mapping[str, object]) -> re.Pattern[str]:
    """The longest comes first, or Wolf would be found in Wolf 2."""
    longest_first = sorted(filter(None, names), key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)")
