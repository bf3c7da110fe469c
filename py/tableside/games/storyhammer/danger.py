"""The exact chance that the attacks declared in a round fell someone.

Chances are kept as `Ways`: whole numbers, out of their own sum.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import lcm

from tableside.games.storyhammer import odds
from tableside.games.storyhammer.actions import Action, Hand, Step
from tableside.games.storyhammer.blows import listed_percent, workings
from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.difficulties import hands_of, resistance_hand
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.hands import Grade
from tableside.games.storyhammer.sheets import Attack, Sheet, Stage
from tableside.games.storyhammer.vim import FELLED_AT, Vim

Ways = Mapping[int, int]
Draw = tuple[tuple[int, ...], int]
"""A hand's sizes and its difficulty, which are all that its odds depend on."""

OVERKILLED = -1
"""Stands for the Life Support of someone who has taken more Clot trauma than they had Vim."""

_NOTHING: Ways = {0: 1}


class Danger:
    """One round's danger. It counts no Perk Cards, and only the near misses that attacks list."""

    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._aimed_at: dict[str, list[Action]] = defaultdict(list)
        for action in fight.round_actions:
            if (
                action.plan.attack
                and action.plan.target
                and not (action.landed or action.is_biding)
            ):
                self._aimed_at[action.plan.target].append(action)

    def of(self, who: str) -> Fraction | None:
        """None if they are down already."""
        target = self._fight[who]
        if target.life_support <= FELLED_AT:
            return None
        ways = self._left(who, Stage.SLOW + 1, who)
        return Fraction(sum(n for left, n in ways.items() if left <= FELLED_AT), sum(ways.values()))

    def _left(self, who: str, before: int, asked: str) -> Ways:
        """Their Life Support once the stages `before` that one have ended."""
        fight = self._fight
        attacks = [action for action in self._aimed_at.get(who, ()) if action.stage < before]
        evasion = fight.declared.get(who)
        if not (attacks and evasion and evasion.plan.evasion) or evasion.landed:
            return self._after(attacks, who, asked)
        chance = _success(fight, evasion)
        return _mixed(
            [
                (1 - chance, self._after(attacks, who, asked)),
                (chance, self._after(attacks, who, asked, evasion)),
            ]
        )

    def _after(
        self, attacks: list[Action], who: str, asked: str, evasion: Action | None = None
    ) -> Ways:
        """Each attacker has one target, so no two attacks' chances hang on the same draw."""
        fight = self._fight
        evaded = fight.with_action(_succeeded(evasion)) if evasion else fight
        left: Ways = {fight[who].life_support: 1}
        for action in sorted(attacks, key=lambda a: (a.stage, bool(condition_of(fight, a)))):
            is_later = evasion is not None and action.stage > evasion.stage
            blows = blow_ways(evaded if is_later else fight, action)
            if killed := self._killed_first(action, asked):
                blows = _mixed([(killed, _NOTHING), (1 - killed, blows)])
            condition, after = condition_of(fight, action), Counter[int]()
            for life, ways in left.items():
                for trauma, ways_to_deal in blows.items():
                    after[left_after(life, trauma, condition)] += ways * ways_to_deal
            left = after
        return left

    def _killed_first(self, action: Action, asked: str) -> Fraction:
        """Whoever is `asked` about has fallen in any case if they are killed, so they never are."""
        who = action.plan.leader
        if who == asked or who not in self._aimed_at:
            return Fraction(0)
        ways = self._left(who, action.stage, asked)
        return Fraction(ways.get(OVERKILLED, 0), sum(ways.values()))


@lru_cache(maxsize=8192)
def left_after(life_support: int, trauma: int, condition: str) -> int:
    """What a blow leaves in Life Support, or `OVERKILLED`."""
    if life_support == OVERKILLED:
        return OVERKILLED
    vim = Vim().suffer(trauma, condition, life_support)
    return OVERKILLED if vim.excess else life_support - vim.spent


