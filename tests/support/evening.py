"""Plays any game's encounter at a live table, by the taps that the card table invites."""

from itertools import cycle
from typing import NamedTuple

from support.gallery import LiveTable, shown


class Step(NamedTuple):
    """The table as each phone shows it. One that is in a form just then shows None."""

    narrator: tuple[str, str] | None
    player: tuple[str, str] | None
    watcher: tuple[str, str] | None


class Evening:
    """The first Protagonist is played from a phone, and the Narrator plays everyone else."""

    def __init__(self, game, encounter=None):
        encounter = encounter or game.sample()
        self.table = LiveTable(game, encounter)
        self.narrator, self.player = self.table.phones
        list(self.table.joining())
        self.player.tap(encounter.protagonists[0].name)
        self.table.add_a_watcher()
        self.narrator.open()
        self._turns = cycle(range(len(encounter.cast)))

    @property
    def encounter(self):
        return self.narrator.session.encounter

    def steps(self, most):
        """What everyone sees before each tap, until the rounds end or `most` taps are made."""
        has_begun = False
        for _ in range(most):
            self.table.settled()
            yield Step(
                *(shown(phone) if phone.is_at_table else None for phone in self.table.phones)
            )
            if has_begun and not self.encounter.round_name:
                return
            has_begun = bool(self.encounter.round_name)
            self._tap()

    def _tap(self):
        for phone in (self.player, self.narrator):
            if phone.next_step():
                before = shown(phone)
                phone.follow()
                if shown(phone) != before or phone is self.player:
                    return
        self._start_something(self.narrator)

    def _start_something(self, phone):
        """With no next step, tap a target, or else a move, or else the next character."""
        tokens = [found for _, found in phone.controls() if "token" in found.get("class", "")]
        targets = [found for found in tokens if "target" in found["class"].split()]
        if targets:
            phone.handle("tap", targets[0]["data-tap"])
        elif 'aria-label="Moves"' in phone.browser.html:
            phone.handle(*next(iter(phone.offered("middle").values())))
        else:
            phone.handle("tap", tokens[next(self._turns) % len(tokens)]["data-tap"])
