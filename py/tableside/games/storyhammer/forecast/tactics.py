"""What everyone does in a round. The fast model and the policy both take their orders from here."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

from tableside.games.storyhammer.forecast.assumptions import Assumptions, Tactic
from tableside.games.storyhammer.forecast.guises import Course, Guise, Guises, Stride
from tableside.games.storyhammer.forecast.strikes import Held, Strike, alike
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.sheets import Attack
from tableside.games.storyhammer.model.vim import FELLED_AT, OVERKILLED

_LIFE = attrgetter("life")


@dataclass(slots=True, eq=False)
class Fighter:
    """As much of a character as a fight can change."""

    character: Character
    earns: bool
    """Whether a failure brings them a Perk Card that they will play."""
    guise: Guise
    course: Course
    life: int
    held: Held


Order = tuple[Fighter, Fighter, Strike]
"""An attacker, a target and the attack."""
Moving = dict[Fighter, Stride]


def fighter(fight: Fight, character: Character, guises: Guises) -> Fighter:
    earns = guises.perks and character.is_protagonist
    return Fighter(
        character,
        earns,
        guises.of(fight, character),
        guises.courses[character.effects],
        OVERKILLED if character.is_dead else character.life_support,
        alike(character.perks) if earns else (),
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
    places: dict[str, list[Guise]] = {}
    turn = 0
    for attacker in side:
        reach, best = attacker.guise.reach, attacker.guise.best
        if reach not in within and reach is not None:
            within[reach] = [enemy for enemy in enemies if enemy.guise.zone in reach]
        near = within[reach]
        first = (int(luck * len(near)) + turn) * step
        for at in range(first, first + len(near)) if attacker.guise.attacks else ():
            target = near[at % len(near)]
            if strike := best[target.guise]:
                yield attacker, target, strike
                turn += 1
                break
        else:
            if reach is not None:
                places = places or _places(enemies, moving)
                if stride := _closing_in(attacker.guise, places):
                    moving[attacker] = stride
            yield None


def _places(enemies: Sequence[Fighter], moving: Moving) -> dict[str, list[Guise]]:
    """Enemies count as being where they have said they will go, or two would swap for ever."""
    places: dict[str, list[Guise]] = defaultdict(list)
    for enemy in enemies:
        guise = enemy.guise.moved[moving[enemy].destination] if enemy in moving else enemy.guise
        places[guise.zone].append(guise)
    return places


def _closing_in(guise: Guise, places: Mapping[str, list[Guise]]) -> Stride | None:
    goals = (guise.vantage[enemy] for zone in guise.zones_to_try for enemy in places.get(zone, ()))
    goal = next(filter(None, goals), guise.zone)
    return None if goal == guise.zone else guise.toward[goal]


def as_aimed(attacker: Fighter, attack: Attack, target: Fighter) -> Order | None:
    """An attack as its stage finds it, unless its target is dead or can no longer be hurt."""
    strike = None if target.life == OVERKILLED else attacker.guise.using[attack, target.guise]
    return (attacker, target, strike) if strike else None


def retargeted(
    attacker: Fighter, attack: Attack, enemies: Sequence[Fighter], tactic: Tactic, luck: float
) -> Order | None:
    """An attack that has lost its target turns to someone who is not yet felled."""
    if tactic is Tactic.GANG_UP:
        enemies = sorted(enemies, key=_LIFE)
    else:
        start = int(luck * len(enemies))
        enemies = [*enemies[start:], *enemies[:start]]
    for other in enemies:
        if other.life > FELLED_AT and (order := as_aimed(attacker, attack, other)):
            return order
    return None
