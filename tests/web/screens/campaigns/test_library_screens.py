"""The library, links coming in and backups, wherever a real browser would add nothing."""

import base64
import html
import json
import re
import textwrap
from dataclasses import replace

import pytest

from support.headless import Headless
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.sheets import Attack, Sheet
from tableside.table.format import formats
from tableside.table.model.changes import changes
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Edit, Remove, Retitle
from tableside.table.sharing import links
from tableside.table.sharing.live import invites
from tableside.table.storage.store import PREFIX

TITLE = GAME.sample().title


def play(phone, command):
    phone.app.send(command)
    phone.handle("redraw")


def titles(phone):
    in_use = [each for each in phone.app.library.shelf.all() if not each.deleted]
    return sorted(phone.app.library.summary(s).title for each in in_use for s in each.played)


def link(encounter, edition=0):
    return "#/link/" + links.pack(links.for_players(GAME, encounter, "camp", edition))


def paste(phone, message):
    phone.handle("arrive", "#/")
    phone.handle("input", "f-link", message)
    phone.tap("Open the link")


def backup_of(phone):
    phone.handle("arrive", "#/")
    phone.tap("Back up everything")
    return phone.browser.downloads[-1][1]


def pick_file(phone, text):
    phone.handle("arrive", "#/")
    then = html.unescape(re.search('data-file="([^"]*)"', phone.browser.html)[1])
    phone.handle("file", then, str(len(text)), base64.b64encode(text.encode()).decode())


def beside(phone):
    """Another tab of the same browser, on the first screen."""
    tab = Headless(storage=phone.browser.storage)
    tab.handle("arrive", "#/")
    return tab


def rewrite_head(phone, change):
    key = PREFIX + phone.app.saved.record.id
    document = json.loads(phone.browser.storage[key])
    change(document)
    phone.browser.storage[key] = json.dumps(document)


@pytest.fixture
def narrator():
    return Headless().begin(GAME)


@pytest.fixture
def player():
    phone = Headless()
    phone.handle("arrive", link(GAME.sample(), edition=2000))
    phone.tap("Isa")
    return phone


def without_tam():
    sample = GAME.sample()
    return replace(sample, cast=tuple(c for c in sample.cast if c.id != "tam"))


# Pasting


@pytest.mark.parametrize(
    "around",
    [
        "{}".format,
        "Here is tonight: {} see you at 7".format,
        "[Ferry]({}), and bring dice.\nThanks".format,
        "Not https://a.example/#/home but <{}>".format,
        lambda url: "\r\n> ".join(textwrap.wrap(url, 60)) + "\nSent from my phone",
    ],
    ids=["bare", "chat", "markdown", "after another", "wrapped mail"],
)
def test_a_link_is_found_in_the_message_around_it(around):
    phone = Headless()
    paste(phone, around(f"https://elsewhere.example/{link(GAME.sample())}"))
    assert "Who do you play?" in phone.text


def test_a_join_link_is_found_in_the_message_around_it():
    packed = invites.pack(invites.Invite(invites.Broker("mqtt"), "a" * 64, "b" * 32))
    phone = Headless()
    paste(phone, f"Join https://a.example/#/join/{packed} now")
    assert phone.app.url == f"#/join/{packed}"


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("see you at 7", "not a Tableside link"),
        ("#/link/", "cut off"),
        (link(GAME.sample())[:-9] + " see you", "cut off"),
        (f"#/link/{links.pack({'version': 99})} see you", "newer Tableside"),
    ],
    ids=["no link", "empty", "cut off", "newer"],
)
def test_a_bad_paste_is_explained_and_stays_in_the_box(message, reason):
    phone = Headless()
    paste(phone, message)
    assert reason in phone.app.notice
    assert message in phone.text


# Snapshots


def test_the_same_link_leads_back_to_the_snapshot_however_much_later_it_was_made(player):
    url = player.app.url
    player.handle("arrive", link(GAME.sample(), edition=9000))
    assert player.app.url == url


