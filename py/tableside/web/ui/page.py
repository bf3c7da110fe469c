"""What a screen is drawn from: a view of the encounter, and nothing more."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from tableside.table.log.entries import Lines
from tableside.table.log.journal import Clipping
from tableside.table.model.encounter import E
from tableside.table.model.refusals import require
from tableside.table.play.commands import Actor, Command
from tableside.table.play.game import Game, write_command
from tableside.table.play.life_cycle import Placing, immovable
from tableside.table.play.moves import Move, Moves
from tableside.web.ui.forms import Form
from tableside.web.ui.game_table import GameTable
from tableside.web.ui.game_ui import AnyGameUI
from tableside.web.ui.html import Node, a, button, div, p
from tableside.web.ui.taps import Attributes, Tab, leave_for, tap

T = TypeVar("T")
P = TypeVar("P", bound=Placing[Any])


@dataclass(frozen=True)
class Page(Generic[E]):
    game: Game[E]
    ui: AnyGameUI
    view: E
    actor: Actor
    form: Form
    log: Lines
    base: str
    journal: Callable[[], Sequence[Clipping]] = tuple
    """What this viewer has been given besides what is in the view, the newest first."""
    is_prepared: bool = False
    """The scene is waiting for the party."""
    is_between: bool = False
    """It is no scene, but the party between two."""

    @cached_property
    def moves(self) -> Moves[E]:
        return self.game.moves(self.view, self.actor)

    @cached_property
    def table(self) -> GameTable[E]:
        return self.ui.table(self.moves, self.log)

    @property
    def is_watching(self) -> bool:
        """At a live table with no seat, as on a TV."""
        return self.actor.proposes and not self.actor.characters

    @property
    def is_narrator(self) -> bool:
        return self.actor.is_narrator

    def about(self, *things: object) -> "Page[E]":
        """The same page, with `Form.about` applied to its whole form."""
        return replace(self, form=self.form.about(*things))

    def until_left(self) -> "Page[E]":
        """For a quick correction, which must show the truth each time that it is opened."""
        return replace(self, form=self.form.until_left())

    def require_narrator(self) -> None:
        require(self.is_narrator, f"This screen is only for the {self.ui.narrator}.")

    def may(self, command: Command[E]) -> bool:
        return self.actor.may(command, self.view)

    def url(self, *path: object) -> str:
        return "/".join([self.base, *map(str, path)])

    def link(self, label: Node, *path: object, look: str = "", name: str | None = None) -> Node:
        """A link to another screen that looks like a button. `name` is what it is called aloud."""
        return a(href=self.url(*path), class_=["button", look], aria_label=name)[label]

    def sending(self, command: Command[E], then: str | None = None, opens: str = "") -> Attributes:
        """The attributes of a button that gives `command`. With `then`, it also ends the form."""
        return _send(write_command(self.moves.stamped(command)), then, opens)

    def button(
        self,
        label: Node,
        command: Command[E],
        *opens: object,
        look: str = "",
        name: str | None = None,
    ) -> Node:
        """A button that gives a command, or nothing if it is not this viewer's to give.

        Unless it has to wait for the Narrator, it then goes to the path `opens`, if there is one.
        """
        if not self.may(command):
            return None
        url = self.url(*opens) if opens and not self.actor.proposes else ""
        return button(self.sending(command, None, url), class_=look, aria_label=name)[label]

    def submit(
        self, label: str, command: Command[E] | None, *then: object, look: str = "primary"
    ) -> Node:
        """The button that ends a form and goes to the path `then`, or points at what is wrong."""
        sending = self.sending(command, self.url(*then)) if command and self.form.is_valid else None
        return self.form.submit(label, sending, look)

    def making_room(self, command: P) -> P:
        """`command`, naming the actions that it replaces, which the form now says it will."""
        rivals = command.in_the_way(self.view)
        for old in rivals:
            if reason := immovable(self.view, old, self.actor):
                self.form.reject(reason)
            else:
                title = self.view.describe(old.plan)
                self.form.add(p(".replacing", role="status")[f"This replaces “{title}”."])
        return replace(command, replacing=tuple(old.id for old in rivals))

    def making(self, move: Move, *, ends: bool = True) -> Attributes:
        """The attributes of a button for a move. If it `ends` this screen, play comes next."""
        if move.form or not move.command:
            return _open(self.url(*move.form))
        if move.opens and not self.actor.proposes:
            return self.sending(move.command, opens=self.url(*move.opens))
        return self.sending(move.command, self.url() if ends else None)

    def move(self, move: Move, look: str = "", name: str | None = None) -> Node:
        """A link to a move's form if it has one, or else a button that gives its command."""
        if move.form or not move.command:
            return self.link(move.words, *move.form, look=look, name=name)
        looks = [look, move.final and "final"]
        return button(self.making(move), class_=looks, aria_label=name)[move.words]

    def paged(
        self, name: str, items: Sequence[T], first: T | None = None, size: int = 10
    ) -> tuple[Node, Sequence[T]]:
        """A crowd is shown a page at a time, so that a tap costs the same however large it is.

        Two pages' worth is not a crowd. Returns the buttons that turn the pages, if any, and the
        items to draw. Until someone turns it, the page is the one that holds `first`.
        """
        if len(items) <= 2 * size:
            return None, items
        starts = range(0, len(items), size)
        wanted = 0 if first is None else items.index(first) // size
        turning = self.form.within(f"leaf {name}")
        shown = min(int(turning.value(wanted, str(wanted))), len(starts) - 1)
        turners = [
            button(turning.setting(wanted, at), aria_pressed=str(at == shown).lower())[
                f"{start + 1}–{min(start + size, len(items))}"
            ]
            for at, start in enumerate(starts)
        ]
        pages = div(".tiles", role="group", aria_label=f"Pages of {name}")[turners]
        return pages, items[starts[shown] :][:size]

    def cancel(self, *then: object, label: str = "Cancel", look: str = "quiet") -> Node:
        return button(leave_for(self.url(*then)), class_=look)[label]


AnyPage = Page[Any]


@tap
def _send(tab: Tab, command: object, then: str | None, opens: str) -> None:
    tab.give(command, then)
    if opens:
        tab.go(opens)


@tap
def _open(tab: Tab, url: str) -> None:
    tab.go(url)
