"""Players' links, from the Narrator's Share screen to the offer on a player's phone."""

import base64
import html
import re
import time
from dataclasses import replace

import pytest

from support.freeze import FIXTURES
from support.headless import Headless
from tableside.games import GAMES, find
from tableside.games.ghostburn.group_tricks import SaveTrick
from tableside.games.ghostburn.luck import RestoreLuck
from tableside.games.ghostburn.scene import MOST_TRICKS
from tableside.games.ghostburn.tricks import Trick
from tableside.games.no_dice.wounds import Correct
from tableside.games.storyhammer.model.cards import Card
from tableside.table.format import formats
from tableside.table.model.encounter import Role
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Edit, Enlist, Hide, Remove, Retitle
from tableside.table.play.members import Return, SendAway
from tableside.table.sharing import links
from tableside.web.screens.campaigns.receiving import open_file

UPDATE, OLDER = "Update your snapshot?", "This link is older than your snapshot"
every_game = pytest.mark.parametrize("key", [listing.key for listing in GAMES])


def narrating(key="storyhammer"):
    return Headless().begin(find(key).rules())


def shared(phone, which=0):
    """The players' link, or with `which=1` the Narrator's."""
    phone.open("share")
    return re.findall(r'value="[^"#]*(#/link/[\w-]+)"', phone.browser.html)[which]


def joined(link):
    phone = Headless()
    phone.handle("arrive", link)
    phone.tap(lead(phone).name)
    return phone


def lead(phone):
    return phone.session.encounter.protagonists[0]


def change(phone, character, **fields):
    """As play would."""
    changed = phone.session.encounter.with_character(replace(character, **fields))
    phone.session.advance(changed, [])
    phone.app.saved.save()


def cards(text):
    return tuple(map(Card, text.split()))


def heading(phone, link):
    phone.handle("arrive", link)
    return re.search("<h1>(.*?)</h1>", phone.browser.html)[1]


def choose(phone, words, on=True):
    control = re.search(f"<input([^>]*)><span>{re.escape(words)}</span>", phone.browser.html)[1]
    found = {name: html.unescape(text) for name, text in re.findall(r'(\w+)="([^"]*)"', control)}
    phone.handle("input", found["name"], found.get("value", "on" if on else ""))


def pick_file(phone, text):
    phone.handle("arrive", "#/")
    contents = text.encode()
    phone.handle("file", open_file()["data-tap"], len(contents), base64.b64encode(contents))


def go_on(narrator):
    narrator.open("scenes")
    narrator.tap("Next scene")


def rename(narrator):
    narrator.app.send(Retitle("The far bank"))


# Which link is newer


@every_game
@pytest.mark.parametrize("move_on", [go_on, rename])
def test_a_link_from_before_a_rename_or_the_next_encounter_is_older(key, move_on):
    narrator = narrating(key)
    first = shared(narrator)
    move_on(narrator)
    second = shared(narrator)
    assert heading(joined(first), second) == UPDATE
    assert heading(joined(second), first) == OLDER


def test_a_clock_that_is_put_back_changes_nothing(monkeypatch):
    narrator, now = narrating(), time.time_ns()
    monkeypatch.setattr(time, "time_ns", lambda: now + 365 * 86_400 * 10**9)
    player = joined(shared(narrator))
    monkeypatch.undo()
    narrator.app.send(Remove("tam"))
    assert heading(player, shared(narrator)) == UPDATE


def test_a_scene_that_was_prepared_earlier_is_newer_once_it_is_opened():
    narrator = narrating()
    tonight = narrator.app.url
    narrator.open("scenes")
    narrator.tap("Prepare a scene")
    narrator.open("share")
    assert "Copy the players' link" not in narrator.text
    prepared = narrator.app.saved.url
    narrator.handle("arrive", tonight)
    player = joined(shared(narrator))
    narrator.handle("arrive", prepared)
    narrator.tap("Open the scene")
    assert heading(player, shared(narrator)) == UPDATE


