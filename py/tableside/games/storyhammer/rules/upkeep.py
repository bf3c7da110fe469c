"""Keeping a fight whole after each command, and above all when its cast changes."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tableside.games.storyhammer.model import perks
from tableside.games.storyhammer.model.actions import Action, Step
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.moving import walk
from tableside.games.storyhammer.model.plans import GONE, Plan
from tableside.games.storyhammer.model.sheets import Sheet, Stage
from tableside.games.storyhammer.rules import resolving
from tableside.games.storyhammer.rules.wounds import land, review
from tableside.table.model.refusals import require
from tableside.table.model.renames import edited_sheets, renames
from tableside.table.play.commands import Context


def settle(before: Fight, fight: Fight, context: Context) -> Fight:
    if fight.cast is not before.cast:
        fight = _follow_cast(before, fight)
    # The cards that a hand was waiting on may have been played on another.
    for action in fight.actions:
        if action.step in (Step.PERKS, Step.RESISTANCE_PERKS):
            fight = resolving.offer_perks(fight, action, context)
    fight = walk(fight) if fight.zones else fight
    fight = land(fight, [a for a in fight.lone_actions if a.step is Step.DONE], context)
    return fight if fight.round else review(fight, context)


def _follow_cast(before: Fight, fight: Fight) -> Fight:
    for leaving in (was for was in before.cast if was.id not in fight):
        fight = _forget(fight, leaving)
    for who, old, new in edited_sheets(before, fight):
        fight = _follow_attacks(fight, who, old, new)
    for stray in perks.strays(fight):
        fight = fight.with_character(replace(stray, perks=(), discards=()))
    return fight


def _follow_attacks(fight: Fight, who: str, old: Sheet, new: Sheet) -> Fight:
    """An edited attack changes the plans that use it, until their cards are drawn."""
    names = renames(old.attacks, new.attacks)

    def followed(plan: Plan) -> Plan:
        was, now = old.attack(plan.attack), new.attack(names.get(plan.attack, plan.attack))
        return plan.following(was, now) if plan.leader == who and was and now else plan

    for action in fight.actions:
        plan = followed(action.plan)
        if plan != action.plan and not action.is_drawn:
            fight = fight.with_action(_replanned(fight, action, plan))
        elif plan.attack != action.plan.attack:
            # The name alone, so that the action can still be repeated.
            fight = fight.with_action(
                replace(action, plan=replace(action.plan, attack=plan.attack))
            )
    return _with_past_plans(fight, followed)


def _forget(fight: Fight, leaving: Character) -> Fight:
    who = leaving.id

    def without(plan: Plan) -> Plan | None:
        if leaving.hidden and who in plan.involved:
            return None  # What was left of it would come into the table's sight.
        return (replace(plan, target=GONE) if plan.target == who else plan).keeping(who.__ne__)

    for action in fight.actions:
        rewards = tuple(reward for reward in action.rewards if reward.who != who)
        if who in action.plan.involved or rewards != action.rewards:
            fight = _leave(fight, replace(action, rewards=rewards), leaving, without(action.plan))
    if round_ := fight.round:
        passed = tuple(each for each in round_.passed if each != who)
        biders = tuple(each for each in round_.biders if each != who)
        fight = replace(fight, round=replace(round_, passed=passed, biders=biders))
    return _with_past_plans(fight, without)


def _leave(fight: Fight, action: Action, leaving: Character, left: Plan | None) -> Fight:
    """Take a character out of one action. `left` is what remains of its plan."""
    took_part = action.is_drawn and leaving.id in action.plan.members
    if took_part:
        require(not action.is_open, f"Finish {leaving.name}'s hand before removing them.")
        require(
            action.landed or not action.blow,
            f"{leaving.name}'s attack has yet to land. Let it land before removing them.",
        )
    if left and not took_part:
        if action.resistance and left.target == GONE:
            action = replace(action, step=Step.DONE, resistance=None, blow=None, wound=None)
        return fight.with_action(_replanned(fight, action, left))
    spent = action.in_round and (action.is_drawn or leaving.hidden)
    return fight.without([action]).with_passed(action.plan.members if spent else ())


def _replanned(fight: Fight, action: Action, plan: Plan) -> Action:
    """An action that has become faster must not move back into a stage that has ended."""
    now = fight.round.stage if fight.round and action.in_round else Stage.BIDED
    return replace(action.replanned(plan), not_before=min(action.stage, now))


def _with_past_plans(fight: Fight, change: Callable[[Plan], Plan | None]) -> Fight:
    def changed(plans: Iterable[Plan]) -> tuple[Plan, ...]:
        return tuple(filter(None, map(change, plans)))

    round_ = fight.round and replace(fight.round, previous=changed(fight.round.previous))
    return replace(fight, round=round_, recent=changed(fight.recent))
