"""One plain sentence for how each action came out, and a warning of what is about to land."""

from tableside.games.storyhammer.model.actions import Action, Step
from tableside.games.storyhammer.model.blows import Wound
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight, Phase
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.plans import Half
from tableside.games.storyhammer.model.sheets import UNARMORED
from tableside.games.storyhammer.model.vim import FELLED_AT
from tableside.games.storyhammer.rules.rounds import next_stage
from tableside.games.storyhammer.rules.wounds import (
    at_stake,
    life_around,
    toll_of_effects,
    trauma_dealt,
    wound_of,
)
from tableside.table.model.outcomes import Outcome, Weight, favour
from tableside.table.model.words import deed_of, listed, listed_briefly

_WOUNDS = {
    Wound.HURT: ("wounds", Weight.HARM),
    Wound.FELLED: ("fells", Weight.FALL),
    Wound.KILLED: ("kills", Weight.DEATH),
}
_SHORT = {Grade.ONE_SHORT: "1 short", Grade.TWO_SHORT: "2 short", Grade.BOTCH: "all Aces"}


def outcome(fight: Fight, action: Action) -> Outcome | None:
    """None until its cards are down."""
    plan = action.plan
    deed = deed_of(fight.names(plan.sides[0].members), plan.title)
    if not action.is_drawn:
        lost = Outcome(f"{deed} never comes", "lost", weight=Weight.NOTHING)
        return None if fight.standing(action) else lost
    if action.step in (Step.PERKS, Step.PARTIAL):
        short = _SHORT.get(action.hands[0].grade or Grade.MISS, "short")
        state = "hangs on Perk Cards" if plan.is_contest else f"is {short}"
        return Outcome(f"{deed} {state}", "choose", detail=_rewards(fight, action))
    if plan.is_contest:
        return _contest(fight, action)
    if plan.destination:
        return _move(fight, action)
    if plan.attack and plan.target and action.is_hit:
        return _hit(fight, action, deed, fight[plan.target])
    return _deed(fight, action, deed)


def about_to_land(fight: Fight) -> list[Action]:
    if not (fight.round and fight.round.phase is Phase.RESOLVE):
        return []
    stage = fight.in_stage(fight.round.stage)
    return [action for action in stage if action.resistance and not action.landed]


def warning(fight: Fight) -> str:
    """Who will be down or dead when the round ends, if this stage lands as it stands."""
    if not (fight.round and fight.round.phase is Phase.RESOLVE):
        return ""
    landing, fates = about_to_land(fight), {}
    wounds = [(fight[action.holders(0)[0]], wound_of(fight, action)) for action in landing]
    if next_stage(fight) is None:
        afflicted = (c for c in fight.cast if c.effects and c.sheet and not c.is_dead)
        wounds += [(each, toll_of_effects(each, landing)) for each in afflicted]
    for target, wound in wounds:
        if wound is Wound.KILLED or (wound is Wound.FELLED and target.id not in fates):
            fates[target.id] = f"{target.name} {'dies' if wound is Wound.KILLED else 'falls'}"
    return f"By the round's end, {listed_briefly(list(fates.values()), 3)}." if fates else ""


def doom(character: Character) -> str:
    """The felled finish their round, which would look like a mistake if nothing said so."""
    if character.sheet is None:
        return "falling" if character.looks == "Felled" else ""
    if not character.can_act or (after := character.reviewed()).can_act:
        return ""
    return "dying" if after.is_dead else "falling"


def _deed(fight: Fight, action: Action, deed: str) -> Outcome:
    plan, rewards = action.plan, _rewards(fight, action)
    leaning = favour(fight[plan.leader], fares_well=action.is_hit)
    if action.hands[0].grade is Grade.BOTCH:
        return Outcome(f"{deed} goes badly wrong", "botch", leaning, Weight.BOTCH, rewards)
    if action.partial is not None and not plan.attack:
        return Outcome(f"{deed} is {action.partial}% done", "partly", leaning)
    if plan.half is Half.RESISTANCE and plan.name:
        verb, gist = ("resists", "resists") if action.is_hit else ("fails to resist", "fails")
        detail = "" if action.is_hit else "The Narrator says what that does."
        return Outcome(
            f"{fight[plan.leader].name} {verb} {plan.name}",
            gist,
            leaning,
            Weight.SOMETHING if action.is_hit else Weight.HARM,
            detail,
        )
    if action.is_hit:
        evades = "Later attacks on them this round get +1." if plan.evasion else ""
        return Outcome(f"{deed} succeeds", "success", leaning, detail=evades)
    if plan.attack:
        whom = f" {fight[plan.target].name}" if plan.target else ""
        return Outcome(f"{deed} misses{whom}", "miss", leaning, Weight.NOTHING, rewards)
    return Outcome(f"{deed} fails", "fails", leaning, detail=rewards)


