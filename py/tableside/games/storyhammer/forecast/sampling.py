"""Playing many fights and adding them up, at one go or a little at a time."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from tableside.games.storyhammer.forecast.assumptions import USUAL, Assumptions, staged
from tableside.games.storyhammer.forecast.results import Forecast
from tableside.games.storyhammer.forecast.skirmish import Skirmish
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.table.model.refusals import require

FIGHTS = 10_000


def forecast(
    scene: Fight | Iterable[Character],
    fights: int = FIGHTS,
    seed: int = 0,
    assumptions: Assumptions = USUAL,
) -> Forecast:
    """Play a scene, or a bare cast, `fights` times. The same seed gives the same answer.

    >>> from tableside.games.storyhammer.game import GAME
    >>> outlook = forecast(GAME.sample(), fights=200)
    >>> outlook.fights, list(outlook.falls)
    (200, ['Isa', 'Tam', 'Odo', 'Wren'])
    """
    require(fights > 0, "A forecast needs at least one fight.")
    fight = scene if isinstance(scene, Fight) else Fight(title="Forecast", cast=tuple(scene))
    sample = Sample(fight, assumptions, seed)
    for _ in sample.growing_to(fights):
        pass
    return sample.so_far()


class Sample:
    """The fights played so far. Its chance is its own, and the encounter is only read."""

    def __init__(self, fight: Fight, assumptions: Assumptions, seed: int = 0) -> None:
        require(len(fight.by_id) == len(fight.cast), "Two characters share an id.")
        names = {each.name for each in fight.protagonists}
        require(len(names) == len(fight.protagonists), "Two Protagonists have the same name.")
        self._skirmish = Skirmish(staged(fight), assumptions, Random(seed))
        self._leads = [f for f in self._skirmish.fighters.values() if f.character.is_protagonist]
        self._plain_answer = _plain_answer(self._skirmish)
        self.fights = self._wins = self._unfinished = 0
        self._lengths = Counter[int]()
        self._stood = dict.fromkeys(self._leads, 0)
        self._died = dict.fromkeys(self._leads, 0)

    def growing_to(self, fights: int) -> Iterator[None]:
        """Each step is at most one round's work. Only one of these may be under way."""
        skirmish = self._skirmish
        while self.fights < fights and not self._plain_answer:
            rounds, party, foes = yield from skirmish.play()
            self.fights += 1
            self._lengths[rounds] += 1
            if party and foes:
                self._unfinished += 1
            elif party:
                self._wins += 1
            for each in party:
                self._stood[each] += 1
            for each in self._leads:
                if each.life <= 0:
                    self._died[each] += skirmish.is_dead(each)
            yield

    @property
    def has_answer(self) -> bool:
        return bool(self.fights or self._plain_answer)

    def so_far(self) -> Forecast:
        """Only once it `has_answer`."""
        if self._plain_answer:
            return self._as_it_stands()
        fights = self.fights
        return Forecast(
            fights,
            self._wins / fights,
            self._unfinished / fights,
            {rounds: self._lengths[rounds] / fights for rounds in sorted(self._lengths)},
            {f.character.name: (fights - stood) / fights for f, stood in self._stood.items()},
            {f.character.name: died / fights for f, died in self._died.items()},
        )

    def _as_it_stands(self) -> Forecast:
        skirmish = self._skirmish
        party, foes = skirmish.party, skirmish.foes
        return Forecast(
            0,
            float(bool(party and not foes)),
            float(bool(party and foes)),
            {},
            {each.character.name: float(each not in party) for each in self._leads},
            {each.character.name: float(skirmish.is_dead(each)) for each in self._leads},
            self._plain_answer,
        )


def _plain_answer(skirmish: Skirmish) -> str:
    if not skirmish.party:
        return "No Protagonist is standing, so there is nobody to win."
    if not skirmish.foes:
        return "No Antagonist is standing, so the party has nobody to fight."
    return "Nobody can reach and hurt anybody, so it would never end." * skirmish.is_harmless
