"""What the table sees of a fight. Everything here is built up from named fields."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tableside.games.storyhammer.model.actions import PARTIAL_SHARES, Action, Hand, Reward, Step
from tableside.games.storyhammer.model.blows import Blow
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight, Round
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.plans import Plan, Side
from tableside.games.storyhammer.model.sheets import Deck, Stage
from tableside.games.storyhammer.odds.difficulties import hands_of
from tableside.games.storyhammer.rules.wounds import at_stake, wound_of


def show_table(fight: Fight, seen: Fight) -> Fight:
    """An action that involves a hidden character is left out whole."""
    actions = tuple(_action(fight, a) for a in fight.actions if not fight.is_hidden(a.plan))
    return replace(
        seen,
        actions=actions,
        round=fight.round and _round(fight, fight.round, actions),
        recent=_players_plans(fight, fight.recent),
    )


def for_snapshot(character: Character) -> Character:
    """On a snapshot, the phone is the player's own deck, and their Perk Deck starts afresh."""
    if character.sheet and character.deck is Deck.OWN:
        character = replace(character, sheet=replace(character.sheet, deck=Deck.DEALT))
    return replace(character, discards=())


def hand_for_table(fight: Fight, hand: Hand, holders: Sequence[str]) -> Hand:
    secret = fight.is_secret(holders)
    # How near a foe came would give away their difficulty.
    grade = Grade.MISS if secret and hand.grade in PARTIAL_SHARES else hand.grade
    difficulty = None if secret else hand.difficulty
    return Hand(
        difficulty=difficulty and difficulty.for_table(fight.scores_shown),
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
    # Whether a foe is even able to draw depends on their sheet.
    foes_only = fight.is_secret(plan.members)
    hands = () if foes_only and not action.is_drawn else hands_of(fight, action)
    # A pause for a partial success would tell that a foe came near.
    if foes_only and action.step is Step.PARTIAL:
        action = replace(action, step=Step.DONE, landed=not action.in_round)
    resistance = action.resistance if plan.target else None
    in_the_open = resistance and not fight.is_secret(action.drawers)
    return Action(
        id=action.id,
        plan=_plan(fight, plan),
        in_round=action.in_round,
        confirmed=action.confirmed,
        chosen=action.chosen,
        paces=action.paces,
        bided=action.bided,
        not_before=_delay(action),
        step=action.step,
        hands=tuple(hand_for_table(fight, h, plan.sides[at].members) for at, h in enumerate(hands)),
        # A partial hit's share would tell 1 short from 2 short.
        partial=0 if plan.attack and action.partial is not None else action.partial,
        rewards=tuple(Reward(reward.who, reward.card) for reward in action.rewards),
        deadlocked=action.deadlocked,
        attack=None if fight[plan.leader].is_secret else action.attack,
        resistance=resistance and hand_for_table(fight, resistance, action.holders(0)),
        blow=_blow(fight, action),
        landed=action.landed,
        arrival=action.arrival,
        slipped=action.slipped,
        wound=wound_of(fight, action),
        at_stake=tuple(at_stake(fight, action).values()) if in_the_open else (),
    )


def _delay(action: Action) -> Stage:
    """The stage in which an action was changed is told only if that is what holds it back."""
    on_time = replace(action, not_before=Stage.BIDED).stage is action.stage
    return Stage.BIDED if on_time else action.not_before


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
        half=plan.half,
        destination=plan.destination,
        any_range=plan.any_range and not fight[plan.leader].is_secret,
    )


def _blow(fight: Fight, action: Action) -> Blow | None:
    blow, plan = action.blow, action.plan
    if not (blow and plan.target) or fight[plan.target].is_secret:
        return None
    workings = None if fight[plan.leader].is_secret else blow.workings
    return Blow(blow.amount, blow.condition, workings, blow.vim_before, blow.spared)


def _round(fight: Fight, round_: Round, actions: Sequence[Action]) -> Round:
    # Whoever is busy with a hidden character seems to pass.
    unseen = (a.plan for a in fight.round_actions if fight.is_hidden(a.plan))
    passed = {*round_.passed, *(who for plan in unseen for who in plan.members)}
    passed -= {who for action in actions if action.in_round for who in action.plan.members}
    return Round(
        number=round_.number,
        phase=round_.phase,
        stage=fight.stage_shown,
        leads_first=round_.leads_first,
        passed=tuple(c.id for c in fight.cast if c.id in passed and not c.hidden),
        biders=tuple(who for who in round_.biders if not fight[who].hidden),
        previous=_players_plans(fight, round_.previous),
    )


def _players_plans(fight: Fight, plans: Iterable[Plan]) -> tuple[Plan, ...]:
    """The plans that players could repeat by themselves."""
    visible = (plan for plan in plans if not fight.is_hidden(plan))
    return tuple(p for p in visible if all(fight[who].is_protagonist for who in p.members))
