"""All that a group has gathered stays with it, whichever way its campaign goes."""

from dataclasses import replace

import pytest

from support.headless import Headless
from support.narrating import at_home, campaigns, carry, on_scenes, play, prepare, restore, titles
from tableside.games import GAMES, find
from tableside.games.own.rewriting import Rewrite
from tableside.table.model.gear import Thing
from tableside.table.model.handouts import Handout
from tableside.table.model.pictures import Picture
from tableside.table.play.cast import Edit, Enlist, Remark, Remove, Retitle
from tableside.table.play.commands import Actor, Way
from tableside.table.play.gear_rules import PARTY, AddThing
from tableside.table.play.handout_rules import TakeHandoutBack, WriteHandout
from tableside.table.play.members import SendAway
from tableside.web.library import deleting
from tableside.web.screens.campaigns import safekeeping

MAP = Picture(f"picture-{'a' * 32}")
THE_TABLE = Actor(frozenset())


def rich(key):
    """Its first scene is over, and the party is in the second."""
    phone = Headless().begin(find(key).rules())
    lead = phone.session.encounter.protagonists[0].afresh()
    foe = next(each for each in phone.session.encounter.cast if not each.is_protagonist).afresh()
    newcomers = (
        replace(lead, id="mule", name="Mule", companion=True),
        replace(lead, id="ada", name="Ada"),
        replace(lead, id="bram", name="Bram"),
        replace(foe, id="grendel", name="Grendel", hidden=True),
    )
    play(phone, Retitle("Ferry"), Enlist(newcomers))
    ids = {each.name: each.id for each in phone.session.encounter.cast}
    phone.browser.pictures[MAP] = "bytes"
    play(
        phone,
        SendAway(ids["Ada"]),
        Remove(ids["Bram"]),
        Edit(replace(lead, concept="Scarred"), lead),
        AddThing(PARTY, Thing("Coins")),
        WriteHandout(Handout(title="Map", picture=MAP), show_to=""),
    )
    campaign = phone.app.saved.campaign
    phone.app.library.commit(campaign.with_details(replace(campaign.details, confirms_all=True)))
    on_scenes(phone, "Next scene")
    return phone


def belongings(phone, title="Ferry"):
    campaign = campaigns(phone)[title]
    session = phone.app.library.playable(campaign.party).session
    scene = session.encounter
    read = [*session.view(THE_TABLE).handouts, *(c.handout for c in session.journal(THE_TABLE))]
    return {
        "companions": [each.name for each in scene.cast if each.companion],
        "absent": [[each.name for each in group] for group in (scene.away, scene.gone)],
        "concept": scene.protagonists[0].concept,
        "gear": [each.name for each in scene.party_gear if each.name == "Coins"],
        "pictures": [phone.browser.pictures[each.picture] for each in read if each.title == "Map"],
        "secret": session.game.gate(scene).holds("Grendel"),
        "confirms_all": campaign.details.confirms_all,
    }


ALL = {
    "companions": ["Mule"],
    "absent": [["Ada"], ["Bram"]],
    "concept": "Scarred",
    "gear": ["Coins"],
    "pictures": ["bytes"],
    "secret": True,
    "confirms_all": True,
}
every_game = pytest.mark.parametrize("key", [listing.key for listing in GAMES])


@every_game
def test_it_outlasts_going_back_preparing_again_and_deleting(key):
    phone = rich(key)
    for taps in (
        ["Go back to Ferry"],
        ["End the scene"],
        ["Reopen the scene"],
        ["End the scene", "Ferry", "Prepare it again", "Open the scene"],
        ["End the scene", "Next scene"],
    ):
        on_scenes(phone, *taps)
        assert belongings(phone) == ALL, taps
    at_home(phone, "Manage Ferry", "Delete")
    spare = Headless(1)
    carry(phone, spare)
    at_home(spare, "Ferry", "Bring it back")
    assert belongings(spare) == ALL


