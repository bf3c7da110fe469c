"""The actions that a character has at hand: those saved on them, their Abilities, and a contest."""

from dataclasses import replace
from typing import NamedTuple

from tableside.games.no_dice import defaults
from tableside.games.no_dice.actions import UNNAMED, Plan
from tableside.games.no_dice.bids import Bid
from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.sheets import SavedAction
from tableside.games.no_dice.terms import NUMBERS, Cost, Knowledge

CONTEST = "contest"


class Preset(NamedTuple):
    words: str
    plan: Plan
    opposed: bool = True
    difficulty: Bid | None = None
    """Of a Known action against nobody."""


def presets(actor: Character) -> dict[str, Preset]:
    """By a key that can stand in an address. The best Ability comes first."""
    sheet = actor.scores
    found = {f"saved{at}": _from_saved(actor, each) for at, each in enumerate(sheet.saved)}
    best_first = sorted(enumerate(sheet.abilities), key=lambda each: -each[1].score)
    for at, ability in best_first:
        if all(ability.name != saved.name for saved in sheet.saved):
            plan = defaults.plan(actor, ability.name, ability.stat)
            found[f"ability{at}"] = Preset(ability.name, plan)
    # The table sees a name and a cost, so a contest's must not follow what applies.
    costs = defaults.cost(actor, "Fitness")
    contest = replace(defaults.plan(actor), name=UNNAMED, kind=Knowledge.UNKNOWN, cost=costs)
    return found | {CONTEST: Preset("Contest", contest)}


def usable(view: Scene, actor: Character) -> dict[str, Preset]:
    """Those that they can pay for and take just now."""
    return {
        key: preset
        for key, preset in presets(actor).items()
        if actor.can_pay(preset.plan.cost) and not view.obstacle(preset.plan)
    }


def to_save(actor: Character, plan: Plan, difficulty: Bid | None) -> SavedAction:
    """A player reads their own sheet, so it never keeps what applies to their contest."""
    is_told = plan.kind is Knowledge.KNOWN or actor.is_secret
    saved = SavedAction(
        plan.name,
        plan.kind,
        *((plan.ability, plan.stat) if is_told else ("", "")),
        bool(plan.against),
        cost=plan.cost.amount,
        effort=plan.cost.effort,
        price=plan.price.amount,
        price_effort=plan.price.effort,
    )
    if difficulty and not plan.against and difficulty.value in NUMBERS:
        return replace(saved, difficulty=difficulty.value)
    return saved


def _from_saved(actor: Character, saved: SavedAction) -> Preset:
    cost, price = Cost(saved.cost, saved.effort), Cost(saved.price, saved.price_effort)
    plan = Plan(actor.id, saved.name, "", saved.kind, saved.ability, saved.stat, cost, price)
    is_fixed = saved.kind is Knowledge.KNOWN and not saved.opposed
    return Preset(
        saved.name, plan, saved.opposed, Bid(number=saved.difficulty) if is_fixed else None
    )
