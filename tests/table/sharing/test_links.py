"""Links and files are untrusted, and links must be short."""

import base64
import json
import zlib
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.games import find
from tableside.games.no_dice.sheets import STATS, Ability
from tableside.games.no_dice.sheets import Sheet as NoDiceSheet
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.sheets import ABILITIES, LOBES, Armor, Attack, Sheet, Trauma
from tableside.table.format import files, formats
from tableside.table.model.encounter import Role
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Enlist
from tableside.table.play.commands import NARRATOR
from tableside.table.sharing import links

SITE = "https://tableside-for-us.netlify.app/#/link/"
NAMES = [
    "Brannoch",
    "Ysolde",
    "Kestrel",
    "Old Marrow",
    "Pip",
    "Hexa",
    "Warden",
    "Grub",
    "Vex",
    "Oona",
]
WEAPONS = ["Sword", "Longbow", "Dagger", "Bite", "Claw", "Spear", "Fire bolt", "Mace", "Hex", "Net"]
SAMPLE = links.pack(GAME.save(GAME.sample()))


def link_for_ten(rng, *, armed):
    def attack(name):
        return Attack(
            name,
            rng.choice(ABILITIES),
            rng.choice(LOBES),
            difficulty=rng.randint(6, 9),
            kind=rng.choice(list(Trauma)),
            subtype=rng.choice(["Blunt", "Slashing", "Piercing", "Sanity"]),
            percent=rng.randrange(30, 100, 5),
            one_short=rng.randrange(15, 30, 5),
            two_short=rng.randrange(5, 15, 5),
        )

    def character(name):
        sheet = Sheet(
            Scores({ability: rng.randint(1, 5) for ability in ABILITIES}),
            Scores({lobe: rng.randint(1, 3) for lobe in LOBES}),
            rng.randint(-1, 1),
        )
        if armed:
            armor = Armor(Trauma.PHYSICAL, *sorted(rng.sample(range(0, 90, 5), 3)))
            sheet = replace(
                sheet, attacks=tuple(map(attack, rng.sample(WEAPONS, 2))), armor=(armor,)
            )
        return Character(id="new", name=name, role=rng.choice(list(Role)), sheet=sheet)

    joining = Enlist(tuple(map(character, NAMES)))
    fight = GAME.apply(Fight(title="Ambush at the old mill"), joining, NARRATOR, rng).encounter
    party = replace(fight, cast=tuple(replace(c, role=Role.PROTAGONIST) for c in fight.cast))
    documents = (
        links.for_narrator(GAME, fight, formats.unique_name()),
        links.for_players(GAME, party, formats.unique_name(), edition=457),
    )
    return max((SITE + links.pack(document) for document in documents), key=len)


@pytest.mark.parametrize(("armed", "longest"), [(False, 800), (True, 1500)])
def test_ten_characters_fit_in_a_short_link(armed, longest):
    assert max(len(link_for_ten(Random(seed), armed=armed)) for seed in range(20)) <= longest


@given(st.text(min_size=1, max_size=80).filter(str.strip))
def test_any_name_comes_back_as_typed(name):
    fight = Fight(title=name, cast=(Character(id="a", name=name, sheet=Sheet()),))
    assert GAME.load(links.unpack(links.pack(GAME.save(fight)))) == fight


def test_a_link_cut_off_anywhere_is_refused():
    for length in range(len(SAMPLE)):
        with pytest.raises(Refused, match="cut off or has been changed"):
            links.unpack(SAMPLE[:length])


@given(st.integers(0, len(SAMPLE) - 1), st.characters())
def test_an_edited_link_is_refused_or_means_the_same(at, letter):
    try:
        document = links.unpack(SAMPLE[:at] + letter + SAMPLE[at + 1 :])
    except Refused:
        return
    assert document == links.unpack(SAMPLE)


def packed(text):
    return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" " * 2_000_001, "more than 2 MB"),
        ("[" * 1_000_000, "nested more than 24 deep"),
        ('"' + '\\"' * 500_000, "cut off, damaged"),
        ("[]", "not Tableside data"),
        ('{"version": true}', "not Tableside data"),
        ('{"version": 99}', "newer Tableside"),
    ],
    ids=lambda value: value[:20],
)
def test_a_link_past_a_limit_is_refused_with_the_reason(text, reason):
    with pytest.raises(Refused, match=reason):
        links.unpack(packed(text))


@pytest.mark.parametrize("edition", [-1, 2**53, "2"])
def test_an_edition_that_cannot_be_counted_on_from_is_refused(edition):
    with pytest.raises(Refused, match=r"edition|wrong kind"):
        links.read(GAME, links.for_narrator(GAME, GAME.sample(), "camp", edition))


def test_brackets_inside_names_are_not_nesting():
    title = '\\"' + "[" * 70
    assert formats.parse(json.dumps({"title": title})) == {"title": title}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"name": 7}, "wrong kind"),
        ({"name": "\ud800"}, "wrong kind"),
        ({"hidden": 1}, "wrong kind"),
        ({"perks": "JS"}, "wrong kind"),
        ({"perks": ["AS"]}, "The Perk Deck has no A♠"),
        ({"sheet": {"size": "1"}}, "wrong kind"),
        ({"sheet": {"abilities": {"Labor": 11}}}, "Labor: 11 is not a number from 1 to 10"),
        ({"sheet": None}, "Isa's scores are missing"),
        ({"id": "tam"}, "share an id"),
        ({"surprise": 1}, "damaged"),
    ],
)
def test_a_wrong_value_is_refused_and_never_coerced(change, reason):
    document = GAME.save(GAME.sample())
    document["encounter"]["cast"][0] |= change
    with pytest.raises(Refused, match=reason):
        GAME.load(formats.read(json.dumps(document)))


def test_older_documents_pass_through_each_migration_in_turn(monkeypatch):
    steps = {n: lambda document, n=n: document | {"path": [*document["path"], n]} for n in (1, 2)}
    monkeypatch.setattr(formats, "VERSION", 3)
    monkeypatch.setattr(formats, "MIGRATIONS", steps)
    assert formats.read('{"version": 1, "path": []}') == {"version": 3, "path": [1, 2]}


def test_a_vast_cast_is_refused_before_any_of_it_is_read():
    document = GAME.save(GAME.sample())
    document["encounter"]["cast"] = ["not even a character"] * 201
    with pytest.raises(Refused, match="at most 200 characters"):
        GAME.load(document)


def test_a_file_over_ten_megabytes_is_refused():
    with pytest.raises(Refused, match="over 10 MB"):
        files.text_of(b" " * 10_000_001)


def test_ten_no_dice_characters_with_two_abilities_each_fit_in_a_short_link():
    rng, game = Random(0), find("no-dice").rules()

    def character(name):
        abilities = (
            Ability(w, rng.randint(1, 5), rng.choice(STATS)) for w in rng.sample(WEAPONS, 2)
        )
        stats = Scores({stat: rng.randint(0, 6) for stat in STATS})
        return game.character_type(id="new", name=name, sheet=NoDiceSheet(stats, tuple(abilities)))

    joining = Enlist(tuple(map(character, NAMES)))
    scene = game.apply(game.encounter_type(title="Ambush"), joining, NARRATOR, rng).encounter
    link = SITE + links.pack(links.for_players(game, scene, "0123456789ab", 457))
    assert len(link) <= 800
