"""Playing an encounter out with no screen, from its list of moves."""

from collections.abc import Callable, Iterator
from random import Random

from tableside.table.model.encounter import E
from tableside.table.model.refusals import Refusal, Refused
from tableside.table.play.commands import NARRATOR, AnyCommand
from tableside.table.play.game import Game
from tableside.table.play.moves import Moves

Policy = Callable[[Moves[E]], AnyCommand | None]
"""Picks a command from the Narrator's moves, or None to stop."""


def next_step(moves: Moves[E]) -> AnyCommand | None:
    """The policy of a Narrator who always takes the step that is suggested."""
    return next((move.command for move in moves.next() if move.command), None)


def play_out(game: Game[E], encounter: E, policy: Policy[E], rng: Random) -> Iterator[E]:
    """The encounter after each move. It goes on for as long as the policy does."""
    while command := policy(game.moves(game.view(encounter, NARRATOR), NARRATOR)):
        applied = game.apply(encounter, command, NARRATOR, rng)
        if isinstance(applied, Refusal):
            raise Refused(applied.reason)
        encounter = applied.encounter
        yield encounter
