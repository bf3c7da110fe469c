"""Playing many fights and adding them up, at one go or a little at a time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random

from tableside.games.storyhammer.forecast.assumptions import USUAL, Assumptions, Tactic, staged
from tableside.games.storyhammer.forecast.profiles import Tables
from tableside.games.storyhammer.forecast.results import Forecast
from tableside.games.storyhammer.forecast.skirmish import Skirmish
from tableside.games.storyhammer.forecast.tactics import Fighter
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
    """The fights played so far. Its chance is its own, and the scene is only read."""

    def __init__(
        self, fight: Fight, assumptions: Assumptions, seed: int = 0, tables: Tables | None = None
    ) -> None:
        require(len(fight.by_id) == len(fight.cast), "Two characters share an id.")
        names = {each.name for each in fight.protagonists}
        require(len(names) == len(fight.protagonists), "Two Protagonists have the same name.")
        tables = tables or Tables(fight, perks=assumptions.perks)
        self._skirmish = Skirmish(staged(fight), assumptions, tables, Random(seed))
        self._party = [f for f in self._skirmish.fighters.values() if f.character.is_protagonist]
        self._dead_before = sum(map(self._skirmish.is_dead, self._party))
        self.plain_answer = _plain_answer(self._skirmish)
        self.fights = self._wins = self._unfinished = self._fatal = 0
        self._lengths = Counter[int]()
        self._stood, self._died = dict.fromkeys(self._party, 0), dict.fromkeys(self._party, 0)
        if self.plain_answer:
            self._count(self._skirmish.party, self._skirmish.foes)

    def growing_to(self, fights: int) -> Iterator[None]:
        """Each step is at most one round's work. Only one of these may be under way."""
        while self.fights < fights and not self.plain_answer:
            rounds, party, foes = yield from self._skirmish.play()
            self.fights += 1
            self._lengths[rounds] += 1
            self._count(party, foes)
            yield

    def so_far(self) -> Forecast:
        """Only once a fight has been played, if any needs to be."""
        endings = self.fights or 1
        return Forecast(
            self.fights,
            self._wins / endings,
            self._unfinished / endings,
            {rounds: self._lengths[rounds] / endings for rounds in sorted(self._lengths)},
            {f.character.name: (endings - stood) / endings for f, stood in self._stood.items()},
            {f.character.name: died / endings for f, died in self._died.items()},
            self._fatal / endings,
            self.plain_answer,
        )

    def _count(self, party: list[Fighter], foes: list[Fighter]) -> None:
        self._wins += bool(party and not foes)
        self._unfinished += bool(party and foes)
        for each in party:
            self._stood[each] += 1
        dead = [each for each in self._party if each.life <= 0 and self._skirmish.is_dead(each)]
        for each in dead:
            self._died[each] += 1
        self._fatal += len(dead) > self._dead_before


class BothTactics:
    """A sample for each of the foes' tactics, which grow side by side."""

    def __init__(self, fight: Fight, assumptions: Assumptions, tables: Tables) -> None:
        self._samples = {t: Sample(fight, replace(assumptions, foes=t), 0, tables) for t in Tactic}

    def growing_to(self, fights: int) -> Iterator[None]:
        for so_many in range(min(each.fights for each in self._samples.values()), fights):
            for sample in self._samples.values():
                yield from sample.growing_to(so_many + 1)

    def so_far(self) -> dict[Tactic, Forecast]:
        """Empty until there is something to say of both."""
        has_answer = all(each.fights or each.plain_answer for each in self._samples.values())
        return {tactic: each.so_far() for tactic, each in self._samples.items() if has_answer}


def worse_tactic(outlooks: Mapping[Tactic, Forecast]) -> Tactic:
    return max(outlooks, key=lambda tactic: outlooks[tactic].severity)


def _plain_answer(skirmish: Skirmish) -> str:
    if not skirmish.party:
        return "No Protagonist is standing, so there is nobody to win."
    if not skirmish.foes:
        return "No Antagonist is standing, so the party has nobody to fight."
    return "Nobody can reach and hurt anybody, so it would never end." * skirmish.is_harmless
