"""Plays any game through its commands, with no screen."""

from dataclasses import replace
from random import Random

from tableside.table.model.settings import Settings
from tableside.table.play.commands import NARRATOR, Actor, Way
from tableside.table.play.session import Session

ONLOOKER = Actor(frozenset())
CONFIRMING = Settings(confirms_all=True)
"""So that whatever a seat sets up goes through every step of the life cycle."""


def seat(*who):
    """A player on their own phone at a live table."""
    return Actor(frozenset(who), Way.LIVE)


def alone(who):
    """A player on a snapshot."""
    return Actor(frozenset([who]), Way.SNAPSHOT)


class Driver(Session):
    """A game's tests subclass it only to add their own shorthand, such as a hand of cards."""

    def __init__(self, game, encounter=None, actor=NARRATOR, settings=CONFIRMING):
        super().__init__(game, encounter or game.sample())
        self.actor = actor
        self.rng = Random(1)
        self.settings = lambda: settings

    def __getitem__(self, key):
        """A character or an action."""
        return self.encounter[key] if key in self.encounter else self.encounter.action(key)

    @property
    def players(self):
        """The actor of the table's view on one phone."""
        return Actor(frozenset(each.id for each in self.encounter.protagonists))

    @property
    def seen(self):
        return self.view(ONLOOKER)

    @property
    def latest(self):
        return self.encounter.actions[-1]

    def do(self, *commands, by=None):
        for command in commands:
            refusal = self.play(command, by or self.actor, self.rng)
            assert refusal is None, refusal
        return self

    def refusal(self, command, by=None):
        before = self.encounter
        refusal = self.play(command, by or self.actor, self.rng)
        assert refusal, f"{command} was accepted"
        assert self.encounter is before
        return refusal.reason

    def moves(self, actor=None):
        actor = actor or self.actor
        return self.game.moves(self.view(actor), actor)

    def said(self, actor=NARRATOR):
        """The log as `actor` reads it, oldest first."""
        return [line.text for line in self.lines(actor)][::-1]

    def change(self, who, **changes):
        """Alter a character behind the rules' back."""
        self.advance(self.encounter.with_character(replace(self.encounter[who], **changes)), [])
        return self

    def rescore(self, who, **changes):
        return self.change(who, sheet=replace(self.encounter[who].sheet, **changes))
