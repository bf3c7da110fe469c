"""Checking that a fight which has been loaded can be shown and played on."""

from tableside.games.storyhammer.model import perks
from tableside.games.storyhammer.model.actions import PARTIAL_SHARES, Action, Hand, Step
from tableside.games.storyhammer.model.fight import Fight, Phase
from tableside.table.model.encounter import LARGEST_CAST
from tableside.table.model.refusals import require

MOST_PLANS = 8 * LARGEST_CAST


def check(fight: Fight) -> None:
    round_ = fight.round
    plans = [*fight.recent, *(a.plan for a in fight.actions), *(round_.previous if round_ else ())]
    require(len(plans) <= MOST_PLANS, "There are more actions than a cast could take.")
    named = [
        *(who for plan in plans for who in plan.involved),
        *(reward.who for action in fight.actions for reward in action.rewards),
        *(round_.passed + round_.biders if round_ else ()),
    ]
    require(all(who in fight for who in named), "An action names someone who is not in the cast.")
    require(round_ or not fight.round_actions, "An action belongs to a round that is missing.")
    require(
        len(fight.declared) == sum(len(a.plan.members) for a in fight.round_actions),
        "A character has two actions in one round.",
    )
    require(not perks.strays(fight), "Only a Protagonist can have Perk Cards.")
    for action in fight.actions:
        fits = _hands_fit(action) and _step_fits(action) and _blow_fits(fight, action)
        require(fits, "An action's cards do not fit the step that it is at.")
        early = action.in_round and round_ and round_.phase is not Phase.RESOLVE
        require(not (early and action.is_drawn), "An action was drawn before its stage.")


def _hands_fit(action: Action) -> bool:
    return all(
        _hand_fits(hand, len(side.efforts)) and bool(hand.grade) == action.is_drawn
        for hand, side in zip(action.hands, action.plan.sides, strict=False)
    )


def _hand_fits(hand: Hand, participants: int) -> bool:
    """A foe's hand has neither a difficulty nor, until it is drawn, a number of cards."""
    return len(hand.sizes) == participants or not (hand.sizes or hand.difficulty)


def _step_fits(action: Action) -> bool:
    resistance = action.resistance
    if action.step is Step.DONE:
        return resistance is None or (_was_resisted(action) and len(resistance.sizes) <= 1)
    if action.landed or action.blow:
        return False
    if action.step in (Step.RESISTANCE, Step.RESISTANCE_PERKS):
        return resistance is not None and _was_resisted(action) and _hand_fits(resistance, 1)
    near = action.step is not Step.PARTIAL or action.hands[0].grade in PARTIAL_SHARES
    return near and resistance is None and action.partial is None


def _was_resisted(action: Action) -> bool:
    """Only a hit is, and a partial hit needs a near miss to work out its trauma from."""
    grade = action.hands[0].grade
    glanced = action.partial is not None and (grade in PARTIAL_SHARES or not action.attack)
    return bool(action.plan.target) and (action.hands[0].succeeded or glanced)


def _blow_fits(fight: Fight, action: Action) -> bool:
    target = action.plan.target
    return action.blow is None or bool(action.resistance and target and fight[target].sheet)
