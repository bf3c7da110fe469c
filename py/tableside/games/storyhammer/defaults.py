"""The plans that are offered without being asked for: presets, repeats, and "for all"."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import cycle

from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.plans import GONE, Effort, Evasion, Half, Plan, Side
from tableside.games.storyhammer.sheets import SavedAction, Stage
from tableside.table.commands import Actor

ANYTHING = "other"
SAVED = "saved"


def default_target(fight: Fight, who: str, among: Collection[str]) -> str | None:
    """A standing foe. Fellows start from different ones, so that defaults do not all pile on."""
    attacker = fight[who]
    foes = [w for w in among if fight[w].can_act and fight[w].is_foe_of(attacker)]
    fellows = [c.id for c in fight.cast if c.role is attacker.role and not c.hidden]
    return foes[fellows.index(who) % len(foes) if who in fellows else 0] if foes else None


def presets(fight: Fight, leader: Character, actor: Actor, *, in_round: bool) -> dict[str, Plan]:
    """What an action starts from, likeliest first, by the name that a URL gives it."""
    sheet = leader.scores
    target = default_target(fight, leader.id, fight.by_id) or GONE
    # A snapshot does not hold a foe's size, so its player asks for it.
    sized = not (actor.calls_out and target and fight[target].sheet is None)
    plans = {
        f"attack{at}": replace(Plan.of_attack(leader.id, attack, target), size_counts=sized)
        for at, attack in enumerate(sheet.attacks)
    }
    for at, saved in enumerate(sheet.saved):
        if plan := _from_saved(fight, leader.id, saved, target):
            plans[f"{SAVED}{at}"] = plan
    ability = max(sheet.abilities, key=sheet.abilities.__getitem__, default="Labor")
    lobe = max(filter(sheet.lobe, sheet.lobes), key=sheet.lobe, default="")
    best = (Side((Effort(leader.id, ability, lobe),)),)
    if in_round:
        moving = (Side((Effort(leader.id, "Move", lobe, Stage.QUICK),)),)
        plans |= {evasion.value: Plan(moving, evasion=evasion) for evasion in Evasion}
    if actor.calls_out:
        plans |= {half.value: Plan(best, half=half) for half in Half}
    return plans | {ANYTHING: Plan(best)}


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
    """The attacks dealt out among the standing foes, to each in turn."""
    leader = fight[plans[0].leader]
    targets = [c.id for c in fight.cast if c.can_act and c.is_foe_of(leader)]
    return [replace(plan, target=who) for plan, who in zip(plans, cycle(targets), strict=False)]


def repeated(fight: Fight, old: Plan, free: Collection[str]) -> Plan | None:
    """The plan again, for those who are `free` and can act. An attack finds a standing foe."""
    plan = old.keeping(lambda who: who in free and fight[who].can_act)
    if plan and plan.attack and not (plan.target and fight[plan.target].can_act):
        others = [who for who in fight.by_id if who not in plan.members]
        plan = replace(plan, target=default_target(fight, plan.leader, others) or GONE)
    return None if plan is None or fight.obstacle(plan) else plan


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
