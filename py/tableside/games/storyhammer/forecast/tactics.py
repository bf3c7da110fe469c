"""What everyone does in a round. The fast model and the policy both take their orders from here."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.forecast.assumptions import Assumptions, Tactic
from tableside.games.storyhammer.forecast.guises import Course, Guise, Guises, Stride
from tableside.games.storyhammer.forecast.strikes import Held, Strike, alike
from tableside.games.storyhammer.sheets import Attack
from tableside.games.storyhammer.stand_in import OVERKILLED
from tableside.games.storyhammer.vim import FELLED_AT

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
) -> list[Order]:
    """One side's attacks. Those who must close in first are added to `moving`.

    `luck`, from 0 up to 1, picks the enemy from whom a spread starts.
    """
    step = int(tactic is Tactic.SPREAD)
    enemies = enemies if step else sorted(enemies, key=_LIFE)
    within: dict[frozenset[str] | None, Sequence[Fighter]] = {None: enemies}
    given, idle, turn = [], [], 0
    for attacker in side:
        reach, best = attacker.guise.reach, attacker.guise.best
        if reach not in within and reach is not None:
            within[reach] = [enemy for enemy in enemies if enemy.guise.zone in reach]
        near = within[reach]
        first = (int(luck * len(near)) + turn) * step
        for at in range(first, first + len(near)) if attacker.guise.attacks else ():
            target = near[at % len(near)]
            if strike := best[target.guise]:
                given.append((attacker, target, strike))
                turn += 1
                break
        else:
            if reach is not None:
                idle.append(attacker)
    if idle:
        _close_in(idle, enemies, moving)
    return given


def _close_in(idle: Sequence[Fighter], enemies: Sequence[Fighter], moving: Moving) -> None:
    """Enemies count as being where they have said they will go, or two would swap for ever."""
    places: dict[str, list[Guise]] = defaultdict(list)
    for enemy in enemies:
        guise = enemy.guise.moved[moving[enemy].destination] if enemy in moving else enemy.guise
        places[guise.zone].append(guise)
    for each in idle:
        guise = each.guise
        goals = (guise.vantage[e] for zone in guise.prospects for e in places.get(zone, ()))
        goal = next(filter(None, goals), guise.zone)
        if goal != guise.zone and (stride := guise.toward[goal]):
            moving[each] = stride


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
