"""What the table sees of a fight. Everything here is built up from named fields."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tableside.games.storyhammer.actions import PARTIAL_SHARES, Action, Hand, Reward
from tableside.games.storyhammer.blows import Blow
from tableside.games.storyhammer.difficulties import hands_of
from tableside.games.storyhammer.fight import Fight, Phase, Round
from tableside.games.storyhammer.hands import Grade
from tableside.games.storyhammer.plans import Plan, Side
from tableside.games.storyhammer.sheets import Stage


def show_table(fight: Fight, seen: Fight) -> Fight:
    """An action that involves a hidden character is left out whole."""
    actions = tuple(_action(fight, a) for a in fight.actions if not fight.is_hidden(a.plan))
    return replace(
        seen,
        actions=actions,
        round=fight.round and _round(fight, fight.round, actions),
        discards=fight.discards,
        recent=_players_plans(fight, fight.recent),
    )


def hand_for_table(fight: Fight, hand: Hand, holders: Sequence[str]) -> Hand:
    secret = fight.is_secret(holders)
    # How near a foe came would give away their difficulty.
    grade = Grade.MISS if secret and hand.grade in PARTIAL_SHARES else hand.grade
    return Hand(
        difficulty=hand.difficulty.for_table() if hand.difficulty and not secret else None,
        sizes=hand.sizes if hand.cards or not secret else (),
        cards=hand.cards,
        real=hand.real,
        call=hand.call,
        perks=hand.perks,
        standing=hand.standing,
        grade=grade,
        ruled=hand.ruled,
    )


def _action(fight: Fight, action: Action) -> Action:
    plan = action.plan
    hands = zip(hands_of(fight, action), plan.sides, strict=False)
    resistance = action.resistance if plan.target else None
    return Action(
        id=action.id,
        plan=_plan(fight, plan),
        in_round=action.in_round,
        confirmed=action.confirmed,
        paces=action.paces,
        bided=action.bided,
        not_before=action.not_before,
        step=action.step,
        hands=tuple(hand_for_table(fight, hand, side.members) for hand, side in hands),
        # A partial hit's share would tell 1 short from 2 short.
        partial=0 if plan.attack and action.partial is not None else action.partial,
        rewards=tuple(Reward(reward.who, reward.card) for reward in action.rewards),
        deadlocked=action.deadlocked,
        attack=None if fight[plan.leader].is_secret else action.attack,
        resistance=resistance and hand_for_table(fight, resistance, action.holders(0)),
        blow=_blow(fight, action),
        landed=action.landed,
    )


def _plan(fight: Fight, plan: Plan) -> Plan:
    sides = (Side(s.efforts) if fight.is_secret(s.members) else s for s in plan.sides)
    return Plan(
        sides=tuple(sides),
        name=plan.name,
        difficulty=0 if fight.is_secret(plan.sides[0].members) else plan.difficulty,
        target=plan.target,
        attack=plan.attack,
        evasion=plan.evasion,
        pass_fail=plan.pass_fail,
        size_counts=plan.size_counts,
    )


def _blow(fight: Fight, action: Action) -> Blow | None:
    blow, plan = action.blow, action.plan
    if not (blow and plan.target) or fight[plan.target].is_secret:
        return None
    return Blow(
        blow.amount, blow.condition, None if fight[plan.leader].is_secret else blow.workings
    )


def _round(fight: Fight, round_: Round, actions: Sequence[Action]) -> Round:
    return Round(
        number=round_.number,
        phase=round_.phase,
        stage=_stage(round_, actions),
        leads_first=round_.leads_first,
        passed=tuple(who for who in round_.passed if not fight[who].hidden),
        biders=tuple(who for who in round_.biders if not fight[who].hidden),
        previous=_players_plans(fight, round_.previous),
    )


def _stage(round_: Round, actions: Sequence[Action]) -> Stage:
    """Stopping at a stage that looks empty would give away whoever is hidden in it."""
    if round_.phase is not Phase.RESOLVE:
        return round_.stage
    stages = {action.stage for action in actions if action.in_round and not action.is_biding}
    to_come = [stage for stage in stages if stage >= round_.stage]
    return min(to_come) if to_come else max(stages, default=Stage.SLOW)


def _players_plans(fight: Fight, plans: Iterable[Plan]) -> tuple[Plan, ...]:
    """The plans that players could repeat by themselves."""
    visible = (plan for plan in plans if not fight.is_hidden(plan))
    return tuple(p for p in visible if all(fight[who].is_protagonist for who in p.members))
