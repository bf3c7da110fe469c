"""The fast model: one scene's fight, played again and again from tables."""

from bisect import bisect
from collections.abc import Generator
from itertools import chain
from random import Random
from typing import NamedTuple

from tableside.games.storyhammer.forecast import declared
from tableside.games.storyhammer.forecast.assumptions import MOST_ROUNDS, Assumptions, Tactic
from tableside.games.storyhammer.forecast.profiles import Stride, Tables
from tableside.games.storyhammer.forecast.strikes import Hit, Miss, alike, saving_play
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
from tableside.games.storyhammer.model.vim import FELLED_AT, OVERKILLED, landing_order
from tableside.games.storyhammer.odds.stand_in import Health

_STAGES = tuple(Stage)
_ORDERS_AT_A_TIME = 12
"""A crowd's round can need so many new tables that it must pause partway."""


class Ending(NamedTuple):
    rounds: int
    party: list[Fighter]
    """Those who still stand."""
    foes: list[Fighter]


class Skirmish:
    def __init__(self, fight: Fight, assumptions: Assumptions, tables: Tables, rng: Random) -> None:
        self._assumptions, self._random = assumptions, rng.random
        self.fighters = {
            c.id: fighter(fight, c, tables) for c in fight.cast if assumptions.counts(c)
        }
        everyone = self.fighters.values()
        self._starts = [(f, f.profile, f.effects, f.life, f.held) for f in everyone]
        self._first_afflicted = {f for f in everyone if not f.effects.is_settled}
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
        leads = perks.sharing(fight)
        self._first_deck = alike(perks.perk_deck(leads))
        self._first_discards = alike(card for each in leads for card in each.discards)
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
        for each, profile, effects, life, held in self._starts:
            each.profile, each.effects, each.life, each.held = profile, effects, life, held
        self._deck, self._discards = list(self._first_deck), list(self._first_discards)
        self._afflicted = set(self._first_afflicted)
        party, foes, ruled = self.party, self.foes, self._ruled
        random, assumptions = self._random, self._assumptions
        given, moving = list(self._declared), dict(self._declared_moves)
        free_foes, free_party = self._free
        for number in range(1, MOST_ROUNDS + 1):
            declaring = chain(
                orders(free_foes, party, assumptions.foes, random(), moving),
                orders(free_party, foes, assumptions.party, random(), moving),
            )
            for count, order in enumerate(declaring, 1):
                if order:
                    given.append(order)
                if count % _ORDERS_AT_A_TIME == 0:
                    yield
            if not (given or moving or self._afflicted or number == 1):
                break
            self._resolve(given, moving, party, foes)
            # No chance is drawn here, so the order of the set cannot change what a seed gives.
            for each in tuple(self._afflicted):
                self._afflict(each, each.effects.after_round(each.life))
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
                health = target.effects.after_blow(target.life, trauma, attack)
                if health[1] is target.effects:
                    target.life = health[0]
                else:
                    self._afflict(target, health)
                    changed.add(target)

    def _drawn(
        self, due: list[Order], changed: set[Fighter], party: list[Fighter], foes: list[Fighter]
    ) -> list[tuple[Fighter, int, Attack]]:
        """One stage's blows, in the order that they land."""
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
                order = as_aimed(attacker, strike, target) or retargeted(
                    attacker, strike, enemies, tactic, random()
                )
                if order is None:
                    continue
                _, target, strike = order
            bounds, prizes, _ = strike.draw
            hit: Hit | Miss | None = prizes[bisect(bounds, random())]
            if isinstance(hit, Miss):
                hit = self._after_perks(attacker, hit) if attacker.profile.earns else None
            if hit:
                bounds, amounts, _ = strike.trauma.of[hit]
                blows.append((target, amounts[bisect(bounds, random())], strike.attack))
        if len(blows) > 1:
            blows.sort(key=lambda blow: landing_order(blow[2].condition))
        return blows

    def _move(self, mover: Fighter, stride: Stride) -> None:
        bounds, prizes, _ = stride.draw
        arrival, failed = prizes[bisect(bounds, self._random())]
        if arrival:
            mover.profile = mover.profile.moved[arrival]
        if failed and mover.profile.earns:
            self._earn(mover)

    def _afflict(self, each: Fighter, health: Health) -> None:
        each.life, each.effects = health
        each.profile = each.profile.under[each.effects.modifiers]
        if each.effects.is_settled or each.life == OVERKILLED:
            self._afflicted.discard(each)
        else:
            self._afflicted.add(each)

    def _after_perks(self, attacker: Fighter, miss: Miss) -> Hit | None:
        if not (attacker.held and (play := saving_play(miss, attacker.held))):
            self._earn(attacker)
            return None
        attacker.held = play.kept
        self._discards += play.spent
        return play.grade, miss.result == NATURAL_TEN.rank

    def _earn(self, each: Fighter) -> None:
        if not self._deck:
            self._deck, self._discards = self._discards, []
        if deck := self._deck:
            each.held = tuple(sorted((*each.held, deck.pop(int(self._random() * len(deck))))))
