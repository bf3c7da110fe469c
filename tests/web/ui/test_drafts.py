"""Half-filled forms outlast a reload, keep their secrets, and end with what they were about."""

from dataclasses import replace

import pytest

from support.filling import enter, reloaded, shown
from support.flaky_storage import Flaky
from support.headless import Headless
from tableside.games import GAMES
from tableside.games.ghostburn.game import GAME as GHOSTBURN
from tableside.games.no_dice.actions import Knowledge, Plan
from tableside.games.no_dice.declaring import Declare
from tableside.games.no_dice.game import GAME as NO_DICE
from tableside.games.story_arc.game import GAME as STORY_ARC
from tableside.games.storyhammer.game import GAME as STORYHAMMER
from tableside.table.play.cast import Edit, Retitle
from tableside.web.ui.drafts import MOST_DRAFTS, MOST_STORED

STORED = "tableside/drafts"


def opened(game, *path, storage=None):
    phone = Headless(storage=storage).begin(game)
    phone.open(*path)
    return phone


@pytest.mark.parametrize("game", [listing.rules() for listing in GAMES], ids=lambda game: game.key)
def test_a_new_character_outlasts_a_reload_until_it_is_saved(game):
    phone = opened(game, "character")
    enter(phone, "Name", 'Zoë "龍"')
    phone = reloaded(phone)
    assert shown(phone, "Name") == 'Zoë "龍"'
    phone.tap("Save")
    assert phone.session.encounter.cast[-1].name == 'Zoë "龍"'
    assert STORED not in phone.browser.storage


@pytest.mark.parametrize(
    ("game", "path", "entries"),
    [
        (STORYHAMMER, "act/isa/attack0", {"Who": "Odo", "Target": "Hound 2"}),
        (GHOSTBURN, "trick/kit/0", {"Target": "Orderly 2", "Other bonus": 2}),
        (STORY_ARC, "act/kit", {"Difficulty": -8}),
        (NO_DICE, "act/marit", {"Number": 4, "Against": "Goose"}),
        (NO_DICE, "condition/jory", {"Fate": 9}),
    ],
)
def test_a_reload_leaves_the_same_move_under_the_thumb(game, path, entries):
    phone = opened(game, path)
    for label, text in entries.items():
        before = phone.commands()
        enter(phone, label, text)
        assert phone.commands() != before
    assert reloaded(phone).commands() == phone.commands()


def test_a_fold_that_was_filled_in_is_open_after_a_reload():
    phone = opened(GHOSTBURN, "trick/kit/0")
    assert 'more-fold" open' not in phone.browser.html
    enter(phone, "Other bonus", 2)
    assert 'more-fold" open' in reloaded(phone).browser.html


def test_real_dice_belong_to_one_trick():
    phone = opened(GHOSTBURN, "trick/kit/0")
    phone.tap("Real dice")
    phone.tap("10")
    phone.open()
    phone.tap("Real dice")
    assert "Take back 10" in phone.offered()
    phone.open()
    phone.tap("Details")
    phone.tap("Drop")
    phone.open("trick/kit/0")
    phone.tap("Real dice")
    assert "Take back" not in phone.text
    assert "as you left it" not in phone.text


@pytest.mark.parametrize("reload", [False, True])
def test_abandoned_fate_gives_way_to_the_true_one(reload):
    phone = opened(NO_DICE, "condition/jory")
    enter(phone, "What changes", "Fate")
    enter(phone, "Fate", 9)
    phone.open()
    phone = reloaded(phone) if reload else phone
    phone.open("condition/jory")
    enter(phone, "What changes", "Fate")
    assert shown(phone, "Fate") == "2"


def test_looking_up_a_rule_is_not_leaving_a_form():
    phone = opened(GHOSTBURN, "harm/kit")
    enter(phone, "Amount", 7)
    phone.tap("Rules")
    phone.open("harm/kit")
    assert shown(phone, "Amount") == "7"


def test_an_attack_has_its_own_difficulty_whoever_was_chosen_before():
    phone = opened(STORYHAMMER, "act/isa/attack0")
    enter(phone, "Target difficulty", 3)
    enter(phone, "Who", "Odo")
    assert shown(phone, "Target difficulty") == "9"


def test_a_link_that_names_someone_opens_on_them():
    phone = opened(STORYHAMMER, "act/isa/attack0")
    enter(phone, "Who", "Odo")
    phone.open()
    phone.open("act/isa/attack0")
    assert shown(phone, "Who") == "Isa"


def test_a_form_that_was_left_says_so_and_can_start_afresh():
    phone = opened(STORYHAMMER, "character/isa")
    enter(phone, "Size", 2)
    assert "Start afresh" not in phone.offered()
    phone.open("cast")
    phone.tap("Edit Isa")
    assert shown(phone, "Size") == "2"
    phone.tap("Start afresh")
    assert shown(phone, "Size") == "0"


