"""The fast model: one scene's fight, played again and again from tables."""

from bisect import bisect
from collections.abc import Generator
from itertools import chain
from random import Random
from typing import NamedTuple

from tableside.games.storyhammer.forecast import declared
from tableside.games.storyhammer.forecast.assumptions import MOST_ROUNDS, Assumptions, Tactic
from tableside.games.storyhammer.forecast.guises import Course, Guises, Stride
from tableside.games.storyhammer.forecast.strikes import Miss, Strike, alike, saving_play
from tableside.games.storyhammer.forecast.tactics import (
    Fighter,
    Moving,
    Order,
    as_aimed,
    fighter,
    orders,
    retargeted,
    tactic_of,
)
from tableside.games.storyhammer.model import perks
from tableside.games.storyhammer.model.cards import NATURAL_TEN, Card
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.sheets import Attack, Stage
from tableside.games.storyhammer.model.vim import FELLED_AT, OVERKILLED, left_after
from tableside.games.storyhammer.odds.stand_in import gets_through

_STAGES = tuple(Stage)
_CROWD = 12
"""With more, a round can need so many new tables that it must pause after each character."""


class Ending(NamedTuple):
    rounds: int
    party: list[Fighter]
    """Those who still stand."""
    foes: list[Fighter]


class Skirmish:
    def __init__(self, fight: Fight, assumptions: Assumptions, rng: Random) -> None:
        self._assumptions, self._random = assumptions, rng.random
        guises = Guises(fight, perks=assumptions.perks)
        self.fighters = {
            c.id: fighter(fight, c, guises) for c in fight.cast if assumptions.counts(c)
        }
        everyone = self.fighters.values()
        self._starts = [(f, f.guise, f.course, f.life, f.held) for f in everyone]
        self._first_afflicted = {f for f in everyone if not f.course.is_settled}
        self._afflicted: set[Fighter] = set()
        up = [f for f in everyone if f.character.can_act or f.character.reviewed().can_act]
        self.party = [each for each in up if each.character.is_protagonist]
        self.foes = [each for each in up if not each.character.is_protagonist]
        # The Narrator's ruling that someone is conscious stands until their Life Support changes.
        self._ruled = {each: each.life for each in up if each.character.life_ruled}
        self._declared = list(declared.attacks(fight, self.fighters))
        self._declared_moves = declared.moves(fight, self.fighters)
        free = declared.still_free(fight)
        self._free = [
            [f for f in side if f.character.id in free] for side in (self.foes, self.party)
        ]
        self._first_deck = alike(perks.perk_deck(fight.protagonists))
        self._first_discards = alike(card for each in fight.protagonists for card in each.discards)
        self._deck: list[Card] = []
        self._discards: list[Card] = []

    @property
    def is_harmless(self) -> bool:
        """Whether nobody can ever hurt anybody."""
        moving = dict(self._declared_moves)
        sides = ((self.foes, self.party), (self.party, self.foes))
        given = (
            order
            for ours, theirs in sides
            for order in orders(ours, theirs, Tactic.SPREAD, 0, moving)
        )
        return not (self._declared or self._first_afflicted or any(o or moving for o in given))

    def play(self) -> Generator[None, None, Ending]:
        """One fight. It pauses after each round, so that a long one can be done in slices."""
        for each, guise, course, life, held in self._starts:
            each.guise, each.course, each.life, each.held = guise, course, life, held
        self._deck, self._discards = list(self._first_deck), list(self._first_discards)
        self._afflicted = set(self._first_afflicted)
        party, foes, ruled = self.party, self.foes, self._ruled
        random, assumptions = self._random, self._assumptions
        given, moving = list(self._declared), dict(self._declared_moves)
        free_foes, free_party = self._free
        is_crowded = len(self.fighters) > _CROWD
        for number in range(1, MOST_ROUNDS + 1):
            for order in chain(
                orders(free_foes, party, assumptions.foes, random(), moving),
                orders(free_party, foes, assumptions.party, random(), moving),
            ):
                if order:
                    given.append(order)
                if is_crowded:
                    yield
            if not (given or moving or self._afflicted or number == 1):
                break
            self._resolve(given, moving, party, foes)
            if self._afflicted:
                self._run_effects()
            party = [f for f in party if f.life > FELLED_AT or f.life == ruled.get(f)]
            foes = [f for f in foes if f.life > FELLED_AT or f.life == ruled.get(f)]
            if not (party and foes):
                return Ending(number, party, foes)
            given, moving, free_foes, free_party = [], {}, foes, party
            yield
        return Ending(MOST_ROUNDS, party, foes)

    def is_dead(self, each: Fighter) -> bool:
        """After a fight. Someone ruled conscious with no Vim left lives until they are hurt."""
        unchanged = each.character.life_ruled and each.life == each.character.life_support
        return each.character.is_dead or (each.life <= 0 and not unchanged)

    def _resolve(
        self, given: list[Order], moving: Moving, party: list[Fighter], foes: list[Fighter]
    ) -> None:
        stages: list[list[Order]] = [[] for _ in _STAGES]
        for order in given:
            stages[order[2].stage].append(order)
        changed: set[Fighter] = set()
        for stage, due in zip(_STAGES, stages, strict=True):
            blows = self._drawn(due, changed, party, foes) if due else ()
            for mover, stride in moving.items():
                if stride.stage is stage and mover.life != OVERKILLED:
                    self._move(mover, stride)
                    changed.add(mover)
            for target, trauma, attack in blows:
                if attack.effect and gets_through(target.life, trauma, attack.condition):
                    self._afflict(target, target.course.adding[attack.effect])
                    changed.add(target)
                target.life = left_after(target.life, trauma, attack.condition)

    def _drawn(
        self, due: list[Order], changed: set[Fighter], party: list[Fighter], foes: list[Fighter]
    ) -> list[tuple[Fighter, int, Attack]]:
        """One stage's blows, in the order that they land: conditions last, so that none kills."""
        random = self._random
        blows: list[tuple[Fighter, int, Attack]] = []
        for attacker, target, strike in due:
            if attacker.life == OVERKILLED:
                continue
            if target.life == OVERKILLED or (
                changed and (attacker in changed or target in changed)
            ):
                enemies = foes if attacker.character.is_protagonist else party
                tactic = tactic_of(attacker, self._assumptions)
                order = as_aimed(attacker, strike.attack, target) or retargeted(
                    attacker, strike.attack, enemies, tactic, random()
                )
                if order is None:
                    continue
                _, target, strike = order
            bounds, prizes = strike.draw
            trauma = prizes[bisect(bounds, random())]
            if isinstance(trauma, Miss):
                trauma = self._after_perks(attacker, strike, trauma) if attacker.earns else 0
            if trauma:
                attack = strike.attack
                blows.insert(len(blows) if attack.condition else 0, (target, trauma, attack))
        return blows

    def _move(self, mover: Fighter, stride: Stride) -> None:
        bounds, prizes = stride.draw
        arrival, failed = prizes[bisect(bounds, self._random())]
        if arrival:
            mover.guise = mover.guise.moved[arrival]
        if failed and mover.earns:
            self._earn(mover)

    def _afflict(self, each: Fighter, course: Course) -> None:
        each.course, each.guise = course, each.guise.under[course]
        if course.is_settled or each.life == OVERKILLED:
            self._afflicted.discard(each)
        else:
            self._afflicted.add(each)

    def _run_effects(self) -> None:
        """No chance is drawn here, so the order of the set cannot change what a seed gives."""
        for each in list(self._afflicted):
            for trauma, condition in each.course.harms:
                each.life = left_after(each.life, trauma, condition)
            self._afflict(each, each.course.next_round)

    def _after_perks(self, attacker: Fighter, strike: Strike, miss: Miss) -> int:
        if not (attacker.held and (play := saving_play(miss, attacker.held))):
            self._earn(attacker)
            return 0
        attacker.held = play.kept
        self._discards += play.spent
        bounds, prizes = strike.saved[play.grade, miss.result == NATURAL_TEN.rank]
        return prizes[bisect(bounds, self._random())]

    def _earn(self, each: Fighter) -> None:
        if not self._deck:
            self._deck, self._discards = self._discards, []
        if deck := self._deck:
            each.held = tuple(sorted((*each.held, deck.pop(int(self._random() * len(deck))))))