def is_hit(attack: Attack, grade: Grade) -> bool:
    """Whether it lands without a ruling from the Narrator."""
    return grade is Grade.SUCCESS or bool(listed_percent(attack, grade))


def attack_of(fight: Fight, action: Action) -> Attack | None:
    return action.attack or fight[action.plan.leader].scores.attack(action.plan.attack)


def condition_of(fight: Fight, action: Action) -> str:
    attack = attack_of(fight, action)
    return attack.condition if attack else ""


def blow_ways(fight: Fight, action: Action) -> Ways:
    """The trauma that an attack will deal, from whichever step it has reached."""
    attack, hands = attack_of(fight, action), hands_of(fight, action)
    if action.step is Step.DONE or not (attack and hands and action.plan.target):
        return {action.blow.amount if action.blow else 0: 1}
    target, hand = fight[action.plan.target], hands[0]
    if hand.grade is None:
        plain, ten = (_draw(resistance_hand(target, attack, each)) for each in (False, True))
        partial = action.plan.allows_partial
        return _undrawn(attack, _draw(hand), partial, target.scores, (plain, ten))
    if resistance := action.resistance:
        if resistance.grade:
            return {workings(attack, hand.grade, target.scores, resistance.grade).suffered: 1}
        return _resisted(attack, hand.grade, target.scores, _draw(resistance))
    if hand.succeeded or (action.plan.allows_partial and is_hit(attack, hand.grade)):
        return hit_ways(attack, hand.grade, hand.has_natural_ten, target)
    return _NOTHING


def hit_ways(attack: Attack, hit: Grade, natural_ten: bool, target: Character) -> Ways:
    """The trauma of an attack that has hit, over every Resistance draw."""
    resistance = resistance_hand(target, attack, natural_ten)
    return _resisted(attack, hit, target.scores, _draw(resistance))


@lru_cache(maxsize=1024)
def _undrawn(
    attack: Attack, draw: Draw, partial: bool, target: Sheet, resistances: tuple[Draw, Draw]
) -> Ways:
    return _mixed(
        (chance, _resisted(attack, grade, target, resistances[natural_ten]))
        if grade is Grade.SUCCESS or (partial and is_hit(attack, grade))
        else (chance, _NOTHING)
        for (grade, natural_ten), chance in odds.natural_ten_chances(*draw).items()
    )


@lru_cache(maxsize=4096)
def _resisted(attack: Attack, hit: Grade, target: Sheet, resistance: Draw) -> Ways:
    ways = Counter[int]()
    for grade, count in _grade_ways(resistance):
        ways[workings(attack, hit, target, grade).suffered] += count
    return ways


@lru_cache(maxsize=256)
def _grade_ways(draw: Draw) -> list[tuple[Grade, int]]:
    """A target who lacks the ability has no cards, and fails."""
    chances = odds.grade_chances(*draw) if draw[0] else {Grade.MISS: Fraction(1)}
    whole = lcm(*(chance.denominator for chance in chances.values()))
    return [(grade, int(chance * whole)) for grade, chance in chances.items() if chance]


def _mixed(cases: Iterable[tuple[Fraction, Ways]]) -> Ways:
    """Each of the cases, with its own chance of being the one."""
    scaled = [(c.numerator, c.denominator * sum(w.values()), w) for c, w in cases if c]
    whole = lcm(*(parts for _, parts, _ in scaled))
    mixed = Counter[int]()
    for share, parts, ways in scaled:
        for value, count in ways.items():
            mixed[value] += count * share * (whole // parts)
    return mixed


def _draw(hand: Hand) -> Draw:
    return hand.sizes, hand.target


def _success(fight: Fight, action: Action) -> Fraction:
    hands = hands_of(fight, action)
    if action.is_biding or not hands:
        return Fraction(0)
    return Fraction(hands[0].succeeded) if action.is_drawn else odds.chance(*_draw(hands[0]))


def _succeeded(evasion: Action) -> Action:
    return replace(evasion, step=Step.DONE, hands=(Hand(grade=Grade.SUCCESS),), landed=True)
