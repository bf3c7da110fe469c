"""Forms. Each field is drawn and read by one call, so a form reads top to bottom as it looks:

    name = form.text("name", "Name")
    size = form.number("size", "Size", range(-3, 4), default=0)

The function runs again after every keystroke. What was typed lives in a draft that outlasts
redraws and reloads. A field with a bad value is flagged and gives a stand-in, so the rest can still
be drawn. `about`, `until_left` and `unstored` say when a field's text is forgotten.
"""

import re
import zlib
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TypeVar

from tableside.table.model.refusals import Refused
from tableside.table.model.validation import LONGEST_NAME
from tableside.table.model.words import numeral
from tableside.table.play.edits import keyed
from tableside.web.ui import controls
from tableside.web.ui.drafts import SHOWN, TRIED, Draft, Life, Scope
from tableside.web.ui.html import Element, Node, button, details, div, fieldset, legend, p, summary
from tableside.web.ui.taps import Attributes, Tab, tap

T = TypeVar("T")

MOST_CHIPS = 14
_UNCHOSEN = "?"
_WHOLE = r"\s*([-+]?[0-9]{1,9})(\.0*)?\s*"


@dataclass(frozen=True)
class Form:
    draft: Draft
    prefix: str = "f"
    errors: list[str] = field(default_factory=list)
    touched: list[str] = field(default_factory=list)
    """The fields drawn so far that someone has filled in."""
    _scope: Scope = field(default_factory=Scope)
    _open: list[list[Node]] = field(default_factory=lambda: [[]])

    @property
    def is_valid(self) -> bool:
        return not self.errors

    @property
    def nodes(self) -> Node:
        return div(".form")[self._open[0]]

    # What fields belong to

    def about(self, *things: object) -> "Form":
        """The same form, whose fields start afresh when any of `things` changes.

        Things are compared by `repr`, so give ids, numbers and dataclasses of them, and no sets.
        """
        return replace(self, _scope=self._scope.about(things))

    def until_left(self) -> "Form":
        """The same form, whose fields outlast a reload but not a visit to another screen."""
        return replace(self, _scope=replace(self._scope, life=Life.UNTIL_LEFT))

    def unstored(self) -> "Form":
        """The same form, whose fields are never written to storage."""
        return replace(self, _scope=replace(self._scope, life=Life.UNSTORED))

    # Layout

    def add(self, *nodes: Node) -> None:
        self._open[-1].extend(nodes)

    def hint(self, text: str) -> None:
        self.add(p(".hint")[text])

    def within(self, key: object) -> "Form":
        """The same form, where the same keys name different fields."""
        return replace(self, prefix=self._name(key))

    def aside(self) -> "Form":
        """The same form, with `nodes` of its own, for fields that are read early and shown late."""
        return replace(self, _open=[[]])

    @contextmanager
    def group(self, element: Element, *first: Node) -> Iterator[None]:
        self._open.append(list(first))
        try:
            yield
        finally:
            inside = self._open.pop()
            self.add(element[inside])

    @contextmanager
    def section(self, title: str, look: str = "") -> Iterator[None]:
        with self.group(fieldset(class_=["section", look]), legend[title]):
            yield

    @contextmanager
    def fold(self, key: str, title: str, *, unfolded: bool = False) -> Iterator[None]:
        """Rare options, out of the way until wanted. Any that were filled in start in sight."""
        before = len(self.touched)
        self._open.append([])
        try:
            yield
        finally:
            inside = div(".form")[self._open.pop()]
            unfolded = unfolded or len(self.touched) > before
            fold = details(class_="fold", id=self._name(key) + "-fold", open=unfolded)
            self.add(fold[summary[title], inside])

    def rows(
        self, key: str, existing: Sequence[T], noun: str, most: int = 20, *, blank: bool = False
    ) -> Iterator[tuple["Form", T | None]]:
        """A list that can grow and shrink: each row's form, with what it held if it is not new.

        A row's fields follow its item, wherever someone else's edit moves it. With `blank`, an
        empty list starts with a new row.
        """
        name = self._name(key)
        is_begun = any(each.startswith(f"{name}-0-") for each in self.draft)
        # A "+" for each row that was added, and the id of each that was removed.
        marks = self._typed(name, "+" if is_begun or (blank and not existing) else "").split()
        old = {f"k{zlib.crc32(ascii(k).encode()):x}": item for k, item in keyed(existing).items()}
        new = dict.fromkeys(map(str, range(marks.count("+"))))
        shown = {row: item for row, item in {**old, **new}.items() if row not in marks}
        for number, (row, item) in enumerate(shown.items(), 1):
            title = f"{noun.capitalize()} {number}"
            with self.group(fieldset(".row", aria_label=title, id=f"{name}-{row}")):
                yield self.within(key).within(row), item
                without = fill(name, " ".join([*marks, row]))
                self.add(button(".quiet.remove", without)[f"Remove {noun}"])
        if len(shown) < most:
            self.add(button(".add", fill(name, " ".join([*marks, "+"])))[f"Add {noun}"])

    # Fields

    def text(
        self,
        key: str,
        label: str,
        default: str = "",
        *,
        required: bool = True,
        suggestions: Collection[str] = (),
    ) -> str:
        name = self._name(key)
        typed = self._typed(name, default)
        error = ""
        if required and not typed.strip():
            error = f"{label} cannot be empty."
        elif len(typed.strip()) > LONGEST_NAME:
            error = f"{label} can have at most {LONGEST_NAME} letters."
        self.add(controls.text(name, label, typed, self._flag(name, error), suggestions))
        return (default or label) if error else typed.strip()

    def verbatim(self, key: str, label: str, default: str = "", *, kind: str = "text") -> str:
        """Text that is not a name, such as an address or a password. It is returned untouched."""
        name = self._name(key)
        typed = (self.unstored() if kind == "password" else self)._typed(name, default)
        self.add(controls.text(name, label, typed, "", (), kind))
        return typed

    def long_text(self, key: str, label: str) -> str:
        """A box to paste into. What it holds is returned untouched."""
        name = self._name(key)
        typed = self._typed(name, "")
        self.add(controls.text_box(name, label, typed))
        return typed

    def prose(
        self, key: str, label: str, default: str = "", most: int | None = None, rows: int = 3
    ) -> str:
        """A box for someone's own words, which may be left empty."""
        name = self._name(key)
        typed = self._typed(name, default)
        text, error = typed.strip(), ""
        if most and len(text) > most:
            error = f"This has {len(text):,} letters, and there is room for {most:,}."
        self.add(controls.prose(name, label, typed, self._flag(name, error), rows))
        return text[:most]

    def number(self, key: object, label: str, allowed: range, default: int) -> int:
        value = self._number(key, label, allowed, default, blank=None)
        return default if value is None else value

    def optional_number(
        self, key: object, label: str, allowed: range, default: int | None, blank: str = "none"
    ) -> int | None:
        """`blank` says what leaving it empty means."""
        return self._number(key, label, allowed, default, blank)

    def choice(
        self,
        key: object,
        label: str,
        options: Mapping[T, str],
        default: T | None = None,
        *,
        compact: bool = False,
    ) -> T:
        """One of `options`: at first the default if it is among them, or else the first.

        If the chosen option goes, the form asks again.
        """
        usual = default if default in options else next(iter(options), None)
        return self._choice(key, label, options, str(usual), compact)

    def held_choice(
        self,
        key: object,
        label: str,
        options: Mapping[str, str],
        default: str | None,
        *,
        compact: bool = False,
    ) -> str:
        """A choice that must not drift, such as a target: a default, once shown, counts as chosen.

        With no default among `options`, the form asks.
        """
        shown = SHOWN + self._name(key)
        if self._scope.read(self.draft, shown) is None and default in options:
            self.draft[shown] = str(default)
        usual = self._scope.read(self.draft, shown)
        return self._choice(key, label, options, _UNCHOSEN if usual is None else usual, compact)

    def choices(
        self, key: str, label: str, options: Mapping[T, str], default: Collection[T] = ()
    ) -> list[T]:
        """Any number of `options`.

        If a chosen one goes, and not because of a field above, the form asks before going on.
        """
        above = self.about([self.draft.get(name) for name in self.touched])._scope
        names = {option: self.within(key)._name(option) for option in options}
        picked = [option for option in options if self._is_on(names[option], option in default)]
        boxes = [(names[option], text, option in picked) for option, text in options.items()]
        self.add(controls.checks(label, boxes))
        shown, now = SHOWN + self._name(key), {names[option] for option in picked}
        last = set((above.read(self.draft, shown) or "").split())
        if last != now and last.intersection(names.values()) == now:
            # What has gone is not named, since it may have been hidden.
            self.reject(f"{label}: a choice is no longer on offer. Choose again.")
            self.add(button(".add", fill(shown, ""))["Go on without it"])
        elif last != now:
            above.write(self.draft, shown, " ".join(sorted(now)))
        return picked

    def toggle(self, key: str, label: str, default: bool = False) -> bool:
        on = self._is_on(self._name(key), default)
        self.add(controls.switch(self._name(key), label, on))
        return on

    def value(self, key: object, default: str = "") -> str:
        """A field that has no control of its own. Buttons made with `setting` change it."""
        return self._typed(self._name(key), default)

    def put(self, key: object, text: str) -> None:
        """Fill a field, as if `text` had been typed into it."""
        self.draft[self._name(key)] = text

    def setting(self, key: object, value: object) -> Attributes:
        return fill(self._name(key), str(value))

    # Problems that no one field has

    def reject(self, reason: str) -> None:
        self.errors.append(reason)
        self.add(p(".error", role="alert", tabindex=-1, data_invalid=True)[reason])

    def incomplete(self, reason: str) -> None:
        """Like `reject`, but said only once someone has tried to go on."""
        if TRIED in self.draft:
            self.reject(reason)
        else:
            self.errors.append(reason)

    def attempt(self, build: Callable[[], T]) -> T | None:
        """What `build` returns, or None if the rules refuse it, with their reason shown."""
        try:
            return build()
        except Refused as refused:
            if self.is_valid:
                self.reject(str(refused))
            return None

    def submit(self, label: Node, does: Attributes | None, look: str = "") -> Node:
        """The button that ends the form, or that points at what is wrong with it."""
        if does is None or not self.is_valid:
            return self.blocked(label, look)
        return button(does, class_=look)[label]

    def blocked(self, label: Node, look: str) -> Node:
        """Stands in for the button that ends the form, and leads to the first problem."""
        return button(fill(TRIED, "on"), class_=[look, "blocked"], data_find_invalid=True)[label]

    def _name(self, key: object) -> str:
        return f"{self.prefix}-{re.sub(r'[^a-zA-Z0-9]', lambda m: f'_{ord(m[0])}_', str(key))}"

    def _typed(self, name: str, default: str) -> str:
        typed = self._scope.read(self.draft, name)
        if typed is None:
            return default
        self.touched.append(name)
        return typed

    def _is_on(self, name: str, default: bool) -> bool:
        return bool(self._typed(name, "on" if default else ""))

    def _choice(
        self, key: object, label: str, options: Mapping[T, str], usual: str, compact: bool
    ) -> T:
        name = self._name(key)
        by_text = {str(option): option for option in options}
        if not by_text:
            raise Refused(f"{label}: there is nothing to choose from.")
        picked = self._typed(name, usual)
        labels = {text: options[option] for text, option in by_text.items()}
        if compact or len(options) > MOST_CHIPS:
            asking = {} if picked in by_text else {_UNCHOSEN: "Choose…"}
            self.add(controls.menu(name, label, asking | labels, _UNCHOSEN if asking else picked))
        else:
            self.add(controls.chips(name, label, labels, picked))
        if picked in by_text:
            return by_text[picked]
        if picked == _UNCHOSEN:
            self.incomplete(f"{label}: choose one.")
        else:
            # What has gone is not named, since it may have been hidden.
            self.reject(f"{label}: that choice is no longer on offer. Choose again.")
        return next(iter(options))

    def _flag(self, name: str, error: str) -> str:
        """Nobody is scolded for a field that they have not reached yet."""
        if error:
            self.errors.append(error)
        return error if name in self.draft or TRIED in self.draft else ""

    def _number(
        self, key: object, label: str, allowed: range, default: int | None, blank: str | None
    ) -> int | None:
        name = self._name(key)
        typed = self._typed(name, "" if default is None else str(default))
        whole = re.fullmatch(_WHOLE, typed)
        value = int(whole[1]) if whole and int(whole[1]) in allowed else None
        error = ""
        if value is None and (typed or blank is None):
            error = f"Enter a whole number from {numeral(allowed[0])} to {numeral(allowed[-1])}."
            self.errors.append(error)
        # An empty field may show the number that it stands for, and steps then go on from that.
        shown = whole or re.fullmatch(_WHOLE, (blank or "").replace("−", "-"))
        start = int(shown[1]) if shown else default
        less, more = (
            fill(name, str(min(max(0 if start is None else start + step, allowed[0]), allowed[-1])))
            for step in (-1, 1)
        )
        self.add(controls.stepper(name, label, typed, allowed, error, blank, (less, more)))
        return value


@tap
def fill(tab: Tab, name: str, value: str) -> None:
    tab.draft[name] = value
