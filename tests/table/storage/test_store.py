"""Saving, undo and the log, with storage that fails in every way that it can."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from support.flaky_storage import Flaky
from support.seeds import length
from tableside.games.storyhammer.game import GAME
from tableside.table.model.notes import Note
from tableside.table.model.refusals import Refused
from tableside.table.play.cast import Hide, Remove, Retitle
from tableside.table.play.commands import NARRATOR
from tableside.table.play.session import UNDO_STEPS, Session
from tableside.table.storage.records import Head, Record, RecordInfo
from tableside.table.storage.store import PREFIX, QUOTA, Overtaken, Store


def start(storage, moves=0):
    store, record = Store(storage), Record(Session(GAME, GAME.sample()), Head(RecordInfo("c")))
    store.save(record)
    play(store, record, moves)
    return store, record


def play(store, record, moves=1):
    for _ in range(moves):
        record.session.play(Retitle(f"Move {record.session.revision + 1}"), NARRATOR, Random(0))
        store.save(record)


def lines(session):
    return list(session.lines(NARRATOR))


def test_sixty_steps_undo_after_a_reload_and_stay_in_the_log_as_undone():
    store, record = start({}, moves=130)
    session = store.load(record.id, GAME).session
    for _ in range(UNDO_STEPS):
        session.undo()
    assert session.encounter.title == "Move 70"
    assert [line.undone for line in lines(session)] == [True] * 60 + [False] * 70


def test_a_new_move_after_undo_leaves_the_undone_one_in_the_log():
    store, record = start({}, moves=2)
    record.session.undo()
    play(store, record)
    assert [line.undone for line in lines(record.session)] == [False, True, False]
    assert not record.session.future


def test_a_move_late_in_a_long_evening_writes_no_more_than_an_early_one():
    def cost(moves):
        store, record = start(Flaky(), moves)
        before = store.storage.written
        play(store, record, 50)
        return store.storage.written - before

    assert cost(1000) < 1.1 * cost(100)


@pytest.mark.parametrize("changes", range(6))
def test_a_save_cut_off_at_any_point_leaves_the_old_one_or_the_new_one_whole(changes):
    store, record = start(Flaky(), moves=UNDO_STEPS + 1)
    store.storage.changes_left = changes
    with suppress(SystemExit):
        play(store, record)
    session = store.load(record.id, GAME).session
    moves = 62 if changes >= 3 else 61
    assert (session.encounter.title, len(lines(session))) == (f"Move {moves}", moves)
    assert len(session.past) == UNDO_STEPS


def test_when_space_is_short_other_encounters_are_packed_and_this_one_keeps_its_undo():
    store, idle = start(Flaky(), moves=30)
    _, record = start(store.storage, moves=3)
    store.storage.quota = store.storage.size
    play(store, record)
    assert len(record.session.past) == 4
    for each, moves, steps in ((idle, 30, 0), (record, 4, 4)):
        session = store.load(each.id, GAME).session
        assert (session.encounter.title, len(lines(session))) == (f"Move {moves}", moves)
        assert len(session.past) == steps


def test_with_no_space_at_all_the_last_good_save_stays_and_a_later_one_catches_up():
    store, record = start(Flaky(), moves=3)
    store.storage.quota = 0
    with pytest.raises(OSError, match="full"):
        play(store, record)
    assert len(lines(store.load(record.id, GAME).session)) == 3
    store.storage.quota = float("inf")
    play(store, record)
    session = store.load(record.id, GAME).session
    assert (len(lines(session)), len(session.past)) == (5, 5)


def test_a_first_save_that_does_not_fit_leaves_nothing_behind():
    _, big = start({}, moves=200)
    store = Store(Flaky())
    store.storage.quota = sum(len(chunk.text) for chunk in big.session.log.chunks)
    with pytest.raises(OSError, match="full"):
        store.save(big.retitled(" (copy)"))
    assert not store.storage


def test_a_record_wiped_from_under_its_tab_is_written_again_whole():
    store, record = start({}, moves=60)
    store.storage.clear()
    play(store, record)
    session = store.load(record.id, GAME).session
    assert (lines(session), len(session.past)) == (lines(record.session), UNDO_STEPS)


def test_a_tab_never_writes_over_a_save_that_it_has_not_seen():
    store, first = start({}, moves=1)
    second = store.load(first.id, GAME)
    play(store, first)
    with pytest.raises(Overtaken):
        play(store, second)


def test_a_damaged_log_chunk_costs_only_its_own_lines():
    store, record = start({}, moves=60)
    store.storage[f"{PREFIX}{record.id}/{record.head.log[0]}"] = "{"
    texts = [line.text for line in lines(store.load(record.id, GAME).session)]
    assert (len(texts), texts[-1]) == (11, "Part of the log could not be read.")


def test_a_newer_releases_record_is_named_as_such_and_never_tidied():
    store, newer = start(Flaky(), moves=5)
    key = PREFIX + newer.id
    store.storage[key] = json.dumps(json.loads(store.storage[key]) | {"version": 99})
    untouched = store.raw(newer.id)
    _, record = start(store.storage, moves=5)
    store.storage.quota = store.storage.size
    play(store, record)
    assert "newer Tableside" in store.summary(newer.id).problem
    assert store.raw(newer.id) == untouched


@pytest.mark.parametrize("changes", range(9))
def test_packing_cut_off_at_any_point_leaves_the_record_whole(changes):
    store, record = start(Flaky(), moves=5)
    store.storage.changes_left = changes
    with suppress(SystemExit):
        store.tidy(sparing="", most=0)
    loaded = store.load(record.id, GAME)
    assert (loaded.session.encounter.title, lines(loaded.session)) == (
        "Move 5",
        lines(record.session),
    )
    assert loaded.head.saved_at == record.head.saved_at


def test_a_packed_record_plays_on_and_outlasts_a_save_that_fails():
    store, record = start(Flaky(), moves=70)
    store.tidy(sparing="", most=0)
    assert len(store.storage) == 2
    record = store.load(record.id, GAME)
    store.storage.quota = store.storage.size
    with pytest.raises(OSError, match="full"):
        play(store, record)
    assert len(lines(store.load(record.id, GAME).session)) == 70
    store.storage.quota = float("inf")
    play(store, record)
    assert len(lines(store.load(record.id, GAME).session)) == 72
    assert len(store.storage) == 1 + 2 + 2


def test_a_damaged_packed_record_is_refused():
    store, record = start({}, moves=5)
    store.tidy(sparing="", most=0)
    key = f"{PREFIX}{record.id}/{store.summary(record.id).head.packed}"
    store.storage[key] = store.storage[key][:-40]
    with pytest.raises(Refused, match="cut off or damaged"):
        store.load(record.id, GAME)


def crowd():
    """45 foes, each with a long note."""
    sample = GAME.sample()
    notes = [(Note(f"{number} " + "lore " * 790),) for number in range(45)]
    foes = (replace(sample["toll"], id=f"f{n}", name=f"F{n}e", notes=notes[n]) for n in range(45))
    return replace(sample, cast=(*sample.cast, *foes))


def test_a_move_among_long_notes_writes_what_it_changed_and_undoes_after_a_reload():
    store, record = Store(Flaky()), Record(Session(GAME, crowd()), Head(RecordInfo("c")))
    store.storage.quota = QUOTA
    store.save(record)
    whole = store.storage.written
    for move in range(length(UNDO_STEPS)):
        before = store.storage.written
        record.session.play(Hide(f"f{move % 45}", move < 45), NARRATOR, Random(0))
        store.save(record)
        assert store.storage.written - before < whole / 6
    session = store.load(record.id, GAME).session
    assert session.encounter == record.session.encounter
    for _ in range(length(UNDO_STEPS)):
        session.undo()
    assert session.encounter == crowd()


def test_a_long_scene_stays_whole_when_its_undo_is_given_up_under_it_and_when_packed():
    store, record = Store({}), Record(Session(GAME, crowd()), Head(RecordInfo("c")))
    record.session.play(Remove("f1"), NARRATOR, Random(0))
    store.save(record)
    Store(store.storage).give_up_undo()
    record.session.undo()
    store.save(record)
    assert store.load(record.id, GAME).session.encounter == crowd()
    store.tidy(sparing="", most=0)
    assert (store.load(record.id, GAME).session.encounter, len(store.storage)) == (crowd(), 2)


def test_nothing_is_left_behind():
    store, record = start({}, moves=200)
    assert len(store.storage) == 1 + UNDO_STEPS + 200 // 50
    store.delete(record.id)
    assert not store.storage
