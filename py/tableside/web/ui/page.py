"""What a screen is drawn from: a view of the encounter, and nothing more."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from tableside.table.commands import Actor, Command
from tableside.table.encounter import C, E
from tableside.table.game import Game, Line, write_command
from tableside.table.refusals import require
from tableside.web.ui.forms import Form
from tableside.web.ui.game_ui import AnyGameUI
from tableside.web.ui.html import Node, a, button, div, ul
from tableside.web.ui.taps import Attributes, tap

if TYPE_CHECKING:
    from tableside.web.app.app import App

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[E]):
    game: Game[E]
    ui: AnyGameUI
    view: E
    actor: Actor
    form: Form
    log: Callable[[], Iterator[Line]]
    base: str
    seated: Collection[str]
    """The characters whose players are at a live table, on phones of their own."""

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

    def plays(self, who: str) -> bool:
        return self.actor.characters is None or who in self.actor.characters

    def waits_for(self, who: str) -> bool:
        """Whether this is the Narrator, and `who` has a player to move from their own phone."""
        return self.is_narrator and who in self.seated

    def may(self, command: Command[E]) -> bool:
        return self.actor.may(command, self.view)

    def url(self, *path: object) -> str:
        return "/".join([self.base, *map(str, path)])

    def link(self, label: Node, *path: object, look: str = "", name: str | None = None) -> Node:
        """A link to another screen that looks like a button. `name` is what it is called aloud."""
        return a(href=self.url(*path), class_=["button", look], aria_label=name)[label]

    def button(
        self,
        label: Node,
        command: Command[E],
        *opens: object,
        look: str = "",
        name: str | None = None,
    ) -> Node:
        """A button that gives a command, or nothing if it is not this viewer's to give.

        On the phone that holds the encounter, it then goes to the path `opens`, if there is one.
        """
        if not self.may(command):
            return None
        tapped = sends(command)
        if opens and not self.actor.remote:
            tapped |= _send(write_command(command), None, self.url(*opens))
        return button(tapped, class_=look, aria_label=name)[label]

    def submit(
        self, label: Node, command: Command[E] | None, *then: object, look: str = "primary"
    ) -> Node:
        """The button that ends a form and goes to the path `then`, or points at what is wrong."""
        if command is None or not self.form.is_valid:
            return self.form.blocked(label, look)
        return button(sends(command, self.url(*then)), class_=look)[label]

    def leaf(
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

    def roster(self, cast: Sequence[C], row: Callable[[C], Node]) -> Node:
        pages, shown = self.leaf("characters", cast)
        return [pages, ul("#roster.grid", aria_label="Characters")[map(row, shown)]]

    def cancel(self, *then: object) -> Node:
        return button(_cancel(self.url(*then)), class_="quiet")["Cancel"]


AnyPage = Page[Any]


def sends(command: Command[Any], then: str | None = None) -> Attributes:
    """The attributes of a button that gives `command`. With `then`, it also ends the form."""
    return _send(write_command(command), then)


@tap
def _send(app: "App", command: object, then: str | None, opens: str = "") -> None:
    app.send(app.open_table.game.read_command(command), then)
    if opens:
        app.go(opens)


@tap
def _cancel(app: "App", then: str) -> None:
    app.finish(then)
