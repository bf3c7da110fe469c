"""StoryHammer as the table plays it."""

from dataclasses import replace

from tableside.games.storyhammer import checks, declaring, drawing, rounds, upkeep, views, wounds
from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.phrases import Said
from tableside.games.storyhammer.sample import sample
from tableside.games.storyhammer.waiting import awaits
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
        drawing.DrawStage,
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
    check = staticmethod(checks.check)
    awaits = staticmethod(awaits)

    def snapshot(self, fight: Fight, /) -> Fight:
        seen = self.visible_cast(fight)
        return replace(seen, cast=tuple(map(views.for_snapshot, seen.cast)))

    def refreshed(self, mine: Character, theirs: Character, /) -> Character:
        """A snapshot player's Perk Deck exists on their phone alone."""
        if not (mine.is_protagonist and theirs.is_protagonist):
            return theirs
        return replace(theirs, perks=mine.perks, discards=mine.discards)


GAME = StoryHammer()
