"""What zones do in StoryHammer: cover, surroundings, and the ground that a move must cross."""

from collections.abc import Iterator

from tableside.games.storyhammer.model.plans import Plan, Setting, Side, Surrounding
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.ledger import Term
from tableside.table.model.zones import Zone

SLIPPERY = "Slippery"
TOXIC_AIR = "Toxic Air"
BAD_GROUND = (SLIPPERY, "Sticky", "Fluid")
_SETTINGS = {
    "Dark": (Setting.DARK,),
    "Bright": (Setting.BRIGHT,),
    "Concealability": (Setting.CONCEALABILITY,),
    "Quiet": (Setting.QUIET_STEALTH, Setting.QUIET_FOCUS),
    "Loud": (Setting.LOUD_STEALTH, Setting.LOUD_FOCUS),
    "Grade": (Setting.GRADE,),
    "Clutter": (Setting.CLUTTER,),
    "Traction": (Setting.TRACTION,),
}
SURROUNDINGS = (*_SETTINGS, *BAD_GROUND, TOXIC_AIR)
WITHOUT_LEVEL = ("Clutter", "Traction")
_USUAL = {
    "Sense": (Setting.DARK, Setting.BRIGHT),
    "Communicate": (Setting.QUIET_FOCUS, Setting.LOUD_FOCUS),
}
_MOVEMENT = (Setting.CLUTTER, Setting.TRACTION)


def hazard_difficulty(level: int) -> int:
    """Of crossing bad ground, and of resisting Toxic Air."""
    return 2 * level + 4


def cover_terms(fight: AnyEncounter, who: str, target: str) -> list[Term]:
    """Cover counts against attacks into a zone from another."""
    zone = fight.zone_of(target)
    return (
        [Term("cover", zone.cover)]
        if zone and zone.cover and zone is not fight.zone_of(who)
        else []
    )


def footing(zone: Zone) -> Term | None:
    """The draw that it takes to leave a zone, if it takes one."""
    level, name = max((zone.surroundings.get(name, 0), name) for name in BAD_GROUND)
    return Term(f"{name} {level} needs", hazard_difficulty(level)) if level else None


def route(fight: AnyEncounter, plan: Plan) -> list[Zone]:
    """The zones of a move, from first to last. It is empty unless the move is of one or two."""
    here = fight.zone_of(plan.leader)
    there = next((zone for zone in fight.zones if zone.id == plan.destination), None)
    if not (here and there) or here is there:
        return []
    if there.id in here.joins:
        return [here, there]
    between = [zone for zone in fight.zones if zone.id in here.joins and zone.id in there.joins]
    between.sort(key=lambda zone: ground.amount if (ground := footing(zone)) else 0)
    return [here, between[0], there] if between else []


def move_target(fight: AnyEncounter, plan: Plan) -> Term | None:
    """What a move's draw starts from: the hardest thing in its way. None if it needs no draw."""
    left = route(fight, plan)[:-1]
    hurdles = [
        *filter(None, map(footing, left)),
        *[Term("Two zones", plan.difficulty)] * len(left[1:]),
    ]
    return max(hurdles, key=lambda term: term.amount, default=None)


def needs_no_draw(fight: AnyEncounter, plan: Plan) -> bool:
    return bool(plan.destination and route(fight, plan) and not move_target(fight, plan))


def on_offer(fight: AnyEncounter, plan: Plan, side: Side) -> dict[Setting, int]:
    """The surroundings of the zone that a side acts in, with their levels."""
    zone = fight.zone_of(side.members[0])
    if zone is None:
        return {}
    levels = dict(zone.surroundings)
    if plan.destination:
        levels["Grade"] = max(
            (z.surroundings.get("Grade", 0) for z in route(fight, plan)), default=0
        )
    return {s: level for name, level in levels.items() if level for s in _SETTINGS.get(name, ())}


def usual_settings(plan: Plan, side: Side) -> tuple[Setting, ...]:
    """Those that apply unless the Narrator says otherwise."""
    if plan.destination:
        return (Setting.GRADE, *_MOVEMENT)
    if plan.half:
        return ()
    ability = side.efforts[0].ability
    return _MOVEMENT if ability == "Move" and not plan.attack else _USUAL.get(ability, ())


def local_surroundings(fight: AnyEncounter, plan: Plan, side: Side) -> Iterator[Surrounding]:
    """Those on offer that apply. One that was typed in takes the place of the zone's."""
    typed = [each.setting for each in side.surroundings]
    for setting, level in on_offer(fight, plan, side).items():
        applies = setting in (*usual_settings(plan, side), *side.heeded)
        if applies and setting not in (*side.ignored, *typed):
            yield Surrounding(setting, level)