@pytest.mark.parametrize(
    ("game", "who", "label"),
    [(STORYHAMMER, "isa", "Move"), (GHOSTBURN, "kit", "Luck"), (NO_DICE, "marit", "Strength")],
)
def test_an_edit_keeps_its_typing_when_its_sheet_changes(game, who, label):
    phone = opened(game, "character", who)
    enter(phone, label, 5)
    first, second, *_ = phone.session.encounter.cast
    phone.app.send(Edit(replace(first, sheet=second.sheet)))
    phone.handle("redraw")
    assert shown(phone, label) == "5" != shown(opened(game, "character", second.id), label)


def test_the_table_never_sees_the_narrators_draft():
    phone = opened(STORY_ARC, "act/kit")
    enter(phone, "What is being tried", "Poisoned tea")
    phone.tap("Table's view")
    phone.open("act/kit")
    assert shown(phone, "What is being tried") == ""
    assert shown(reloaded(phone), "What is being tried") == ""


def test_a_bid_is_never_stored():
    phone = opened(NO_DICE)
    phone.app.send(Declare(Plan("marit", "Search", kind=Knowledge.UNKNOWN)))
    phone.open("seal", phone.session.encounter.actions[-1].id, "difficulty", "lifted")
    before = dict(phone.browser.storage)
    enter(phone, "Number", 17)
    assert "Seal 17" in phone.offered()
    assert phone.browser.storage == before


def test_a_password_is_never_stored():
    phone = opened(STORYHAMMER, "live")
    enter(phone, "User name, if it needs one", "ash")
    enter(phone, "Password, if it needs one", "swordfish")
    assert shown(phone, "Password, if it needs one") == "swordfish"
    assert "swordfish" not in str(phone.browser.storage)
    assert shown(reloaded(phone), "User name, if it needs one") == "ash"


def test_a_pasted_link_is_never_stored():
    phone = Headless()
    enter(phone, "Paste a link", "#/join/swordfish")
    assert "swordfish" not in str(phone.browser.storage)


def test_only_the_latest_drafts_are_stored():
    phone, names = opened(STORY_ARC), []
    for n in range(MOST_DRAFTS + 1):
        phone.begin(STORY_ARC).open("character")
        enter(phone, "Name", f"Name {n}.")
        names.append(f"Name {n}.")
    assert [name for name in names if name not in phone.browser.storage[STORED]] == names[:1]


def test_a_draft_too_large_to_store_lasts_in_the_tab_and_costs_no_other():
    phone = opened(STORY_ARC, "character")
    enter(phone, "Name", "Ash")
    before = phone.browser.storage[STORED]
    phone.open("spreadsheet")
    enter(phone, "Or paste cells", "Name\nBo" + " " * MOST_STORED)
    assert "Add 1 character" in phone.offered()
    assert phone.browser.storage[STORED] == before


def test_drafts_make_way_for_an_encounter():
    storage = Flaky()
    phone = opened(STORY_ARC, "spreadsheet", storage=storage)
    enter(phone, "Or paste cells", "Name\nBo" + " " * 9000)
    storage.quota = storage.size
    phone.app.send(Retitle("A longer title than before"))
    assert phone.app.saved.unsaved
    phone.handle("redraw")
    assert not phone.app.saved.unsaved
    assert "Add 1 character" in phone.offered()
    assert reloaded(phone).session.encounter.title == "A longer title than before"


def test_a_draft_that_does_not_fit_costs_no_undo_and_leaves_no_older_copy():
    storage = Flaky()
    phone = opened(STORY_ARC, "character", storage=storage)
    phone.app.send(Retitle("Another title"))
    before = dict(storage)
    enter(phone, "Name", "A")
    storage.quota = storage.size
    enter(phone, "Name", "Ash")
    assert shown(phone, "Name") == "Ash"
    assert storage == before


def test_two_tabs_keep_each_others_drafts():
    one = opened(STORY_ARC, "character")
    other = opened(GHOSTBURN, "character", storage=one.browser.storage)
    enter(one, "Name", "Ash")
    enter(other, "Name", "Bo")
    assert [shown(reloaded(tab), "Name") for tab in (one, other)] == ["Ash", "Bo"]


def test_drafts_are_deleted_with_their_encounter():
    phone = opened(STORY_ARC, "character")
    enter(phone, "Name", "Ash")
    record_id = phone.app.saved.record.id
    phone.tap("All campaigns")
    assert STORED in phone.browser.storage
    phone.app.library.erase(record_id)
    phone.handle("redraw")
    assert STORED not in phone.browser.storage


@pytest.mark.parametrize("damaged", ["{", "[1]", '{"a": 1}', '{"a": {"b": 1}}'])
def test_damaged_drafts_count_as_none(damaged):
    phone = opened(STORY_ARC, "character", storage={STORED: damaged})
    enter(phone, "Name", "Ash")
    assert shown(reloaded(phone), "Name") == "Ash"
