"""Ghostburn as the table plays it."""

from dataclasses import replace

from tableside.games.ghostburn import group_tricks, landing, luck, turns
from tableside.games.ghostburn.characters import Character, Mark
from tableside.games.ghostburn.harm import HurtOrHeal
from tableside.games.ghostburn.levels import Grade
from tableside.games.ghostburn.moves import Moves
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.sample import sample
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.sheets import ABILITIES, SKILLS, TRAITS, Sheet
from tableside.games.ghostburn.stakes import SET_BY_THE_GM
from tableside.games.ghostburn.tricks import Basis, Plan, Saved
from tableside.games.ghostburn.weapons import Strike
from tableside.table.dice.commands import dice_commands
from tableside.table.dice.game import DiceGame
from tableside.table.model.refusals import require
from tableside.table.model.renames import renames
from tableside.table.model.tracked import Tracked
from tableside.table.play.commands import Context
from tableside.table.play.saved_actions import SAVED


class Ghostburn(DiceGame[Scene]):
    key = "ghostburn"
    encounter_type = Scene
    character_type = Character
    phrases = Said
    vocabulary = (
        *ABILITIES,
        *SKILLS,
        *TRAITS,
        *Mark,
        *Strike,
        SET_BY_THE_GM,
        "Luck",
        "Static",
        "Threat",
    )
    moves = Moves
    harm = HurtOrHeal
    ending = turns.EndScene
    tracked = (
        Tracked("luck_spent", "spent Luck"),
        SAVED._replace(label="Their own tricks"),
        Tracked("tricks", "Saved tricks", name=lambda trick: trick.name, common=True),
    )
    commands = (
        *dice_commands(Plan, Saved, Grade),
        group_tricks.SaveTrick,
        group_tricks.ForgetTrick,
        luck.SpendLuck,
        landing.Land,
        luck.RestoreLuck,
        turns.StartTurns,
        turns.EndTurn,
        turns.StopTurns,
        turns.SpendPoints,
        turns.SitEarlier,
        HurtOrHeal,
    )
    common = ("tricks",)
    sample = staticmethod(sample)

    def renamed(self, use: Plan | Saved, who: str, old: Sheet, new: Sheet, /) -> Plan | Saved:
        if isinstance(use, Plan) and use.who != who:
            return use
        gear, augs = renames(old.gear, new.gear), renames(old.augs, new.augs)
        weapon = renames(old.weapons, new.weapons).get(use.weapon, use.weapon)
        use = replace(use, gear=gear.get(use.gear, use.gear), aug=augs.get(use.aug, use.aug))
        return replace(use, weapon=weapon)

    def show_table(self, scene: Scene, seen: Scene, /) -> Scene:
        in_sight = scene.turns and turns.in_sight(scene.turns, seen)
        return replace(super().show_table(scene, seen), turns=in_sight)

    def settle(self, before: Scene, scene: Scene, context: Context, /) -> Scene:
        """Changing between a player's character and an NPC counts as leaving: the rules differ."""
        scene, now = super().settle(before, scene, context), scene.by_id
        if gone := {
            c.id
            for c in before.cast
            if c.id not in now or now[c.id].is_protagonist != c.is_protagonist
        }:
            scene = turns.without(gone, before, scene.forgetting(gone), context)
        return landing.following(before, scene, context)

    def check(self, scene: Scene, /) -> None:
        super().check(scene)
        require(
            len({t.name for t in scene.tricks}) == len(scene.tricks), "Two tricks share a name."
        )
        for plan in (action.plan for action in scene.actions):
            fits = scene[plan.who].is_protagonist or plan.trick.basis is Basis.IMPROVISED
            require(fits, "An NPC has a roll that only a player can make.")
        if scene.turns:
            turns.check(scene.turns, scene)


GAME = Ghostburn()
