"""Version 1's log has names and no ids. Its entries are written here as it saved them."""

import json
from dataclasses import replace

import pytest

from support.acting import do
from support.freeze import FIXTURES
from support.headless import Headless
from tableside.games import GAMES
from tableside.table.format import formats
from tableside.table.format.formats import Part
from tableside.table.log.entries import Log
from tableside.table.play.cast import Edit, Enlist, Hide, Remove
from tableside.table.play.commands import NARRATOR, Actor
from tableside.table.play.session import Session

TABLE = Actor(frozenset())
RULES = {listing.key: listing.rules for listing in GAMES}


def entry(phrase, facts, **rest):
    return {"phrase": phrase, "facts": facts, **rest}


def opened(game, encounter, entries, version=1):
    session = Session(game, encounter)
    chunk = Part("old", json.dumps({"version": version, "log": list(entries)}))
    session.log = Log(formats.upgraded_chunks([chunk], formats.plain(encounter)))
    return session


def told(key, *entries):
    """What the table reads, where Isa is a player, Wolf 2 is a foe, and Wolf is hidden."""
    game = RULES[key]()
    sample = game.sample()
    foe = replace(next(c for c in sample.cast if not c.is_protagonist), open_scores=False)
    cast = (
        replace(sample.protagonists[0], name="Isa"),
        replace(foe, id="seen", name="Wolf 2", hidden=False),
        replace(foe, id="unseen", name="Wolf", hidden=True),
    )
    session = opened(game, replace(sample, cast=cast), entries)
    return [line.text for line in session.lines(TABLE)]


def drew(who, ledger):
    return {"who": who, "cards": "4♥", "ledger": ledger, "verdict": "Miss"}


@pytest.mark.parametrize(
    ("key", "phrase", "facts"),
    [
        ("storyhammer", "JOINED", {"who": "Vampire"}),
        ("storyhammer", "RETITLED", {"title": "The vampire's trap"}),
        ("storyhammer", "REVEALED", {"who": "Wolf"}),
        ("storyhammer", "PASSED", {"who": "Vampire"}),
        ("storyhammer", "WON", {"who": "Wolf 2 and Wolf"}),
        ("storyhammer", "BEGUN", {"action": "Isa: Club on Vampire"}),
        ("storyhammer", "BEGUN", {"action": "Isa: Club on Wolf 2 the Vampire"}),
        ("storyhammer", "RESISTING", {"who": "Isa", "attack": "Vampire's kiss"}),
        ("storyhammer", "DREW", drew("Wolf 2", "Target 7, Focal −2 = 5")),
        ("storyhammer", "DREW", drew("Isa", "Contest 3, against Wolf 2 +5 = 8")),
        ("storyhammer", "DREW", drew("Isa", "Contest 3, against Vampire +5 = 8")),
        ("ghostburn", "DAMAGED", {"who": "Wolf 2", "amount": "3", "state": "7 of 10 hit points"}),
        (
            "ghostburn",
            "ROLLED",
            {"action": "Isa: Scan on Wolf 2", "against": "Wolf 2's Wits: Hard"},
        ),
        ("story-arc", "DECLARED", {"action": "Isa against each of Wolf 2 and Wolf: Race"}),
        ("story-arc", "CONTEST", {"outcome": "A tie", "margins": "Isa and Wolf tie"}),
        ("no-dice", "DROPPED", {"action": "Isa: Hide, against Wolf"}),
        ("no-dice", "RESOLVED", {"action": "Wolf 2: Bite", "details": " Score: Strength 3."}),
    ],
)
def test_an_entry_that_may_hold_a_secret_is_not_read(key, phrase, facts):
    assert told(key, entry(phrase, facts)) == []


@pytest.mark.parametrize(
    ("key", "phrase", "facts"),
    [
        ("storyhammer", "ROUND", {"number": "2"}),
        ("storyhammer", "BEGUN", {"action": "Isa: Club on Wolf 2"}),
        ("storyhammer", "DREW", drew("Isa", "Set by the Narrator 8")),
        ("storyhammer", "DREW_SECRETLY", drew("Wolf 2", "")),
        ("ghostburn", "TURN", {"round": "1", "who": "the GM"}),
        (
            "ghostburn",
            "ROLLED",
            {"action": "Isa: Scan on Wolf 2", "against": "Set by the GM: Hard"},
        ),
        ("story-arc", "DECLARED", {"action": "Isa against Wolf 2: Race"}),
        (
            "story-arc",
            "CONTEST",
            {"outcome": "Isa wins", "margins": "Isa beats Wolf 2 by 1 degree"},
        ),
        (
            "no-dice",
            "RESOLVED",
            {"action": "Isa: Hide, against Wolf 2", "details": " Score: Will 3. Difficulty: 2."},
        ),
    ],
)
def test_an_entry_about_those_in_sight_is_read(key, phrase, facts):
    assert len(told(key, entry(phrase, facts, audience="table"))) == 1


