"""Dataclasses as JSON: what is written, and what is not read."""

import json
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from typing import Generic, TypeVar

import pytest

from tableside.table.format import formats
from tableside.table.format.conversion import as_json
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores
from tableside.table.model.unchanging import Unchanging

T = TypeVar("T")


class Speed(IntEnum):
    QUICK = 1
    SLOW = 3


class Suit(StrEnum):
    CUPS = "cups"


@dataclass(frozen=True)
class Item:
    name: str
    count: int = 1
    speed: Speed | None = None
    suit: Suit | None = Suit.CUPS
    worn: bool = False
    rolls: tuple[tuple[int, ...], ...] = ()
    scores: Scores = Scores()
    facts: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Bag(Generic[T]):
    items: tuple[T, ...]
    best: T | None = None


@dataclass(frozen=True)
class Pack(Bag[Item]):
    pass


FULL = Item("Axe", 0, Speed.SLOW, None, True, ((1, 2), ()), Scores(Will=2), {"a": "b"})
WRITTEN = (
    '{"name":"Axe","count":0,"speed":3,"suit":null,"worn":true,"rolls":[[1,2],[]],'
    '"scores":{"Will":2},"facts":{"a":"b"}}'
)


def test_every_kind_of_field_goes_there_and_back():
    assert as_json(FULL) == WRITTEN
    read = formats.typed(formats.parse(WRITTEN), Item)
    assert read == FULL
    assert read.speed is Speed.SLOW


def test_any_text_is_written_as_the_standard_library_writes_it():
    text = 'a "quote", a \\, a\nline, \0, \u2028 and 🐉'
    expected = {"name": text, "facts": {text: text}}
    written = as_json(Item(text, facts={text: text}))
    assert written == json.dumps(expected, ensure_ascii=False, separators=(",", ":"))


def test_a_changed_copy_is_not_written_as_its_original_was():
    @dataclass(frozen=True)
    class Purse(Unchanging):
        coins: int

    purse = Purse(1)
    assert (as_json(purse), as_json(replace(purse, coins=2))) == ('{"coins":1}', '{"coins":2}')


def test_defaults_are_left_out():
    assert formats.plain(Item("Axe", scores=Scores(), facts={})) == {"name": "Axe"}


def test_a_value_is_written_as_its_field_is_declared_so_that_it_can_be_read():
    assert as_json(Item("Axe", count=False)) == '{"name":"Axe","count":0}'


@pytest.mark.parametrize(("kind", "made"), [(Bag[Item], Bag), (Pack, Pack)])
def test_a_type_variable_stands_for_what_it_is_given(kind, made):
    bag = made((FULL,), Item("Rope"))
    assert formats.typed(formats.plain(bag), kind) == bag


@pytest.mark.parametrize(
    "wrong",
    [
        {"name": 7},
        {"name": None},
        {"name": "\ud800"},
        {"count": "7"},
        {"count": 7.0},
        {"count": True},
        {"count": 2**53 + 1},
        {"worn": 1},
        {"speed": 2},
        {"speed": True},
        {"suit": "wands"},
        {"rolls": "12"},
        {"rolls": [{"1": 2}]},
        {"scores": [["Will", 2]]},
        {"scores": {"Will": "2"}},
        {"facts": {"a": 1}},
        {"colour": "red"},
    ],
    ids=ascii,
)
def test_nothing_is_read_as_what_it_is_not(wrong):
    with pytest.raises(Refused, match="damaged"):
        formats.typed({"name": "Axe"} | wrong, Item)


@pytest.mark.parametrize("data", [{}, None, ["Axe"], "Axe"])
def test_a_record_needs_its_fields(data):
    with pytest.raises(Refused, match="damaged"):
        formats.typed(data, Item)