def test_a_link_shown_afresh_from_the_previous_scene_is_still_older():
    narrator = narrating()
    previous = narrator.app.url
    shared(narrator)
    go_on(narrator)
    player = joined(shared(narrator))
    narrator.handle("arrive", previous)
    assert heading(player, shared(narrator)) == OLDER


def test_showing_a_link_leaves_the_date_alone(monkeypatch):
    narrator, later = narrating(), time.time_ns() + 10**12
    (before,) = narrator.app.library.summaries()
    monkeypatch.setattr(time, "time_ns", lambda: later)
    shared(narrator)
    (after,) = narrator.app.library.summaries()
    assert (narrator.app.saved.campaign.edition, after.head.saved_at) == (1, before.head.saved_at)


def test_a_link_to_a_state_that_the_narrator_undid_is_older():
    narrator = narrating()
    player = joined(shared(narrator))
    home = player.app.url
    narrator.app.send(Remove("tam"))
    undone = shared(narrator)
    narrator.tap("Undo")
    player.handle("arrive", shared(narrator))
    assert player.app.url == home
    assert heading(player, undone) == OLDER


@every_game
def test_secret_moves_leave_the_link_exactly_as_it_was(key):
    narrator = narrating(key)
    before = shared(narrator)
    foe = next(c for c in narrator.session.encounter.cast if not c.is_protagonist)
    narrator.app.send(Enlist((replace(foe, name="Lurker", hidden=True),)))
    assert shared(narrator) == before
    for hidden in (False, True):
        narrator.app.send(Hide(narrator.session.encounter.cast[-1].id, hidden))
    assert shared(narrator) == before
    narrator.tap("Table's view")
    assert shared(narrator) == before


def by_narrators_link(old, new):
    new.handle("arrive", shared(old, 1))


def by_backup(old, new):
    old.handle("arrive", "#/")
    old.tap("Back up everything")
    pick_file(new, old.browser.downloads[-1][1])
    new.handle("arrive", f"#/e/{new.app.library.summaries()[0].id}")


@pytest.mark.parametrize("carry", [by_narrators_link, by_backup])
def test_the_order_goes_on_in_the_narrators_next_browser(carry):
    old, new = narrating(), Headless()
    for who in ("tam", "odo", "wren"):
        old.app.send(Remove(who))
        link = shared(old)
    carry(old, new)
    rename(new)
    assert heading(joined(shared(new)), link) == OLDER


def test_the_order_outlasts_an_encounter_that_is_deleted_for_good():
    narrator = narrating()
    first = narrator.app.saved.record.id
    shared(narrator)
    rename(narrator)
    link = shared(narrator)
    go_on(narrator)
    narrator.handle("arrive", f"#/manage/{first}")
    narrator.tap("Yes, delete for good")
    assert heading(joined(shared(narrator)), link) == OLDER


def test_two_tabs_that_share_different_scenes_come_to_rest():
    narrator = narrating()
    tab = Headless(storage=narrator.browser.storage)
    go_on(tab)
    shared(narrator), shared(tab)
    stored = dict(narrator.browser.storage)
    for each in (narrator, tab):
        each.handle("storage")
    assert narrator.browser.storage == stored


def test_a_snapshot_that_is_passed_on_is_as_old_as_its_link():
    narrator = narrating()
    first = shared(narrator)
    rename(narrator)
    passed_on = shared(joined(shared(narrator)))
    narrator.app.send(Remove("tam"))
    assert heading(joined(first), passed_on) == UPDATE
    assert heading(joined(shared(narrator)), passed_on) == OLDER


@pytest.mark.parametrize("key", [listing.key for listing in GAMES if listing.key != "own"])
def test_a_link_of_version_1_is_older_than_any_later_one(key):
    old, whole = (
        "#/link/" + (FIXTURES / "v1" / key / f"{whose}.link").read_text().strip()
        for whose in ("players", "narrator")
    )
    narrator, player = Headless(), Headless()
    narrator.handle("arrive", whole)
    player.handle("arrive", old)
    rename(narrator)
    assert heading(player, shared(narrator)) == UPDATE
    player.tap("Update")
    assert player.session.encounter.title == "The far bank"
    assert heading(player, old) == OLDER


