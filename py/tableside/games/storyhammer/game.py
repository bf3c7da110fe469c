"""StoryHammer as the table plays it."""

from dataclasses import replace

from tableside.games.storyhammer.model import validation
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.sheets import ABILITIES, LOBES, SavedAction
from tableside.games.storyhammer.model.terrain import SURROUNDINGS
from tableside.games.storyhammer.model.vim import Use
from tableside.games.storyhammer.moves.listing import Moves
from tableside.games.storyhammer.rules import (
    advancing,
    declaring,
    downtime,
    drawing,
    rounds,
    upkeep,
    views,
    wounds,
)
from tableside.games.storyhammer.rules.phrases import Said
from tableside.games.storyhammer.rules.recounting import Recount
from tableside.games.storyhammer.sample import sample
from tableside.games.storyhammer.sample_talk import sample_talk
from tableside.table.model.tracked import Tracked
from tableside.table.play.game import Game
from tableside.table.play.saved_actions import Keep


class StoryHammer(Game[Fight]):
    key = "storyhammer"
    encounter_type = Fight
    character_type = Character
    phrases = Said
    vocabulary = (*ABILITIES, *LOBES, *SURROUNDINGS, *Use, "Dodge", "Resistance", "Target")
    moves = Moves
    has_grazes = True
    harm = wounds.HurtOrHeal
    ending = rounds.EndScene
    tracked = (Tracked("perks", "Perk Cards", name=lambda card: card.label), Tracked("discards"))
    commands = (
        advancing.Advance,
        advancing.AskToAdvance,
        declaring.Act,
        declaring.Declare,
        declaring.Pass,
        declaring.Amend,
        declaring.Adjust,
        declaring.DrawAgain,
        declaring.GiveUp,
        Keep[SavedAction],
        downtime.PassTime,
        downtime.Award,
        downtime.SetPoints,
        drawing.Draw,
        drawing.DrawAll,
        drawing.PlayPerks,
        drawing.Stand,
        drawing.SettlePartial,
        drawing.Overrule,
        drawing.OverruleTrauma,
        Recount,
        rounds.StartRounds,
        rounds.SetOrder,
        rounds.GoTo,
        rounds.EndStage,
        rounds.StopRounds,
        wounds.HurtOrHeal,
        wounds.MoveVim,
        wounds.OverruleLife,
    )

    sample = staticmethod(sample)
    show_table = staticmethod(views.show_table)
    settle = staticmethod(upkeep.settle)
    check = staticmethod(validation.check)

    def prepared_samples(self) -> tuple[Fight, ...]:
        return (sample_talk(),)

    def at_rest(self, fight: Fight, /) -> Fight:
        seen = self.visible_cast(fight)
        return replace(seen, cast=tuple(map(views.for_snapshot, seen.cast)))


GAME = StoryHammer()
