"""What the party takes into the next encounter from one that stops in mid-round."""

import pytest

from games.storyhammer.playing import HIT, Play, attack, foe, lead
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.vim import Life, Vim
from tableside.table.model.refusals import Refused


def attacked(tam):
    return Play(tam, foe("Ox")).declare(attack("ox", "tam")).resolve()


def test_trauma_that_is_drawn_lands_as_if_its_stage_had_ended():
    play = attacked(lead("Tam")).strike("ox")
    assert play["tam"].vim == Vim()
    (tam,) = GAME.sequel(play.fight, "Next").members
    assert tam.vim.clot == play.action("ox").blow.amount > 0
    assert tam == play.end_stage()["tam"]


def test_trauma_that_has_landed_does_not_land_again():
    play = Play(lead("Tam"), foe("Ox")).propose(attack("ox", "tam")).strike("ox")
    assert play["tam"].vim.clot
    assert GAME.sequel(play.fight, "Next").cast == (play["tam"],)


def test_whoever_it_fells_goes_on_fallen():
    whole = attacked(lead("Tam")).strike("ox")
    left = whole["tam"].life_support - whole.action("ox").blow.amount
    play = attacked(lead("Tam", vim=Vim(clot=left))).strike("ox")
    (tam,) = GAME.sequel(play.fight, "Next").gone
    assert tam.life is play.end_stage()["tam"].life is not Life.CONSCIOUS


def test_a_hit_that_is_not_yet_resisted_must_be_finished():
    play = attacked(lead("Tam")).draw("ox", HIT)
    with pytest.raises(Refused, match="Finish this hand first: Ox: Club on Tam"):
        GAME.sequel(play.fight, "Next")