def test_links_of_version_1_keep_their_order_among_themselves():
    def link(made):
        game = find("storyhammer").rules()
        saved = game.save(replace(game.snapshot(game.sample()), title=f"At {made}"))
        about = {"version": 1, "campaign": "camp", "snapshot": True, "made": made}
        return "#/link/" + links.pack(saved | about)

    player = joined(link(2000))
    assert [heading(player, link(made)) for made in (1000, 3000)] == [OLDER, UPDATE]


# A character who is added again

TRACKED = {
    "storyhammer": {"perks": cards("JS KD"), "discards": cards("8H")},
    "ghostburn": {"luck_spent": 1},
    "no-dice": {"reserves": Scores(Fate=7)},
    "story-arc": {},
    "own": {"harm": Scores(Health=3)},
}


@every_game
def test_a_character_who_is_removed_and_added_again_keeps_their_seat_and_what_is_tracked(key):
    narrator = narrating(key)
    player, was = joined(shared(narrator)), lead(narrator)
    change(player, lead(player), **TRACKED[key])
    held = lead(player)
    narrator.app.send(Remove(was.id))
    narrator.app.send(Enlist((was.afresh(),)))
    player.handle("arrive", shared(narrator))
    assert "leaves" not in player.text
    player.tap("Update")
    (now,) = player.app.actor.characters
    assert now != was.id
    assert player.session.encounter[now] == replace(held, id=now)


def test_a_player_whose_character_is_gone_can_name_a_newcomer():
    narrator = narrating()
    player = joined(shared(narrator))
    change(player, lead(player), perks=cards("JS"))
    narrator.app.send(Enlist((lead(narrator),)))
    narrator.app.send(Remove("isa"))
    player.handle("arrive", shared(narrator))
    choose(player, "Isa 2")
    player.tap("Update")
    now = player.session.encounter[player.app.saved.info.seat]
    assert (now.name, now.perks) == ("Isa 2", cards("JS"))


def test_a_phone_keeps_the_perk_cards_of_a_character_who_is_away():
    narrator = narrating()
    player = joined(shared(narrator))
    change(player, lead(player), perks=cards("JS"))
    for command in (SendAway("isa"), SendAway("tam"), Return("isa")):
        narrator.app.send(command)
        player.handle("arrive", shared(narrator))
        assert "forgets" not in player.text
        player.tap("Update")
    assert player.session.encounter["isa"].perks == cards("JS")


def test_a_player_whose_character_has_turned_foe_is_told_the_cost():
    narrator = narrating()
    player = joined(shared(narrator))
    change(player, lead(player), perks=cards("JS"))
    narrator.app.send(Edit(replace(lead(narrator), role=Role.ANTAGONIST)))
    player.handle("arrive", shared(narrator))
    assert "This phone forgets Isa's Perk Cards." in player.text


# What each phone tracks


@pytest.mark.parametrize(
    ("chosen", "held"),
    [
        ([], "JS QH"),
        (["Take K♦"], "JS QH KD"),
        (["Take K♦", "Take J♠ (2)", "Give up Q♥"], "JS KD JS"),
    ],
)
def test_a_player_takes_the_perk_cards_that_they_choose(chosen, held):
    narrator = narrating()
    player = joined(shared(narrator))
    change(player, lead(player), perks=cards("JS QH"))
    change(narrator, lead(narrator), perks=cards("KD JS JS"))
    player.handle("arrive", shared(narrator))
    assert "Isa's Perk Cards" in player.text
    assert "Nothing." not in player.text
    for words in chosen:
        choose(player, words)
    player.tap("Update")
    assert lead(player).perks == cards(held)


def test_a_player_takes_fate_and_keeps_their_own_inspiration():
    narrator = narrating("no-dice")
    player, who = joined(shared(narrator)), lead(narrator).id
    player.app.send(Correct(who, reserves=Scores(Fate=0, Inspiration=4)))
    narrator.app.send(Correct(who, reserves=Scores(Fate=9, Inspiration=0)))
    player.handle("arrive", shared(narrator))
    assert "Change Inspiration from 4 to 0" in player.text
    choose(player, "Change Fate from 0 to 9")
    player.tap("Update")
    assert lead(player).reserves == Scores(Fate=9, Inspiration=4)


