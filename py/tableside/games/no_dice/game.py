"""No Dice as the table plays it."""

from dataclasses import replace
from random import Random

from tableside.games.no_dice import contests, declaring, periods, resolving, upkeep, views, wounds
from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.moves import Moves
from tableside.games.no_dice.phrases import Said
from tableside.games.no_dice.sample import sample
from tableside.games.no_dice.scene import Scene
from tableside.table.commands import Actor, Command
from tableside.table.game import Applied, Game, Refusal
from tableside.table.tracked import Tracked


class NoDice(Game[Scene]):
    key = "no-dice"
    encounter_type = Scene
    character_type = Character
    phrases = Said
    moves = Moves
    tracked = (Tracked("reserves", "Fate and Inspiration"),)
    commands = (
        declaring.Declare,
        declaring.Amend,
        resolving.Resolve,
        resolving.ShareOut,
        resolving.Rule,
        contests.Seal,
        contests.Reveal,
        contests.Discover,
        wounds.Hurt,
        wounds.Divide,
        wounds.Correct,
        periods.NewPeriod,
        periods.SetScale,
    )

    sample = staticmethod(sample)
    show_table = staticmethod(views.show_table)
    show_narrator = staticmethod(views.show_narrator)
    settle = staticmethod(upkeep.settle)
    check = staticmethod(upkeep.check)

    def apply(
        self, scene: Scene, command: Command[Scene], actor: Actor, rng: Random
    ) -> Applied[Scene] | Refusal:
        return super().apply(views.without_lost_seals(scene), command, actor, rng)

    def snapshot(self, scene: Scene, /) -> Scene:
        """Its actions stay behind, and so does what they used up."""
        seen = self.visible_cast(scene)
        return replace(seen, scale=scene.scale, cast=tuple(c.rested() for c in seen.cast))

    def sequel(self, scene: Scene, title: str, /) -> Scene:
        party = tuple(character.rested() for character in scene.protagonists)
        return replace(super().sequel(scene, title), cast=party, scale=scene.scale)


GAME = NoDice()