def _move(fight: Fight, action: Action) -> Outcome:
    mover, rewards = fight[action.plan.leader], _rewards(fight, action)
    where = next((zone.name for zone in fight.zones if zone.id == action.arrival), "")
    if action.is_hit and where:
        return Outcome(f"{mover.name} moves to {where}", "moves", weight=Weight.NOTHING)
    words, gist = (f"gets only as far as {where}", "halfway") if where else ("stays put", "stuck")
    if action.slipped:
        words, gist = f"slips{' at ' * bool(where)}{where} and falls prone", "slips"
    return Outcome(f"{mover.name} {words}", gist, favour(mover, fares_well=False), detail=rewards)


def _contest(fight: Fight, action: Action) -> Outcome:
    sides, rewards = action.plan.sides, _rewards(fight, action)
    if action.winner is None:
        names = listed(fight.names(side.members) for side in sides)
        stuck = "Neither can reach their target. One must give up." if action.deadlocked else ""
        return Outcome(f"A stalemate between {names}", "tied", detail=stuck or rewards)
    won, lost = sides[action.winner].members, sides[1 - action.winner].members
    sentence = f"{fight.names(won)} {'beat' if won[1:] else 'beats'} {fight.names(lost)}"
    leaning = favour(fight[won[0]], fares_well=True) + favour(fight[lost[0]], fares_well=False)
    gist = "loses" if action.winner else "wins"
    return Outcome(sentence, gist, (leaning > 0) - (leaning < 0), Weight.HARM, rewards)


def _hit(fight: Fight, action: Action, deed: str, target: Character) -> Outcome:
    wound, hurting = wound_of(fight, action), favour(target, fares_well=False)
    if wound is None:
        detail = _danger(fight, action, target)
        return Outcome(f"{deed} hits {target.name}", "hit", hurting, Weight.HARM, detail)
    if wound is Wound.NONE:
        armored = target.sheet and action.attack and target.sheet.armor_against(action.attack.kind)
        turns = "'s armor turns" if armored and armored is not UNARMORED else " shrugs off"
        return Outcome(f"{target.name}{turns} {deed}", "no harm", -hurting)
    verb, weight = _WOUNDS[wound]
    gist, detail = verb, ""
    if action.blow:
        dealt = trauma_dealt(fight, action)
        trauma = f"{dealt} {action.blow.condition or 'trauma'}"
        if action.landed:
            # They may have been hurt or healed since.
            found = action.blow.vim_before
            left = found and max(target.scores.max_vim - found.spent - dealt, 0)
            detail = f"{trauma}, leaving {left} Vim" if found else trauma
        else:
            detail = "{}: {} Vim → {}".format(trauma, *life_around(fight, action, action.blow))
        if wound is Wound.FELLED:
            detail += ", too little to stand"
        gist = trauma if wound is Wound.HURT else verb
    return Outcome(f"{deed} {verb} {target.name}", gist, hurting, weight, detail)


def _danger(fight: Fight, action: Action, target: Character) -> str:
    """What hangs on a Resistance hand."""
    if not (trauma := at_stake(fight, action)):
        return ""
    grade = action.resistance.grade if action.resistance else None
    most, left = trauma[grade or Grade.MISS], target.life_support
    words = f"{most if grade else f'Up to {most}'} trauma, against {left} Vim left"
    return f"{words}: enough to fell" if left - most <= FELLED_AT else words


def _rewards(fight: Fight, action: Action) -> str:
    earned = [
        f"{fight[each.who].name} earns {each.card.label}" for each in action.rewards if each.card
    ]
    return listed(earned)
