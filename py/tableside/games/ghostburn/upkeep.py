"""Keeping a scene whole when its cast changes, and checking one that has been loaded."""

from dataclasses import replace
from typing import TypeVar

from tableside.games.ghostburn.scene import GM, Scene
from tableside.games.ghostburn.sheets import Sheet
from tableside.games.ghostburn.tricks import Basis, Plan, Saved
from tableside.games.ghostburn.turns import pass_on
from tableside.table.model.refusals import require
from tableside.table.model.renames import renames
from tableside.table.model.scores import Scores
from tableside.table.play.commands import Context

_Use = TypeVar("_Use", Plan, Saved)


def settle(before: Scene, scene: Scene, context: Context) -> Scene:
    if scene.cast is before.cast:
        return scene
    for was in before.cast:
        sheet = scene[was.id].sheet if was.id in scene else None
        if was.sheet and sheet and sheet is not was.sheet:
            scene = _follow_items(scene, was.id, was.sheet, sheet)
    return _see_off(before, scene, context)


def _follow_items(scene: Scene, who: str, old: Sheet, new: Sheet) -> Scene:
    """Plans know gear and augs by name, so they must follow a change of name."""
    gear, augs = renames(old.gear, new.gear), renames(old.augs, new.augs)

    def followed(use: _Use) -> _Use:
        return replace(use, gear=gear.get(use.gear, use.gear), aug=augs.get(use.aug, use.aug))

    actions = (replace(a, plan=followed(a.plan)) if a.plan.who == who else a for a in scene.actions)
    owner = replace(scene[who], saved=tuple(map(followed, scene[who].saved)))
    return replace(scene, actions=tuple(actions)).with_character(owner)


def _see_off(before: Scene, scene: Scene, context: Context) -> Scene:
    """Changing between a player's character and an NPC counts as leaving, as the rules differ."""
    gone = {
        c.id
        for c in before.cast
        if c.id not in scene or scene[c.id].is_protagonist != c.is_protagonist
    }
    if not gone:
        return scene
    actions = tuple(a for a in scene.actions if gone.isdisjoint(a.plan.involved))
    scene, turns = replace(scene, actions=actions), scene.turns
    if turns is None:
        return scene
    if turns.who in gone:
        return pass_on(scene, turns, before.gone_before(turns), context)
    spent = Scores({who: points for who, points in turns.spent.items() if who not in gone})
    return replace(scene, turns=replace(turns, spent=spent))


def check(scene: Scene) -> None:
    actions, turns = scene.actions, scene.turns
    require(len({t.name for t in scene.tricks}) == len(scene.tricks), "Two tricks share a name.")
    spenders = turns.spent if turns else ()
    require(all(who in scene for who in spenders), "Play involves someone who is not in the cast.")
    for plan in (action.plan for action in actions):
        fits = scene[plan.who].is_protagonist or plan.trick.basis is Basis.IMPROVISED
        require(fits, "An NPC has a roll that only a player can make.")
    require(turns is None or turns.who in scene.seats, "The turn belongs to nobody at the table.")
    require(not (turns and GM in (turns.gone or ())), "The GM's turn is the last of a round.")
