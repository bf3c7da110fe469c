"""The plans that an action's form starts from: attacks, evasions, and anything else."""

from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.plans import GONE, Effort, Evasion, Half, Plan, Side
from tableside.games.storyhammer.sheets import Stage

ANYTHING = "other"


def attack_key(at: int) -> str:
    """How a URL names a sheet's attack."""
    return f"attack{at}"


def presets(leader: Character, *, in_round: bool, alone: bool) -> dict[str, Plan]:
    plans = {
        attack_key(at): Plan.of_attack(leader.id, attack, GONE)
        for at, attack in enumerate(leader.scores.attacks)
    }
    moving = (Side((Effort(leader.id, "Move", speed=Stage.QUICK),)),)
    working = (Side((Effort(leader.id, "Labor"),)),)
    if in_round:
        plans |= {evasion.value: Plan(moving, evasion=evasion) for evasion in Evasion}
    if alone:
        plans |= {half.value: Plan(working, half=half) for half in Half}
    return plans | {ANYTHING: Plan(working)}


def key_of(plan: Plan, plans: dict[str, Plan]) -> str | None:
    """The preset that `plan` was made from. None if its attack has left the sheet."""
    purpose = (plan.attack, plan.evasion, plan.half)
    return next((k for k, p in plans.items() if (p.attack, p.evasion, p.half) == purpose), None)