def test_an_older_link_is_not_offered_as_an_update(player):
    player.handle("arrive", link(without_tam(), edition=1000))
    assert "older than your snapshot" in player.text
    player.tap("Keep mine")
    assert "tam" in player.session.encounter


def test_an_update_that_was_undone_is_offered_again(player):
    for _ in range(2):
        player.handle("arrive", link(without_tam(), edition=3000))
        player.tap("Update")
        assert "tam" not in player.session.encounter
        player.tap("Undo")


def test_an_update_keeps_the_moves_of_another_tab_and_reaches_it(player):
    tab = beside(player)
    tab.handle("arrive", link(without_tam(), edition=3000))
    player.tap("Other action")
    player.tap("Draw")
    played = list(player.session.log)

    tab.tap("Update")
    player.handle("storage")

    assert "tam" not in player.session.encounter
    assert played and list(player.session.log)[:-1] == played
    assert len(player.app.library.summaries()) == 1


def test_a_narrator_who_opens_their_own_players_link_loses_nothing(narrator):
    own = narrator.app.url
    narrator.open("share")
    narrator.handle("arrive", re.search(r"#/link/[\w-]+", narrator.browser.html)[0])
    assert "A snapshot" in narrator.text
    narrator.handle("arrive", own)
    assert narrator.session.encounter == GAME.sample()


def test_an_offer_names_each_change():
    def with_isa(encounter, labor, *attacks):
        sheet = Sheet(Scores(Labor=labor), attacks=attacks)
        return encounter.with_character(replace(encounter["isa"], sheet=sheet))

    hook = Attack("Boat hook", percent=40)
    sample = with_isa(GAME.sample(), 4, hook)
    after = with_isa(without_tam(), 5, replace(hook, percent=45), Attack("Gaff"))
    after = after.with_character(replace(sample["toll"], open_scores=True))
    assert list(changes(GAME.snapshot(sample), GAME.snapshot(after))) == [
        "Isa: Labor from 4 to 5, Boat hook percent from 40 to 45, gains Gaff.",
        "Tam leaves.",
        "Tollkeeper: scores are now shown.",
    ]


# Other tabs


def test_a_rename_in_another_tab_reaches_the_one_that_plays(narrator):
    tab = beside(narrator)
    tab.tap("Manage")
    tab.handle("input", "f-title", "Renamed")
    tab.tap("Rename")
    narrator.handle("storage")
    play(narrator, Remove("tam"))
    assert titles(tab) == ["Renamed"]


@pytest.mark.parametrize("for_good", [False, True])
def test_playing_on_brings_back_what_another_tab_deleted(narrator, for_good):
    play(narrator, Remove("tam"))
    tab = beside(narrator)
    tab.tap("Manage")
    tab.tap("Delete")
    narrator.handle("storage")
    assert "has been deleted" in narrator.text
    if for_good:
        tab.tap(TITLE)
        tab.tap("Yes, delete for good")
        narrator.handle("storage")
    assert titles(tab) == []

    narrator.tap("Undo")

    tab.handle("arrive", narrator.app.url)
    assert titles(tab) == [TITLE]
    assert (tab.session.encounter, list(tab.session.log)) == (
        GAME.sample(),
        list(narrator.session.log),
    )


# Backups


def test_an_older_backup_changes_nothing_and_says_so(narrator):
    url, backup = narrator.app.url, backup_of(narrator)
    narrator.handle("arrive", url)
    play(narrator, Remove("tam"))
    pick_file(narrator, backup)
    assert narrator.app.notice.endswith("the file's is an earlier state.")
    assert titles(narrator) == [TITLE]
    narrator.handle("arrive", url)
    assert "tam" not in narrator.session.encounter


