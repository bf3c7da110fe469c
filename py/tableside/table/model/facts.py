"""Facts: the ids, numbers and terms that sentences are made from when they are read.

A phrase is a `str.format` template, with four specs of its own:

| `{target: on @}` | the fact in place of the @, or nothing at all if it is empty |
| `{terms:, *}` | the same for each item of a list |
| `{amount:+}` | a number with its sign |
| `{points:#point}` | "1 point", "2 points". An odd plural follows a slash, as in `#die/dice` |

>>> Common.TERM(label="Focal", amount=-1).in_words()
'Focal −1'
"""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from tableside.table.model.words import counted, listed, numeral, signed

Fact = Any
"""A number, a text, a list of facts, `{"who": id}`, `{"word": …}` or `{"phrase": name, …}`."""


class Phrase(Enum):
    """A phrasebook. Members' names are saved, so they never change, though their words may."""

    def __call__(self, **facts: object) -> "Clause":
        return Clause(self, facts)


class Common(Phrase):
    WHOSE = "{who}'s {what}"
    AGAINST = "against {who}"
    TERM = "{label} {amount:+}"
    LEDGER = "{label} {amount}{terms:, *}{total: = @}"
    OUT_OF = "{name}: {number} of {most}"
    IN_A_ROW = "{parts:*}"
    SERIES = "{first}{rest:, *}"
    SCORE = "{label} {amount}"
    PART_TURNED = "{owner:@ }{part} {was} → {now}"
    PART_TURNED_FROM = "{owner:@ }{part} from {was} to {now}"
    PART_ON = "{owner:@ }{part} on"
    PART_OFF = "{owner:@ }{part} off"
    PART_CHANGED = "{owner:@ }{part} changed"
    PART_GAINED = "gains {part}"
    PART_LOST = "loses {part}"


class Who(NamedTuple):
    id: str
    name: str


class Word(NamedTuple):
    """One of the game's own, as any enum's member is. Nobody typed it, so it names nobody."""

    text: str


class Clause(NamedTuple):
    """A phrase and its facts, which can itself be a fact of another."""

    phrase: Phrase
    facts: Mapping[str, object]

    def in_words(self) -> str:
        """For a screen. Any clauses within it must be common, or from its own phrasebook."""
        names: dict[str, str] = {}
        fact = saved(self, names)
        return Reader(templates_of(type(self.phrase)), names).words(fact)


def saved(value: object, names: dict[str, str]) -> Fact:
    """`value` as a fact. Everyone whom it names is added to `names`, by id."""
    if type(value) is str or type(value) is int:
        return value
    if isinstance(value, Who):
        names[value.id] = value.name
        return {"who": value.id}
    if isinstance(value, Word | Enum):
        return {"word": value.text if isinstance(value, Word) else str(value)}
    if isinstance(value, Clause):
        return {"phrase": value.phrase.name, **saved_facts(value.facts, names)}
    if isinstance(value, list | tuple):
        return [saved(each, names) for each in value]
    if as_fact := getattr(value, "as_fact", None):
        return saved(as_fact(), names)
    return str(value)


def saved_facts(facts: Mapping[str, object], names: dict[str, str]) -> dict[str, Fact]:
    return {
        key: saved(each, names) for key, each in facts.items() if each not in (None, "", [], ())
    }


@cache
def templates_of(*books: type[Phrase]) -> dict[str, str]:
    books = (Common, *books)
    members = (member for book in books for member in book.__members__.items())
    return {name: phrase.value for name, phrase in members}


class Reader(NamedTuple):
    """Puts facts into words. They come from storage, so any shape must do no harm."""

    templates: Mapping[str, str]
    names: Mapping[str, str]
    """By id."""
    shown: Callable[[str], str] = str
    """What becomes of each text and name."""

    def filled(self, template: str, facts: Mapping[str, Fact]) -> str:
        return template.format_map(_Blanks(self, facts))

    def words(self, fact: Fact) -> str:
        match fact:
            case str():
                return self.shown(fact)
            case int():
                return numeral(fact)
            case list():
                return listed(map(self.words, fact))
            case {"phrase": str(phrase)}:
                return self.filled(self.templates.get(phrase, ""), fact)
            case {"who": str(who)}:
                return self.shown(self.names.get(who, ""))
            case {"word": str(word)}:
                return word
        return ""


class _Blank(NamedTuple):
    reader: Reader
    fact: Fact

    def __format__(self, spec: str) -> str:
        words, fact = self.reader.words, self.fact
        if "*" in spec or "@" in spec:
            before, _, after = spec.partition("*" if "*" in spec else "@")
            items = fact if "*" in spec and isinstance(fact, list) else [fact]
            return "".join(f"{before}{each}{after}" for each in map(words, items) if each)
        if spec and isinstance(fact, int):
            return signed(fact) if spec == "+" else counted(fact, *spec[1:].split("/"))
        return words(fact)


class _Blanks:
    def __init__(self, reader: Reader, facts: Mapping[str, Fact]) -> None:
        self.reader, self.facts = reader, facts

    def __getitem__(self, key: str) -> _Blank:
        return _Blank(self.reader, self.facts.get(key))
