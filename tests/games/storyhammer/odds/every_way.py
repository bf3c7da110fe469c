"""Following every way that chance can fall, each with its exact share, instead of sampling."""

from bisect import bisect
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod
from random import Random

from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.actions import Step
from tableside.games.storyhammer.model.cards import PROBABILITY_DECK
from tableside.games.storyhammer.odds.difficulties import hands_of
from tableside.games.storyhammer.rules.declaring import Amend
from tableside.games.storyhammer.rules.drawing import Draw, Typed
from tableside.table.play.commands import NARRATOR


class Chance:
    """Stands in for a `Random`, and goes a new way each time that `every_way` runs a job."""

    choices = Random(0).choices  # These only ever become ids.

    def every_way(self, job):
        """Each result with its chance."""
        self._untried = [()]
        while self._untried:
            self._path, self._taken, self._share = self._untried.pop(), (), 1
            result = job()
            yield result, self._share

    def happens(self, chance):
        at = len(self._taken)
        if at >= len(self._path):
            self._untried.append((*self._taken, False))
        answer = self._path[at] if at < len(self._path) else True
        self._taken += (answer,)
        self._share *= chance if answer else 1 - chance
        return answer

    def random(self):
        return Uniform(self)

    def choice(self, things):
        return things[self.random() * len(things)]


class Uniform:
    """A number from 0 up to 1, which is settled only as far as it is asked about."""

    def __init__(self, chance):
        self._chance, self._low, self._high = chance, 0, 1

    def __lt__(self, bound):
        if self._low < bound < self._high:
            if self._chance.happens((bound - self._low) / (self._high - self._low)):
                self._high = bound
            else:
                self._low = bound
        return self._high <= bound

    def __mul__(self, count):
        """Rounded down."""
        return bisect([Fraction(step, count) for step in range(1, count)], self)


@cache
def hands(size):
    """One hand for each best card, with the share of all hands that it stands for."""
    every = list(combinations(sorted(card.rank for card in PROBABILITY_DECK), size))
    examples = {hand[-1]: hand for hand in every}
    counts = Counter(hand[-1] for hand in every)
    return [(examples[best], Fraction(count, len(every))) for best, count in counts.items()]


def _with_every_hand(fight, command):
    if not isinstance(command, Draw):
        return [(replace(command, draw=False) if isinstance(command, Amend) else command, 1)]
    action = fight.action(command.action)
    sizes = (action.resistance or hands_of(fight, action)[0]).sizes
    assert len(sizes) == 1 or max(sizes) == 1, "In a joint hand, more than the best card counts."
    drawn = (zip(*each, strict=True) for each in product(*map(hands, sizes)))
    return [(Draw(action.id, (Typed(ranks),)), prod(shares)) for ranks, shares in drawn]


def _gist(fight):
    """All that the rest of the fight depends on, so that like branches are followed once."""

    def progress(a):
        if a.step is Step.DONE:
            lands = not a.landed and a.blow and (a.blow.amount, a.plan.target)
            return lands, a.plan.evasion and a.is_hit, a.arrival
        drawn = [h for h in (*a.hands, a.resistance) if h]
        short = [h.result if a.step is Step.PERKS else None for h in drawn]
        return a.step, a.plan, short, tuple((h.grade, h.has_natural_ten) for h in drawn)

    cast = [(c.vim, c.life, c.effects, sorted(c.perks), sorted(c.discards)) for c in fight.cast]
    actions = [(a.plan.leader, progress(a)) for a in fight.actions]
    round_ = fight.round and (fight.round.number, fight.round.phase, fight.round.stage)
    return repr((round_, [zone.occupants for zone in fight.zones], cast, actions))


def played_every_way(fight, next_command, chance):
    """Each ending with its chance, from `apply`. It ends when `next_command(fight)` gives none."""

    def applied(before, command):
        return chance.every_way(lambda: GAME.apply(before, command, NARRATOR, chance).encounter)

    def following(before):
        for command, luck in list(chance.every_way(lambda: next_command(before))):
            for drawn, cards in _with_every_hand(before, command) if command else ():
                for after, share in applied(before, drawn):
                    yield after, luck * cards * share

    pending = [(fight, 1)]
    while pending:
        reached = {}
        for before, so_far in pending:
            if not (afters := list(following(before))):
                yield before, so_far
            for after, share in afters:
                reached.setdefault(_gist(after), [after, 0])[1] += so_far * share
        pending = list(reached.values())