def test_a_backup_with_one_bad_record_adds_nothing(narrator):
    backup = json.loads(backup_of(narrator.begin(GAME)))
    backup["records"][1]["encounter"]["cast"][0]["perks"] = ["AS"]
    phone = Headless()
    pick_file(phone, json.dumps(backup))
    assert f"“{TITLE}”, record 2 in the file, cannot be opened." in phone.app.notice
    assert "The Perk Deck has no" in phone.app.notice
    assert not phone.browser.storage


@pytest.mark.parametrize(
    "damage",
    [
        lambda document: document.update(game="chess"),
        lambda document: document.update(version=formats.VERSION + 1),
        lambda document: document["encounter"]["cast"][-1].pop("sheet"),
    ],
    ids=["unknown game", "newer", "no scores"],
)
def test_a_record_that_cannot_be_opened_survives_a_backup_and_can_be_deleted(narrator, damage):
    rewrite_head(narrator, damage)
    raw = narrator.app.library.store.raw(narrator.app.saved.record.id)
    phone = Headless()
    pick_file(phone, backup_of(beside(narrator)))
    [restored] = phone.app.library.summaries()
    assert phone.app.library.store.raw(restored.id) == raw

    backup_of(phone)
    phone.tap(TITLE)
    phone.tap("Yes, delete for good")
    assert not phone.app.library.summaries()


def test_the_reminder_comes_after_much_work_and_goes_after_a_backup(narrator):
    for move in range(100):
        assert "no recent backup" not in beside(narrator).text
        narrator.app.send(Retitle(f"Move {move}"))
    assert "no recent backup" in beside(narrator).text
    backup_of(narrator)
    narrator.tap("I have the file")
    assert "no recent backup" not in narrator.text + beside(narrator).text


# Kept characters and sequels


def test_a_kept_character_is_announced_by_the_name_that_they_join_under(narrator):
    narrator.open("cast")
    for label in ("Keep Isa", "Kept characters", "Add Isa"):
        narrator.tap(label)
    assert narrator.app.notice == "Isa 2 joins the cast."


def test_the_party_goes_on_as_it_stands(narrator):
    play(narrator, Remove("tam"))
    narrator.open("scenes")
    narrator.tap("Next scene")
    assert titles(narrator) == ["Scene 2", TITLE]
    assert [each.name for each in narrator.session.encounter.cast] == ["Isa", "Odo", "Wren"]


# The table's view


def test_the_tables_view_reaches_no_secret_by_any_address_or_file():
    sample = GAME.sample()
    lurker = replace(sample["toll"], name="Secret lurker", hidden=True)
    phone = Headless().begin(GAME, replace(sample, title="Secret finale"))
    finale = phone.app.saved
    phone.begin(GAME, sample.with_character(lurker))
    shown = phone.app.saved
    phone.open("cast")
    phone.tap("Keep Secret lurker")
    phone.tap("Table's view")

    phone = beside(phone)
    seen = []
    for url in [
        "#/",
        finale.url,
        *(f"#/manage/{each.id}" for each in phone.app.library.summaries()),
        *(f"#/{way}/{finale.info.campaign}" for way in ("campaign", "two-copies")),
        *(f"{shown.url}/{name}" for name in ["cast", "kept", "character/toll", "log", "share"]),
    ]:
        phone.handle("arrive", url)
        seen.append(phone.browser.html)
        assert "Back up everything" not in phone.text
    seen += [str(links.unpack(packed)) for packed in re.findall(r"#/link/([\w-]+)", seen[-1])]
    phone.tap("Save as a file")

    assert "Isa" in phone.browser.downloads[0][1]
    assert not re.findall("Secret.(?:lurker|finale)", str([seen, phone.browser.downloads]))


def test_a_secret_move_leaves_the_players_link_as_it_was():
    def players_link():
        phone.open("share")
        return re.search('value="([^"]*)"', phone.browser.html)[1]

    phone = Headless().begin(GAME)
    before, keeper = players_link(), phone.session.encounter["toll"]
    play(phone, Edit(replace(keeper, sheet=replace(keeper.sheet, size=5))))
    assert players_link() == before
    play(phone, Remove("toll"))
    assert players_link() != before
