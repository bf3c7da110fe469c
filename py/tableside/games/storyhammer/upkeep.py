"""Keeping a fight whole when its cast changes, and checking one that has been loaded."""

from collections.abc import Iterable
from dataclasses import replace

from tableside.games.storyhammer import closing, perks
from tableside.games.storyhammer.actions import Action, Step
from tableside.games.storyhammer.characters import require_perk_cards
from tableside.games.storyhammer.declaring import with_passed
from tableside.games.storyhammer.fight import Fight, Phase
from tableside.games.storyhammer.plans import GONE, Plan
from tableside.games.storyhammer.wounds import land, review
from tableside.table.commands import Turn
from tableside.table.encounter import LARGEST_CAST
from tableside.table.refusals import require


def settle(before: Fight, fight: Fight, turn: Turn) -> Fight:
    if fight.cast is not before.cast:
        for leaving in before.cast:
            if leaving.id not in fight:
                fight = _forget(fight, leaving.id, leaving.name)
        if len(fight.protagonists) < len(before.protagonists):
            fight = perks.recount(fight)
    # The cards that a hand was waiting on may have been played on another.
    for action in fight.actions:
        if action.step in (Step.PERKS, Step.RESISTANCE_PERKS):
            fight = closing.offer_perks(fight, action, turn)
    fight = land(fight, [a for a in fight.lone_actions if a.step is Step.DONE], turn)
    return fight if fight.round else review(fight, turn)


def check(fight: Fight) -> None:
    round_ = fight.round
    plans = [*fight.recent, *(a.plan for a in fight.actions), *(round_.previous if round_ else ())]
    require(len(plans) <= 4 * LARGEST_CAST, "There are more actions than a cast could take.")
    named = [
        *(who for plan in plans for who in plan.involved),
        *(reward.who for action in fight.actions for reward in action.rewards),
        *(round_.passed + round_.biders if round_ else ()),
    ]
    require(all(who in fight for who in named), "An action names someone who is not in the cast.")
    require(len({a.id for a in fight.actions}) == len(fight.actions), "Two actions share an id.")
    require(round_ or not fight.round_actions, "An action belongs to a round that is missing.")
    require(
        len(fight.declared) == sum(len(a.plan.members) for a in fight.round_actions),
        "A character has two actions in one round.",
    )
    require_perk_cards(fight.discards)
    for action in fight.actions:
        require(_fits(fight, action), "An action's cards do not fit the step that it is at.")


def _fits(fight: Fight, action: Action) -> bool:
    if not action.is_drawn:
        return not (action.resistance or action.blow or any(h.grade for h in action.hands))
    resisting = action.step in (Step.RESISTANCE, Step.RESISTANCE_PERKS)
    hands = zip(action.hands, action.plan.sides, strict=True)
    return (
        all(hand.grade and len(hand.cards) in (0, len(side.efforts)) for hand, side in hands)
        and (action.step is Step.DONE or resisting == bool(action.resistance))
        and not (action.resistance and not (action.plan.target and action.is_hit))
        and not (action.resistance and len(action.resistance.sizes) > 1)
        and not (action.in_round and fight.round and fight.round.phase is not Phase.RESOLVE)
    )


def _forget(fight: Fight, who: str, name: str) -> Fight:
    for action in fight.actions:
        if who not in action.plan.involved and all(r.who != who for r in action.rewards):
            continue
        if who in action.plan.members and action.is_drawn:
            require(not action.is_open, f"Finish {name}'s hand before removing them.")
            require(
                action.landed or not action.blow or action.plan.target == who,
                f"{name}'s attack has yet to land. Let it land before removing them.",
            )
            partners = (member for member in action.plan.members if member != who)
            fight = with_passed(fight.without([action]), partners if action.in_round else ())
        elif plan := _without(action.plan, who):
            fight = fight.with_action(_carrying_on(action, plan, who))
        else:
            fight = fight.without([action])
    round_ = fight.round and replace(
        fight.round,
        passed=tuple(each for each in fight.round.passed if each != who),
        biders=tuple(each for each in fight.round.biders if each != who),
        previous=_all_without(fight.round.previous, who),
    )
    return replace(fight, round=round_, recent=_all_without(fight.recent, who))


def _carrying_on(action: Action, plan: Plan, without: str) -> Action:
    rewards = tuple(reward for reward in action.rewards if reward.who != without)
    if action.resistance and plan.target == GONE:
        action = replace(action, step=Step.DONE, resistance=None, blow=None)
    # Losing its slowest member must not move a joint action back into a stage that has ended.
    return replace(action.replanned(plan), rewards=rewards, not_before=action.stage)


def _without(plan: Plan, who: str) -> Plan | None:
    return (replace(plan, target=GONE) if plan.target == who else plan).keeping(who.__ne__)


def _all_without(plans: Iterable[Plan], who: str) -> tuple[Plan, ...]:
    return tuple(kept for plan in plans if (kept := _without(plan, who)))
