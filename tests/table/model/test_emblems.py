from collections import Counter

import pytest

from tableside.table.model.emblems import INITIALS, Emblem, listings, search, suggested


@pytest.mark.parametrize(
    ("name", "emblem"),
    [
        ("Hound 3", "hound"),
        ("WOLVES", "wolf"),
        ("Giant spider", "spider"),
        ("Hill giant", "giant"),
        ("Tam the Archer", "archer"),
        ("Knight of the Rose", "knight"),
        ("Orla of the Moon", "moon"),
        ("Sea serpent", "sea-serpent"),
        ("Witches", "witch"),
        ("Harpies", "harpy"),
        ("Watchmen", "guard"),
        ("Gatekeeper", "key"),
        *((name, "initials") for name in ("Isa", "Grant", "Catherine", "Pirat", "龍", "7")),
    ],
)
def test_a_name_suggests_an_emblem(name, emblem):
    assert suggested(name) == emblem


def test_every_emblem_is_suggested_by_its_own_label_and_no_word_is_for_two():
    assert [suggested(Emblem(name).label) for name in listings()] == list(listings())
    uses = Counter(word for listing in listings().values() for word in listing.words)
    assert [word for word, count in uses.items() if count > 1] == []


def test_the_twelve_emblems_of_format_2_are_still_there():
    names = "sword shield bow flame star moon leaf crown skull paw anchor bolt"
    assert listings().keys() >= set(names.split())


def test_an_unknown_emblem_is_an_error():
    with pytest.raises(ValueError, match="not an emblem"):
        Emblem("wolf hidden")


def test_a_search_goes_by_the_start_of_any_word():
    assert search("Mastiffs") == ["hound"]
    assert search("wol") == ["wolf", "trap"]
    assert search("sea ser") == ["sea-serpent"]
    assert search("zzz") == search(INITIALS) == []
