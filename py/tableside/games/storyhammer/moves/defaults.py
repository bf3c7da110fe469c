"""The plans that are offered without being asked for: presets, repeats, and "for all"."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.plans import GONE, Effort, Evasion, Half, Plan, Side
from tableside.games.storyhammer.model.ranges import out_of_range
from tableside.games.storyhammer.model.sheets import SavedAction, Sheet, Stage
from tableside.table.model.zones import steps_from
from tableside.table.play.commands import Actor

ANYTHING = "other"
SAVED = "saved"
MOVE = "move"


def default_target(fight: Fight, who: str, among: Collection[str]) -> str | None:
    """A standing foe. Fellows start from different ones, so that defaults do not all pile on."""
    attacker = fight[who]
    foes = [w for w in among if fight[w].can_act and fight[w].is_foe_of(attacker)]
    fellows = [c.id for c in fight.cast if c.role is attacker.role and not c.hidden]
    return foes[fellows.index(who) % len(foes) if who in fellows else 0] if foes else None


def in_reach(fight: Fight, plan: Plan) -> list[str]:
    """Everyone else whom an attack could be made on, as far as range goes."""
    others = [who for who in fight.by_id if who not in plan.members]
    if not fight.zones:
        return others
    return [w for w in others if not fight.out_of_range(replace(plan, target=w, any_range=False))]


def at_usual_target(fight: Fight, plan: Plan) -> Plan:
    target = default_target(fight, plan.leader, in_reach(fight, plan))
    return replace(plan, target=target or GONE, any_range=False)


def closing_in(fight: Fight, who: str) -> str | None:
    """The next zone on the way to where an attack of theirs would reach a foe, if there is one.

    Foes count as being where they have declared that they will go, or two would swap for ever.
    """
    here, mover = fight.zone_of(who), fight[who]
    if here is None:
        return None
    bound = {a.plan.leader: a.plan.destination for a in fight.round_actions}
    foes = (c.id for c in fight.cast if c.can_act and c.is_foe_of(mover))
    places = {bound.get(foe) or (fight.zone_of(foe) or here).id for foe in foes}
    ranges = [(attack.least_range, attack.greatest_range) for attack in mover.scores.attacks]
    for goal, far in steps_from(fight.zones, here.id).items():
        steps = steps_from(fight.zones, goal)
        if any(not out_of_range(steps.get(place), *each) for place in places for each in ranges):
            return next((zone for zone in here.joins if steps[zone] < far), None)
    return None


def presets(fight: Fight, leader: Character, actor: Actor, *, in_round: bool) -> dict[str, Plan]:
    """What an action starts from, likeliest first, by the name that a URL gives it."""
    sheet = leader.scores
    target = default_target(fight, leader.id, fight.by_id) or GONE
    plans = {}
    for at, attack in enumerate(sheet.attacks):
        aimed = Plan.of_attack(leader.id, attack, target)
        aimed = at_usual_target(fight, aimed) if fight.zones else aimed
        # A snapshot does not hold a foe's size, so its player asks for it.
        asks = actor.calls_out and aimed.target and fight[aimed.target].sheet is None
        plans[f"attack{at}"] = replace(aimed, size_counts=False) if asks else aimed
    for at, saved in enumerate(sheet.saved):
        if plan := _from_saved(fight, leader.id, saved, target):
            plans[f"{SAVED}{at}"] = plan
    ability = max(sheet.abilities, key=sheet.abilities.__getitem__, default="Labor")
    lobe = best_lobe(sheet)
    best = (Side((Effort(leader.id, ability, lobe),)),)
    if in_round:
        moving = (Side((Effort(leader.id, "Move", lobe, Stage.QUICK),)),)
        plans |= {evasion.value: Plan(moving, evasion=evasion) for evasion in Evasion}
    if (here := fight.zone_of(leader.id)) and here.joins and in_round == bool(fight.round):
        plans[MOVE] = Plan.of_move(leader.id, closing_in(fight, leader.id) or here.joins[0], lobe)
    if actor.calls_out:
        plans |= {half.value: Plan(best, half=half) for half in Half}
    return plans | {ANYTHING: Plan(best)}


def best_lobe(sheet: Sheet) -> str:
    return max(filter(sheet.lobe, sheet.lobes), key=sheet.lobe, default="")


def to_save(plan: Plan) -> SavedAction:
    """The leader's part of a plan. Helpers, opponents and surroundings are asked for each time."""
    lead = plan.lead
    return SavedAction(
        plan.title,
        lead.ability,
        lead.lobe,
        lead.speed,
        plan.difficulty,
        plan.pass_fail,
        plan.is_contest,
    )


def _from_saved(fight: Fight, who: str, saved: SavedAction, foe: str) -> Plan | None:
    effort = Effort(who, saved.ability, saved.lobe, saved.speed)
    efforts = [effort]
    if saved.opposed:
        if not (foe and fight[foe].sheet):
            return None
        efforts.append(replace(effort, who=foe))
    sides = tuple(Side((each,)) for each in efforts)
    return Plan(sides, saved.name, saved.difficulty, pass_fail=saved.pass_fail)


def spread(fight: Fight, plans: Sequence[Plan]) -> list[Plan]:
    """The attacks dealt out among the standing foes: each to the least attacked in its reach."""
    leader, dealt = fight[plans[0].leader], Counter[str]()
    spread_out = []
    for plan in plans:
        foes = (w for w in in_reach(fight, plan) if fight[w].can_act and fight[w].is_foe_of(leader))
        target = min(foes, key=dealt.__getitem__, default=plan.target or GONE)
        dealt[target] += 1
        spread_out.append(replace(plan, target=target))
    return spread_out


def repeated(fight: Fight, old: Plan, free: Collection[str]) -> Plan | None:
    """The plan again, for those who are `free` and can act. An attack finds a foe in its reach."""
    plan = old.keeping(lambda who: who in free and fight[who].can_act)
    if plan is None or plan.destination:
        return None
    if plan.any_range:
        plan = replace(plan, any_range=False)
    if plan.attack and (
        fight.out_of_range(plan) or not (plan.target and fight[plan.target].can_act)
    ):
        plan = at_usual_target(fight, plan)
    return None if fight.obstacle(plan) else plan


def repeatable(fight: Fight) -> list[Plan]:
    """Last round's plans, for those who have yet to declare."""
    free = {character.id for character in fight.undeclared}
    return [plan for old in fight.this_round().previous if (plan := repeated(fight, old, free))]


def for_all(fight: Fight, plan: Plan) -> dict[str, Plan]:
    """A foe's action as each of their fellows who has yet to declare would take it."""
    leader = fight[plan.leader]
    if len(plan.members) > 1 or leader.is_protagonist:
        return {}
    twins = {}
    for other in fight.undeclared:
        if other.role is not leader.role or other.id in plan.involved or not other.sheet:
            continue
        twin = plan.led_by(replace(plan.lead, who=other.id))
        ours, theirs = leader.scores.attack(plan.attack), other.sheet.attack(plan.attack)
        twin = twin.following(ours, theirs) if ours and theirs else twin
        if not fight.obstacle(twin):
            twins[other.id] = twin
    return twins
