"""Plays any game at random from its list of moves, with no screen."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

from support.acting import shorthand
from support.driver import Driver, seat
from tableside.table.model.settings import Grazing, Settings
from tableside.table.play.cast import Copy, Edit, Hide, Remove
from tableside.table.play.commands import NARRATOR
from tableside.table.play.moves import Rank

URGES = {Rank.DUE: 8, Rank.LIKELY: 4, Rank.OPEN: 2, Rank.RARE: 0.3}
FOLLOWING = 0.75
"""How often the suggested step is taken, which is what carries play deep into a round."""
MEDDLING = 0.1


class Wanderer:
    """With `alone`, it is that player on a snapshot. Otherwise it is everyone at the table."""

    def __init__(self, game, seed, encounter=None, alone=None):
        self.game, self.alone = game, alone
        self.session = Driver(
            game, encounter, settings=Settings(seed % 2 == 1, [*Grazing][seed % 3])
        )
        self.rng = self.session.rng = Random(seed)
        self.used = Counter()

    def actors(self):
        if self.alone:
            return [self.alone]
        players = self.session.players
        seated = sorted(players.characters)[::2]
        hosting = NARRATOR._replace(seated=frozenset(seated))
        return [NARRATOR, hosting, players, *map(seat, seated)]

    def moves(self, count):
        """Yield the encounter before and after each of `count` commands that take effect."""
        for _ in range(count):
            before, revision = self.session.encounter, self.session.revision
            for _ in range(100):
                if not self.alone and self.rng.random() < MEDDLING:
                    self.meddle()
                else:
                    self.make_a_move(self.rng.choice(self.actors()), self.rng.random() < FOLLOWING)
                if self.session.revision != revision:
                    break
            else:
                raise AssertionError(f"Play is stuck after {self.session.said()[-5:]}")
            yield before, self.session.encounter

    def undo(self):
        self.session.undo()

    def make_a_move(self, actor, following):
        moves = self.session.moves(actor)
        if move := self.pick(islice(moves.next(), 1) if following else moves):
            self.used[type(move.command)] += 1
            self.session.do(moves.stamped(move.command), by=actor)

    def pick(self, moves):
        """Each kind of command wears out with use, so that all have their turn."""
        kinds = {}
        for move in moves:
            if move.command:
                kinds.setdefault((type(move.command), move.rank), []).append(move)
        urges = [URGES[rank] / (1 + self.used[kind]) for kind, rank in kinds]
        return self.rng.choice(self.rng.choices([*kinds.values()], urges)[0]) if kinds else None

    def meddle(self):
        """What a Narrator does on a form or to the cast. Unlike a move, it may be refused."""
        encounter = self.session.encounter
        rules = shorthand(encounter, self.game)
        one, other = self.rng.sample(encounter.cast, 2)
        foe = self.rng.choice([c for c in encounter.cast if not c.is_protagonist] or [one])
        commands = [
            *[rules.contest(one, other), rules.propose(one)] * 2,
            *[Hide(foe.id, not foe.hidden)] * 3,
            Edit(replace(foe, open_scores=not foe.open_scores)),
            Copy(one.id),
            *[Remove(one.id)] * (len(encounter.cast) > 4),
        ]
        self.session.play(self.rng.choice(commands), NARRATOR, self.rng)