@every_game
def test_both_of_two_played_copies_have_it(key):
    home, away = rich(key), Headless(1)
    carry(home, away)
    for phone in (home, away):
        play(phone, Remark("Night falls."))
    carry(home, away)
    away.tap("Go on with this one: In the file")
    assert belongings(away) == belongings(away, "Ferry (other copy)") == ALL


def test_looking_at_a_prepared_scene_after_the_game_has_changed_is_no_edit():
    home, away = Headless().begin(find("own").rules()), Headless(1)
    play(home, Retitle("Ferry"))
    prepare(home, "Parley")
    play(home, Rewrite(replace(home.session.encounter.rules, name="Second edition")))
    carry(home, away)
    for phone in (home, away):
        on_scenes(phone, "Parley")
        assert phone.session.encounter.rules.name == "Second edition"
    carry(home, away)
    assert titles(away, campaigns(away)["Ferry"].prepared) == ["Parley"]


def journal(phone, *seats):
    at_home(phone, "Continue")
    return [c.handout.title for c in phone.session.journal(Actor(frozenset(seats), Way.LIVE))]


def with_a_whisper(key):
    phone = rich(key)
    on_scenes(phone, "Go back to Ferry")
    lead, other = (each.id for each in phone.session.encounter.protagonists[:2])
    play(
        phone,
        WriteHandout(Handout(title="Whisper", text="Wet boots."), show_to=lead),
        WriteHandout(Handout(title="Unshown", text="Not yet.")),
    )
    on_scenes(phone, "Next scene")
    return phone, lead, other


@every_game
def test_handouts_outlast_their_scenes_move_to_a_file(key, monkeypatch):
    monkeypatch.setattr(safekeeping, "RECENT_SCENES", 0)
    phone, lead, other = with_a_whisper(key)
    for _ in range(2):
        at_home(phone, "Move 1 old scene to a file", "I have the file")
        file = phone.browser.downloads[-1][1]
        assert not campaigns(phone)["Ferry"].finished
        assert (journal(phone, lead), journal(phone, other)) == (["Whisper", "Map"], ["Map"])
        carry(phone, spare := Headless(1))
        assert belongings(spare) == ALL
        restore(phone, file)
        assert journal(phone, lead) == ["Whisper", "Map"]


def test_handouts_outlast_their_scenes_deletion_in_every_copy():
    home, lead, _ = with_a_whisper("storyhammer")
    carry(home, away := Headless(1))
    on_scenes(home, "Manage Ferry", "Delete")
    carry(home, away)
    for phone in (home, away):
        assert not campaigns(phone)["Ferry"].finished
        assert journal(phone, lead) == ["Whisper", "Map"]
    campaign = campaigns(home)["Ferry"]
    deleting.bring_back_scene(home.app.library, campaign, campaign.deleted_scenes[0])
    assert journal(home, lead) == ["Whisper", "Map"]
    on_scenes(home, "Go back to Ferry")
    play(home, TakeHandoutBack(home.session.encounter.handouts[1].id))
    assert "Whisper" not in journal(home, lead)


@every_game
@pytest.mark.parametrize("odd", [(), (Thing("3 wishes; unused"),)], ids=["plain", "odd"])
def test_the_partys_gear_goes_through_a_spreadsheet_and_is_never_doubled(key, odd):
    game, things = find(key).rules(), (Thing("Coins", 40), Thing("Map"), *odd)
    source = Headless().begin(game, replace(game.sample(), party_gear=things))
    source.open("spreadsheet")
    source.tap("Save the cast as CSV")
    target = Headless().begin(game, replace(game.sample(), party_gear=(Thing("Map", 2),)))
    for _ in range(2):
        target.open("spreadsheet")
        target.handle("input", "f-cells", source.browser.downloads[-1][1].lstrip("\ufeff"))
        target.tap("Add ", within="next")
        assert target.session.encounter.party_gear == (Thing("Map", 2), Thing("Coins", 40), *odd)
