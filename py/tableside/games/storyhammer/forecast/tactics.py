"""What everyone does in a round. The tests give the real rules these orders too."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

from tableside.games.storyhammer.forecast.assumptions import Assumptions, Tactic
from tableside.games.storyhammer.forecast.profiles import Profile, Stride, Tables
from tableside.games.storyhammer.forecast.strikes import Held, Strike, alike
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.vim import FELLED_AT, OVERKILLED
from tableside.games.storyhammer.odds.stand_in import Afflictions, afflictions

_LIFE = attrgetter("life")


@dataclass(slots=True, eq=False)
class Fighter:
    """As much of a character as a fight can change."""

    character: Character
    profile: Profile
    effects: Afflictions
    life: int
    held: Held


Order = tuple[Fighter, Fighter, Strike]
"""An attacker, a target and the attack."""
Moving = dict[Fighter, Stride]


def fighter(fight: Fight, character: Character, tables: Tables) -> Fighter:
    profile = tables.profile_of(fight, character)
    return Fighter(
        character,
        profile,
        afflictions(character.effects),
        OVERKILLED if character.is_dead else character.life_support,
        alike(character.perks) if profile.earns else (),
    )


def tactic_of(each: Fighter, assumptions: Assumptions) -> Tactic:
    return assumptions.party if each.character.is_protagonist else assumptions.foes


def orders(
    side: Sequence[Fighter], enemies: Sequence[Fighter], tactic: Tactic, luck: float, moving: Moving
) -> Iterator[Order | None]:
    """Each one's attack in turn, or None. Those who must close in first are added to `moving`.

    `luck`, from 0 up to 1, picks the enemy from whom a spread starts.
    """
    step = int(tactic is Tactic.SPREAD)
    enemies = enemies if step else sorted(enemies, key=_LIFE)
    within: dict[frozenset[str] | None, Sequence[Fighter]] = {None: enemies}
    places: dict[str, list[Profile]] = {}
    turn = 0
    for attacker in side:
        reach, best = attacker.profile.reach, attacker.profile.best
        if reach not in within and reach is not None:
            within[reach] = [enemy for enemy in enemies if enemy.profile.zone in reach]
        near = within[reach]
        first = (int(luck * len(near)) + turn) * step
        for at in range(first, first + len(near)) if attacker.profile.attacks else ():
            target = near[at % len(near)]
            if strike := best[target.profile]:
                yield attacker, target, strike
                turn += 1
                break
        else:
            if reach is not None:
                places = places or _places(enemies, moving)
                if stride := _closing_in(attacker.profile, places):
                    moving[attacker] = stride
            yield None


def _places(enemies: Sequence[Fighter], moving: Moving) -> dict[str, list[Profile]]:
    """Enemies count as being where they have said they will go, or two would swap for ever."""
    places: dict[str, list[Profile]] = defaultdict(list)
    for enemy in enemies:
        profile = (
            enemy.profile.moved[moving[enemy].destination] if enemy in moving else enemy.profile
        )
        places[profile.zone].append(profile)
    return places


def _closing_in(profile: Profile, places: Mapping[str, list[Profile]]) -> Stride | None:
    goals = (
        profile.vantage[enemy] for zone in profile.zones_to_try for enemy in places.get(zone, ())
    )
    goal = next(filter(None, goals), profile.zone)
    return None if goal == profile.zone else profile.toward[goal]


def as_aimed(attacker: Fighter, planned: Strike, target: Fighter) -> Order | None:
    """An attack as its stage finds it, unless its target is dead or can no longer be hurt."""
    if target.life == OVERKILLED:
        return None
    strike = attacker.profile.using[planned.attack.name, target.profile, planned.timing]
    return (attacker, target, strike) if strike else None


def retargeted(
    attacker: Fighter, planned: Strike, enemies: Sequence[Fighter], tactic: Tactic, luck: float
) -> Order | None:
    """An attack that has lost its target turns to someone who is not yet felled."""
    if tactic is Tactic.GANG_UP:
        enemies = sorted(enemies, key=_LIFE)
    else:
        start = int(luck * len(enemies))
        enemies = [*enemies[start:], *enemies[:start]]
    for other in enemies:
        if other.life > FELLED_AT and (order := as_aimed(attacker, planned, other)):
            return order
    return None
