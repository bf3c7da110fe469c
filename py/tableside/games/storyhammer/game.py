"""StoryHammer as the table plays it."""

from tableside.games.storyhammer import declaring, drawing, rounds, upkeep, views, wounds
from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.phrases import Said
from tableside.games.storyhammer.sample import sample
from tableside.table.game import Game


class StoryHammer(Game[Fight]):
    key = "storyhammer"
    encounter_type = Fight
    character_type = Character
    phrases = Said
    commands = (
        declaring.Act,
        declaring.Declare,
        declaring.Pass,
        declaring.Amend,
        declaring.Confirm,
        declaring.Adjust,
        declaring.Dismiss,
        declaring.DrawAgain,
        declaring.GiveUp,
        drawing.Draw,
        drawing.DrawForFoes,
        drawing.PlayPerks,
        drawing.Stand,
        drawing.SettlePartial,
        drawing.Overrule,
        drawing.OverruleTrauma,
        rounds.StartRounds,
        rounds.SetOrder,
        rounds.GoTo,
        rounds.EndStage,
        rounds.StopRounds,
        wounds.MoveVim,
        wounds.OverruleLife,
    )

    sample = staticmethod(sample)
    show_table = staticmethod(views.show_table)
    settle = staticmethod(upkeep.settle)
    check = staticmethod(upkeep.check)


GAME = StoryHammer()
