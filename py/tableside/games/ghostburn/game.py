"""Ghostburn as the table plays it."""

from dataclasses import replace

from tableside.games.ghostburn import declaring, luck, rolling, turns, upkeep, views
from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.harm import HurtOrHeal
from tableside.games.ghostburn.moves import Moves
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.ready_checks import CHECKS
from tableside.games.ghostburn.sample import sample
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.sheets import ABILITIES, SKILLS, TRAITS
from tableside.table.model.tracked import Tracked
from tableside.table.play.game import Game


class Ghostburn(Game[Scene]):
    key = "ghostburn"
    encounter_type = Scene
    character_type = Character
    phrases = Said
    vocabulary = (*ABILITIES, *SKILLS, *TRAITS)
    moves = Moves
    ready_checks = CHECKS
    harm = HurtOrHeal
    tracked = (
        Tracked("luck_spent", "spent Luck"),
        Tracked("saved", "Their own tricks", name=lambda saved: saved.name),
        Tracked("tricks", "Saved tricks", name=lambda trick: trick.name, common=True),
    )
    commands = (
        declaring.Declare,
        declaring.DeclareAll,
        declaring.Amend,
        declaring.Keep,
        declaring.Unkeep,
        declaring.SaveTrick,
        declaring.ForgetTrick,
        rolling.Roll,
        rolling.RollAll,
        rolling.Overrule,
        luck.SpendLuck,
        luck.RestoreLuck,
        turns.StartTurns,
        turns.EndTurn,
        turns.StopTurns,
        turns.SpendPoints,
        turns.SitEarlier,
        HurtOrHeal,
    )

    sample = staticmethod(sample)
    show_table = staticmethod(views.show_table)
    settle = staticmethod(upkeep.settle)
    check = staticmethod(upkeep.check)

    def at_rest(self, scene: Scene, /) -> Scene:
        return replace(self.visible_cast(scene), tricks=scene.tricks)

    def sequel(self, scene: Scene, title: str, /) -> Scene:
        return replace(super().sequel(scene, title), tricks=scene.tricks)


GAME = Ghostburn()