@pytest.mark.parametrize(("takes", "spent"), [(True, 0), (False, 2)])
def test_a_player_may_take_luck_that_the_gm_has_restored(takes, spent):
    narrator = narrating("ghostburn")
    change(narrator, lead(narrator), luck_spent=2)
    player = joined(shared(narrator))
    narrator.app.send(RestoreLuck())
    player.handle("arrive", shared(narrator))
    assert "Where the GM's phone differs" in player.text
    choose(player, "Change spent Luck from 2 to 0", takes)
    player.tap("Update")
    assert lead(player).luck_spent == spent


def test_the_gms_tricks_arrive_unless_refused_and_the_players_own_stay():
    narrator = narrating("ghostburn")
    player = joined(shared(narrator))
    for name in ("Mine", "Ours", "Theirs"):
        player.app.send(SaveTrick(Trick(name, cost=1)))
    for name in ("Ours", "Theirs", "New"):
        narrator.app.send(SaveTrick(Trick(name, cost=2)))
    player.handle("arrive", shared(narrator))
    choose(player, "Replace your Ours", on=False)
    player.tap("Update")
    costs = {trick.name: trick.cost for trick in player.session.encounter.tricks[-4:]}
    assert costs == {"Mine": 1, "Ours": 1, "Theirs": 2, "New": 2}


def test_an_update_with_too_many_tricks_waits_until_one_is_given_up():
    narrator = narrating("ghostburn")
    player = joined(shared(narrator))
    for number in range(MOST_TRICKS - len(player.session.encounter.tricks)):
        player.app.send(SaveTrick(Trick(f"Mine {number}")))
    narrator.app.send(SaveTrick(Trick("New")))
    player.handle("arrive", shared(narrator))
    player.tap("Update")
    assert "At most 60 tricks" in player.text
    choose(player, "Give up Mine 0")
    player.tap("Update")
    assert player.session.encounter.tricks[-1] == Trick("New")


def test_an_update_brings_a_new_sheet_along_with_what_is_kept():
    narrator = narrating()
    player, isa = joined(shared(narrator)), lead(narrator)
    change(player, lead(player), **TRACKED["storyhammer"])
    narrator.app.send(Edit(replace(isa, sheet=replace(isa.sheet, size=2))))
    player.handle("arrive", shared(narrator))
    player.tap("Update")
    assert lead(player) == replace(lead(narrator), **TRACKED["storyhammer"])


# The offer itself


@pytest.mark.parametrize("as_file", [False, True])
def test_the_offer_survives_a_reload(as_file):
    narrator = narrating()
    player = joined(shared(narrator))
    narrator.app.send(Remove("tam"))
    link = shared(narrator)
    if as_file:
        pick_file(player, formats.write(links.unpack(link.removeprefix("#/link/"))))
    else:
        player.handle("arrive", link)

    reloaded = Headless(storage=player.browser.storage)
    assert heading(reloaded, player.app.url) == UPDATE
    reloaded.tap("Update")
    assert "tam" not in reloaded.session.encounter
    assert len(reloaded.app.library.summaries()) == 1


def test_a_link_on_offer_can_still_be_opened_once_another_tab_has_erased_the_snapshot():
    narrator = narrating()
    player = joined(shared(narrator))
    record_id = player.app.saved.record.id
    rename(narrator)
    player.handle("arrive", shared(narrator))
    Headless(storage=player.browser.storage).app.library.erase(record_id)
    player.handle("storage")
    player.tap("Open the link")
    assert player.session.encounter.title == "The far bank"


@pytest.mark.parametrize("as_file", [False, True])
def test_a_narrators_link_that_the_tables_view_refuses_is_not_stored(as_file):
    link, phone = shared(narrating(), 1), narrating()
    phone.tap("Table's view")
    if as_file:
        pick_file(phone, formats.write(links.unpack(link.removeprefix("#/link/"))))
    else:
        phone.handle("arrive", link)
    assert "Leave the table's view" in phone.app.notice
    assert len(phone.app.library.summaries()) == 1
