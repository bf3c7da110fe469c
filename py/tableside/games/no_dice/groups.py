"""The moves of several NPCs whom the GM has picked together."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from tableside.games.no_dice import defaults
from tableside.games.no_dice.actions import Plan
from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.declaring import DeclareAll, Intent
from tableside.games.no_dice.methods import prospect
from tableside.games.no_dice.presets import Preset, usable
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.terms import Knowledge
from tableside.table.play.moves import Aim, Move


def moves(view: Scene, actors: Sequence[Character]) -> Iterator[Move]:
    """Each one's best Known action on one target or over the party, and whatever they all have."""
    offers = [{each.words: each for each in usable(view, actor).values()} for actor in actors]
    shared = {w: [offer[w] for offer in offers] for w in offers[0] if all(w in o for o in offers)}
    firsts = (next(filter(_is_aimed_and_known, offer.values()), None) for offer in offers)
    best = [preset for preset in firsts if preset]
    if len(best) == len(actors):
        words = best[0].words if len({each.words for each in best}) == 1 else "Their best"
        yield _together(words, best)
        yield from _spread(view, [each.plan for each in best])
        shared.pop(words, None)
    for words, presets in shared.items():
        if len({each.opposed for each in presets}) == 1:
            yield _together(words, presets)


def aimed(view: Scene, words: str, command: DeclareAll, target: Character) -> Move | None:
    """Its note is the prospect of whoever comes first."""
    if any(each.plan.who == target.id for each in command.intents):
        return None
    intents = tuple(_against(view, each.plan, target) for each in command.intents)
    if any(view.obstacle(each.plan) for each in intents):
        return None
    first = intents[0]
    note = prospect(view, first.plan, first.difficulty) if first.difficulty else ""
    return Move(f"{words} against {target.name}", DeclareAll(intents), note=note)


def _is_aimed_and_known(preset: Preset) -> bool:
    return preset.opposed and preset.plan.kind is Knowledge.KNOWN


def _together(words: str, presets: Sequence[Preset]) -> Move:
    intents = tuple(Intent(each.plan, each.difficulty) for each in presets)
    aim = Aim(tuple(each.plan.who for each in presets)) if presets[0].opposed else None
    note = "on one" if aim else f"all {len(presets)}"
    return Move(words, DeclareAll(intents), note=note, aim=aim)


def _spread(view: Scene, plans: Sequence[Plan]) -> Iterator[Move]:
    party = [each for each in view.protagonists if not (each.is_unconscious or each.hidden)]
    if party[1:]:
        intents = tuple(_against(view, plan, each) for plan, each in zip(plans, cycle(party)))
        yield Move("Spread", DeclareAll(intents), note="over the party")


def _against(view: Scene, plan: Plan, target: Character) -> Intent:
    plan = replace(plan, against=target.id)
    return Intent(plan, defaults.difficulty(view, plan) if plan.kind is Knowledge.KNOWN else None)
