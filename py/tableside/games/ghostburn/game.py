"""Ghostburn as the table plays it."""

from dataclasses import replace

from tableside.games.ghostburn import declaring, harm, luck, rolling, turns, upkeep, views
from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.sample import sample
from tableside.games.ghostburn.scene import Scene
from tableside.table.game import Game


class Ghostburn(Game[Scene]):
    key = "ghostburn"
    encounter_type = Scene
    character_type = Character
    phrases = Said
    commands = (
        declaring.Declare,
        declaring.Confirm,
        declaring.Amend,
        declaring.Drop,
        declaring.Clear,
        declaring.SaveTrick,
        declaring.ForgetTrick,
        rolling.Roll,
        rolling.Overrule,
        luck.SpendLuck,
        luck.RestoreLuck,
        turns.StartTurns,
        turns.EndTurn,
        turns.StopTurns,
        turns.SpendPoints,
        turns.SitEarlier,
        harm.Damage,
        harm.Heal,
    )

    sample = staticmethod(sample)
    show_table = staticmethod(views.show_table)
    awaits = staticmethod(views.awaits)
    settle = staticmethod(upkeep.settle)
    check = staticmethod(upkeep.check)

    def snapshot(self, scene: Scene, /) -> Scene:
        return replace(self.visible_cast(scene), tricks=scene.tricks)

    def sequel(self, scene: Scene, title: str, /) -> Scene:
        return replace(super().sequel(scene, title), tricks=scene.tricks)

    def refreshed(self, mine: Character, theirs: Character, /) -> Character:
        """A player who plays from a link spends Luck where the GM's phone cannot see it."""
        return replace(theirs, luck_spent=mine.luck_spent)

    def updated_snapshot(self, mine: Scene, theirs: Scene, /) -> Scene:
        """Tricks that the player saved stay too, unless the link has one of the same name."""
        names = {trick.name for trick in theirs.tricks}
        own = (trick for trick in mine.tricks if trick.name not in names)
        return replace(super().updated_snapshot(mine, theirs), tricks=(*theirs.tricks, *own))


GAME = Ghostburn()
