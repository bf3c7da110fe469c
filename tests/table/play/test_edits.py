"""An edit changes what its maker changed, and leaves the rest as it has since become."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.driver import Driver
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.sheets import Attack, SavedAction, Sheet
from tableside.table.model.gear import Thing
from tableside.table.model.notes import Note
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Annotate, Edit
from tableside.table.play.edits import merged, patch, patched
from tableside.table.play.zone_rules import EditZone

NOTES = st.lists(st.builds(Note, st.sampled_from(["a", "b", "a'", "c"]), st.booleans())).map(tuple)
SLING, CLUB, BOW = (Attack(name) for name in ("Sling", "Club", "Bow"))


def scored(**scores):
    return Sheet(Scores({**Sheet().abilities, **scores}))


def armed(*attacks):
    return Sheet(attacks=attacks)


@given(NOTES, NOTES)
def test_a_patch_makes_the_new_of_the_old(old, new):
    assert patched(old, patch(old, new), tuple[Note, ...]) == new


@pytest.mark.parametrize(
    ("was", "one", "other", "both"),
    [
        (Sheet(), scored(Sense=4), scored(Labor=7), scored(Sense=4, Labor=7)),
        (armed(SLING, CLUB), armed(CLUB), armed(SLING, CLUB, BOW), armed(CLUB, BOW)),
        (
            armed(SLING, CLUB),
            armed(CLUB),
            armed(SLING, replace(CLUB, percent=5)),
            armed(replace(CLUB, percent=5)),
        ),
        (
            armed(SLING),
            armed(replace(SLING, difficulty=3)),
            armed(replace(SLING, percent=5)),
            armed(replace(SLING, difficulty=3, percent=5)),
        ),
        (
            Sheet(),
            Sheet(size=1),
            Sheet(saved=(SavedAction("Climb"),)),
            Sheet(size=1, saved=(SavedAction("Climb"),)),
        ),
    ],
)
def test_two_edits_both_survive_in_either_order(was, one, other, both):
    assert merged(one, was, other, Sheet) == merged(other, was, one, Sheet) == both


def test_a_rename_keeps_a_change_to_the_same_attack_and_a_lost_one_says_why():
    weaker, renamed = armed(replace(SLING, percent=5)), armed(BOW)
    assert merged(weaker, armed(SLING), renamed, Sheet) == armed(replace(BOW, percent=5))
    with pytest.raises(Refused, match="“Sling” has been renamed or removed"):
        merged(renamed, armed(SLING), weaker, Sheet)


@pytest.mark.parametrize(
    "changes", [7, None, [], [1, 2], {"size": {"a": [1]}}, {"size": ["x"]}, {"wings": [2]}]
)
def test_a_patch_that_does_not_fit_is_refused(changes):
    with pytest.raises(Refused):
        patched(Sheet(), changes, Sheet)


def test_characters_notes_and_zones_keep_what_changed_after_their_forms_were_drawn():
    play = Driver(GAME)
    isa, jetty = play["isa"].afresh(), play.encounter.zone("jetty")
    play.do(
        Edit(replace(isa, concept="Ferrywoman"), isa),
        Edit(replace(isa, gear=(Thing("Rope"),)), isa),
    )
    assert (play["isa"].concept, play["isa"].gear) == ("Ferrywoman", (Thing("Rope"),))

    was = (Note("Fog"),)
    play.do(Annotate(was), Annotate((*was, Note("Rain")), was=was))
    play.do(Annotate((Note("Fog", secret=False),), was=was))
    assert play.encounter.notes == (Note("Fog", secret=False), Note("Rain"))

    play.do(EditZone("jetty", "Pier", jetty.joins[:1], jetty.cover, was=jetty))
    play.do(EditZone("jetty", jetty.name, jetty.joins, 3, was=jetty))
    assert replace(play.encounter.zone("jetty"), spot=None) == replace(
        jetty, name="Pier", joins=jetty.joins[:1], cover=3
    )
