"""What each side must draw, and why."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tableside.games.storyhammer.model.actions import Action, Hand, Pace
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.plans import Plan, Setting, Side, Surrounding
from tableside.games.storyhammer.model.sheets import RESISTED_WITH, Attack
from tableside.games.storyhammer.model.terrain import (
    cover_terms,
    hazard_difficulty,
    local_surroundings,
    move_target,
    needs_no_draw,
)
from tableside.table.model.ledger import Ledger, Term
from tableside.table.play.effect_rules import attack_terms, own_terms

CONTEST_BASE = 3
RESISTANCE_TARGET = 10
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def hands_of(fight: Fight, action: Action) -> tuple[Hand, ...]:
    """The action's hands, drawn or not. Empty if it has no draw, or needs unknown scores."""
    if action.hands:
        return action.hands
    plan = fight.standing(action)
    if not plan or fight.obstacle(plan) or not all(fight[who].sheet for who in plan.members):
        return ()
    if needs_no_draw(fight, plan) or (
        plan.target and plan.size_counts and not fight[plan.target].sheet
    ):
        return ()
    return tuple(
        Hand(
            Ledger.of(
                *_plan_terms(fight, plan, at),
                *timing_terms(fight, action, at),
                *_evasion_terms(fight, action),
            ),
            sizes=tuple(fight[e.who].scores.abilities[e.ability] for e in side.efforts),
        )
        for at, side in enumerate(plan.sides)
    )


def hands_as_known(fight: Fight, action: Action) -> tuple[Hand, ...]:
    """As `hands_of`, but before any size that is the Narrator's secret."""
    unsized = replace(action, plan=replace(action.plan, size_counts=False))
    return hands_of(fight, action) or hands_of(fight, unsized)


def resistance_hand(target: Character, attack: Attack, natural_ten: bool) -> Hand:
    """A target who lacks the ability has no cards to draw."""
    ability, lobe = RESISTED_WITH[attack.kind]
    cards = target.scores.abilities.get(ability)
    difficulty = Ledger.of(
        Term("Resistance", RESISTANCE_TARGET),
        Term("natural 10", int(natural_ten and attack.trained)),
        Term.from_scores(lobe, -target.scores.lobe(lobe), target),
        *own_terms(target),
    )
    return Hand(difficulty, sizes=(cards,) if cards else ())


def timing_terms(fight: Fight, action: Action, side: int) -> list[Term]:
    if action.bided or action.is_biding:
        return [Term("bided", -1)]
    pace = action.pace(side)
    terms = [] if pace is Pace.PLANNED else [Term(pace.value, -pace.stages)]
    biders = fight.round.biders if fight.round and action.in_round else ()
    if any(who in biders for who in action.plan.sides[side].members):
        terms.append(Term("switched after biding", 1))
    return terms


def surrounding_term(surrounding: Surrounding) -> Term:
    level = surrounding.level
    label, amount = {
        Setting.DARK: (f"Dark {level}", level**2),
        Setting.BRIGHT: (f"Bright {level}", level),
        Setting.CONCEALABILITY: (f"Concealability {level}", level),
        Setting.QUIET_STEALTH: (f"Quiet {level}", level),
        Setting.QUIET_FOCUS: ("Quiet", -1),
        Setting.LOUD_STEALTH: (f"Loud {level}", -level),
        Setting.LOUD_FOCUS: ("Loud", 1),
        Setting.GRADE: (f"Grade {level}", level),
        Setting.CLUTTER: ("Clutter", 1),
        Setting.TRACTION: ("Traction", -1),
        Setting.TREACHEROUS: (f"Level {level} ground needs", hazard_difficulty(level)),
    }[surrounding.setting]
    return Term(label, amount)


def _plan_terms(fight: Fight, plan: Plan, at: int) -> Iterator[Term]:
    side = plan.sides[at]
    footing = [s for s in side.surroundings if s.setting is Setting.TREACHEROUS]
    if plan.is_contest:
        others = plan.sides[1 - at].members
        yield from _contest_target(fight, plan.sides[1 - at])
    else:
        others = (plan.target,) if plan.target else ()
        usual = (plan.destination and move_target(fight, plan)) or Term("Target", plan.difficulty)
        yield surrounding_term(footing[0]) if footing else usual
    for effort in side.efforts:
        character = fight[effort.who]
        ease = Term.from_scores(effort.lobe, -character.scores.lobe(effort.lobe), character)
        yield ease.of(character) if len(side.efforts) > 1 and effort.lobe else ease
    if others and plan.size_counts:
        yield _size_term(fight.characters(side.members), fight.characters(others))
    yield from (surrounding_term(each) for each in side.surroundings if each not in footing)
    yield from map(surrounding_term, local_surroundings(fight, plan, side))
    yield from own_terms(*fight.characters(side.members))
    if plan.attack and plan.target:
        yield from cover_terms(fight, plan.leader, plan.target)
        yield from attack_terms(fight[plan.target])
    yield from side.modifiers


def _contest_target(fight: Fight, opponents: Side) -> Iterator[Term]:
    yield Term("Contests start at", CONTEST_BASE)
    for effort in opponents.efforts:
        foe = fight[effort.who]
        strength = foe.scores.abilities[effort.ability] + foe.scores.lobe(effort.lobe)
        yield Term.from_scores("", strength, foe).of(foe)


def _size_term(ours: Sequence[Character], theirs: Sequence[Character]) -> Term:
    gap = max(c.scores.size for c in theirs) - max(c.scores.size for c in ours)
    steps = abs(gap)
    amount = _NUMBERS[steps] if steps < len(_NUMBERS) else steps
    label = f"{amount} {'size' if steps == 1 else 'sizes'} {'larger' if gap > 0 else 'smaller'}"
    return Term.from_scores(label, gap, *ours, *theirs)


def _evasion_terms(fight: Fight, action: Action) -> Iterator[Term]:
    """A dodge or dive counts once its stage has ended."""
    target = action.plan.target
    evading = fight.declared.get(target) if target and action.plan.attack else None
    if target and evading and evading.plan.evasion and evading.landed and evading.is_hit:
        yield Term(str(evading.plan.evasion), 1).of(fight[target])
