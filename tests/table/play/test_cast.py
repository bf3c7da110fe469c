from dataclasses import replace
from random import Random

import pytest

from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.sheets import Sheet
from tableside.games.storyhammer.model.vim import Vim
from tableside.table.model.encounter import Role
from tableside.table.model.refusals import Refused
from tableside.table.play.cast import Copy, Edit, Enlist, Hide, Remove
from tableside.table.play.commands import NARRATOR, Actor
from tableside.table.play.session import Session

WOLF = Character(id="wolf", name="Wolf", sheet=Sheet(), vim=Vim(clot=3))


def after(*commands, cast=(WOLF,)):
    session = Session(GAME, Fight(title="Den", cast=cast))
    for command in commands:
        assert session.play(command, NARRATOR, Random(session.revision)) is None
    return session


def names(session):
    return [character.name for character in session.encounter.cast]


def test_wolf_2_is_still_wolf_2_when_wolf_1_leaves():
    assert names(after(Copy("wolf"), Copy("wolf"))) == ["Wolf 1", "Wolf 2", "Wolf 3"]
    assert names(after(Copy("wolf"), Copy("wolf"), Remove("wolf"))) == ["Wolf 2", "Wolf 3"]


def test_a_copy_starts_unhurt():
    assert [c.vim.clot for c in after(Copy("wolf")).encounter.cast] == [3, 0]


def test_a_copy_of_the_longest_name_still_fits():
    session = after(Copy("wolf"), cast=(replace(WOLF, name="W" * 80),))
    assert names(session) == ["W" * 80, "W" * 74 + " 2"]


def test_editing_keeps_wounds_taken_while_the_form_was_open():
    edited = replace(WOLF.afresh(), name="Dire wolf", sheet=Sheet(size=1))
    (wolf,) = after(Edit(edited)).encounter.cast
    assert (wolf.name, wolf.sheet.size, wolf.vim.clot) == ("Dire wolf", 1, 3)


def test_a_newcomer_never_takes_anothers_id_or_name():
    session = after(Enlist((WOLF, WOLF)))
    assert names(session) == ["Wolf", "Wolf 2", "Wolf 3"]
    assert len(session.encounter.by_id) == 3


def test_a_cast_stops_at_200():
    refusal = after(Enlist((WOLF,) * 199)).play(Copy("wolf"), NARRATOR, Random(0))
    assert refusal.reason == "A cast can hold at most 200 characters."


def test_a_name_stops_at_80_letters():
    with pytest.raises(Refused, match="at most 80 letters"):
        replace(WOLF, name="龍" * 81)


def test_the_cast_is_the_narrators():
    refusal = after().play(Remove("wolf"), Actor(frozenset({"wolf"})), Random(0))
    assert refusal.reason == "That move is not yours to make."


FOE = replace(WOLF.afresh(), role=Role.ANTAGONIST)
PACK = tuple(replace(FOE, id=f"w{n}", name=f"Wolf {n}") for n in (1, 2, 3))
LURKING = tuple(replace(wolf, hidden=True) for wolf in PACK)


@pytest.mark.parametrize(
    ("cast", "commands", "seen"),
    [
        ((FOE,), [Copy("wolf", hidden=True), Copy("wolf")], ["Wolf 1", "Wolf 2"]),
        ((replace(FOE, hidden=True),), [Enlist((FOE,))], ["Wolf"]),
        ((replace(FOE, hidden=True),), [Copy("wolf"), Hide("wolf", False)], ["Wolf"]),
        ((), [Enlist((PACK[0], LURKING[1], PACK[2]))], ["Wolf 1", "Wolf 2"]),
        (PACK, [Hide("w2", True)], ["Wolf 1", "Wolf 2"]),
        (PACK, [Edit(LURKING[0])], ["Wolf 1", "Wolf 2"]),
        ((PACK[0], *LURKING[1:]), [Hide("w3", False)], ["Wolf 1", "Wolf 2"]),
    ],
)
def test_numbers_leave_no_gap_where_a_twin_is_hidden(cast, commands, seen):
    session = after(*commands, cast=cast)
    assert [c.name for c in session.view(Actor(frozenset())).cast] == seen
    assert len(set(names(session))) == len(names(session)) > len(seen)


@pytest.mark.parametrize("hurt", ["w1", "w2", "w3"])
def test_hiding_a_twin_leaves_no_gap_whoever_is_hurt(hurt):
    pack = tuple(replace(w, vim=Vim(clot=3)) if w.id == hurt else w for w in PACK)
    seen = after(Hide("w2", True), cast=pack).view(Actor(frozenset())).cast
    assert [(c.id, c.name) for c in seen] == [("w1", "Wolf 1"), ("w3", "Wolf 2")]


def test_a_number_that_is_part_of_a_name_stays():
    agents = (replace(FOE, name="Agent 12"), replace(PACK[0], name="Agent 47", sheet=Sheet(size=1)))
    assert names(after(Hide("wolf", True), cast=agents)) == ["Agent 12", "Agent 47"]
