"""Each game's sample is played out from its list of moves, with no screen."""

import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from support.policies import next_step, play_out
from support.serving import ROOT, environment
from tableside.games import GAMES
from tableside.table.model.refusals import Refused
from tableside.table.play.life_cycle import Drop, Propose

WITHOUT_THE_PAGE = """
import sys
from itertools import islice
from random import Random

sys.modules["tableside.web"] = None  # Importing it, or anything in it, now fails.
from tableside.games import GAMES
from support.policies import next_step, play_out

def policy(moves):
    return next_step(moves) or next(move.command for move in moves if move.command)

for listing in GAMES:
    game = listing.rules()
    print(len(list(islice(play_out(game, game.sample(), policy, Random(1)), 40))))
"""

every_game = pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)


def everyone_acts(cast):
    """A policy that takes the suggested step, and otherwise gives the next character a turn."""
    waiting = [character.id for character in cast]

    def policy(moves):
        while not (command := next_step(moves)) and waiting:
            offered = (move.command for move in moves.of(moves.view[waiting.pop(0)]))
            if command := next((each for each in offered if isinstance(each, Propose)), None):
                break
        return command

    return policy


@every_game
@pytest.mark.parametrize("seed", range(2))
def test_in_the_sample_every_player_and_foe_sees_an_action_through(listing, seed):
    game = listing.rules()
    sample = game.sample()
    states = islice(play_out(game, sample, everyone_acts(sample.cast), Random(seed)), 80)
    acted = {a.plan.leader for state in states for a in state.actions if a.is_over}
    assert acted >= {c.id for c in sample.cast if any(map(c.is_foe_of, sample.cast))}


def test_storyhammers_sample_is_fought_to_its_end():
    game = GAMES[0].rules()
    states = list(islice(play_out(game, game.sample(), next_step, Random(1)), 2000))
    assert len(states) < 2000
    assert len(states[-1].sides_standing) < 2 and states[-1].round is None


@every_game
def test_the_same_seed_plays_out_the_same_way(listing):
    game = listing.rules()

    def played(seed):
        policy = everyone_acts(game.sample().cast)
        return list(islice(play_out(game, game.sample(), policy, Random(seed)), 20))

    assert played(1) == played(1) != played(2)


@every_game
def test_a_policy_that_picks_a_refused_move_is_told_why(listing):
    game = listing.rules()
    with pytest.raises(Refused, match="no longer on the table"):
        next(play_out(game, game.sample(), lambda _: Drop("none"), Random(1)))


def test_playing_out_imports_nothing_from_the_page():
    command = [sys.executable, "-c", WITHOUT_THE_PAGE]
    run = subprocess.run(
        command, cwd=ROOT / "tests", env=environment(ROOT), capture_output=True, text=True
    )
    assert run.stdout.split() == ["40"] * len(GAMES), run.stderr
