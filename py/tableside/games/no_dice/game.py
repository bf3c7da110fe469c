"""No Dice as the table plays it."""

from dataclasses import replace
from random import Random

from tableside.games.no_dice import contests, declaring, periods, resolving, upkeep, views, wounds
from tableside.games.no_dice.actions import UNNAMED
from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.moves import Moves
from tableside.games.no_dice.phrases import Said
from tableside.games.no_dice.sample import sample
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.sheets import RESERVES, STATS, SavedAction
from tableside.table.model.refusals import Refusal
from tableside.table.model.settings import USUAL_SETTINGS, Settings
from tableside.table.model.tracked import Tracked
from tableside.table.play.commands import Actor, Command
from tableside.table.play.game import Applied, Game
from tableside.table.play.life_cycle import Propose
from tableside.table.play.saved_actions import Keep, Unkeep


class NoDice(Game[Scene]):
    key = "no-dice"
    encounter_type = Scene
    character_type = Character
    phrases = Said
    vocabulary = (*STATS, *RESERVES, UNNAMED, "Circumstances", "Complications")
    moves = Moves
    harm = wounds.HurtOrHeal
    ending = periods.EndScene
    tracked = (Tracked("reserves", "Fate and Inspiration"),)
    commands = (
        declaring.Declare,
        declaring.DeclareAll,
        declaring.Amend,
        Keep[SavedAction],
        Unkeep,
        resolving.Resolve,
        resolving.ResolveAll,
        resolving.ShareOut,
        resolving.Rule,
        contests.Seal,
        contests.Reveal,
        contests.Discover,
        wounds.Hurt,
        wounds.HurtOrHeal,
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
        self,
        scene: Scene,
        command: Command[Scene],
        actor: Actor,
        rng: Random,
        settings: Settings = USUAL_SETTINGS,
    ) -> Applied[Scene] | Refusal:
        applied = super().apply(views.without_lost_seals(scene), command, actor, rng, settings)
        if isinstance(applied, Applied) and isinstance(command, Propose):
            return applied._replace(encounter=_looking_at_the_new(scene, applied.encounter))
        return applied

    def at_rest(self, scene: Scene, /) -> Scene:
        """Its actions stay behind, and so does what they used up."""
        seen = self.visible_cast(scene)
        return replace(seen, scale=scene.scale, cast=tuple(c.rested() for c in seen.cast))

    def sequel(self, scene: Scene, title: str, /) -> Scene:
        sequel = super().sequel(scene, title)
        return replace(sequel, cast=tuple(c.rested() for c in sequel.cast), scale=scene.scale)


def _looking_at_the_new(before: Scene, scene: Scene) -> Scene:
    """With nothing to draw, declaring is what turns everyone's eyes, unless it is done unseen."""
    new = scene.actions[len(before.actions) :]
    staying = scene.latest if all(scene.is_hidden(action.plan) for action in new) else ()
    return replace(scene, latest=(*staying, *(action.id for action in new)))


GAME = NoDice()