def test_whoever_left_is_as_hidden_as_they_were_then():
    passed, left = (entry(phrase, {"who": "Ox"}) for phrase in ("PASSED", "LEFT"))
    assert told("storyhammer", passed, left) == ["Ox passes."]
    assert told("storyhammer", passed, left | {"audience": "narrator"}) == []


@pytest.mark.parametrize("key", sorted(folder.name for folder in (FIXTURES / "v1").iterdir()))
def test_a_saved_log_names_no_foe_once_they_are_renamed_hidden_or_gone(key):
    storage = json.loads((FIXTURES / "v1" / key / "storage.json").read_bytes())
    session = Headless(storage=storage).session
    foes = [c for c in session.encounter.cast if not c.is_protagonist]

    def named(actor):
        text = str(list(session.lines(actor)))
        return {foe.name for foe in foes if foe.name in text}

    assert named(TABLE) <= {foe.name for foe in foes if not foe.hidden} and named(NARRATOR)
    for number, foe in enumerate(foes):
        do(session, Edit(replace(foe, name=f"Stranger {number}")), Hide(foe.id, True))
    assert not named(TABLE)
    do(session, *(Remove(foe.id) for foe in foes))
    assert not named(TABLE) and named(NARRATOR)
    assert any(c.name in str(list(session.lines(TABLE))) for c in session.encounter.cast)


def old_session(*facts):
    game = RULES["storyhammer"]()
    return opened(game, game.sample(), [entry("BEGUN", {"action": each}) for each in facts])


def rename(session, who, name):
    do(session, Edit(replace(session.encounter[who], name=name)))


def test_an_entry_follows_those_in_it_through_their_renames():
    session = old_session("Isa: Club on Tollkeeper")
    rename(session, "toll", "Vampire")
    rename(session, "toll", "Pilgrim")
    rename(session, "isa", "Tollkeeper")
    assert [line.text for line in session.lines(TABLE)] == ["Tollkeeper: Club on Pilgrim."]


def test_taking_a_hidden_characters_old_name_does_not_bring_out_their_entries():
    session = old_session("Tollkeeper: Lurk")
    rename(session, "toll", "Vampire")
    do(session, Hide("toll", True))
    rename(session, "h1", "Tollkeeper")
    assert list(session.lines(TABLE)) == []
    do(session, Remove("h1"), Enlist((replace(session.encounter["h2"], name="Tollkeeper"),)))
    assert list(session.lines(TABLE)) == []


def test_version_2s_names_follow_a_rename_and_its_other_words_do_not():
    game, about = RULES["storyhammer"](), {"toll": "Troll"}
    entries = [
        entry("ZONE_ENTERED", {"who": "Troll", "zone": "Troll Bridge"}, about=about),
        entry("BEGUN", {"action": "Troll: Troll hammer"}, about=about),
    ]
    session = opened(game, game.sample(), entries, version=2)
    assert [line.text for line in session.lines(TABLE)] == [
        "Tollkeeper: Troll hammer.",
        "Tollkeeper is now at Troll Bridge.",
    ]


@pytest.mark.parametrize(
    "folder", sorted(FIXTURES.glob("v[12]/*")), ids=lambda p: p.parent.name + p.name
)
def test_a_saved_log_reads_as_it_did_in_the_last_release(folder):
    """The expected lines are those that 8da90ed gives for the same storage."""
    session = Headless(storage=json.loads((folder / "storage.json").read_bytes())).session
    expected = json.loads((FIXTURES / "old-log-lines.json").read_bytes())
    for name, reader in (("narrator", NARRATOR), ("table", TABLE)):
        lines = [line.text for line in session.lines(reader)]
        old = expected[f"{folder.parent.name}/{folder.name}"][name]
        assert lines == [text.replace("The encounter is", "The scene is") for text in old]
