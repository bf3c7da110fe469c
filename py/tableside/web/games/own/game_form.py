"""The form for a whole game. One roll is in sight, with its chart. The rest is folded."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from tableside.games.own.description import rules as limits
from tableside.games.own.description.kinds import NUMBERS, SIZES, Part, RollKind, Senseless
from tableside.games.own.description.rules import (
    Named,
    Order,
    Points,
    Rules,
    ScoreList,
    Spend,
    Track,
)
from tableside.games.own.description.survey import out_of_reach
from tableside.table.format import formats
from tableside.table.model.refusals import Refused
from tableside.table.model.validation import with_suffix
from tableside.table.model.words import listed, listed_briefly
from tableside.web.games.own.chart import Trial
from tableside.web.games.own.kind_form import Choices, KindForm, Listed
from tableside.web.games.own.rows import Rows
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node

_SPENDS = {
    Spend.NUMBER: "Adds a number",
    Spend.DIE: "Adds a die",
    Spend.ALL: "Rerolls all",
    Spend.ONE: "Rerolls one",
    Spend.MISSES: "Rerolls misses",
}
_ORDERS = {Order.NONE: "No turns", Order.SEATS: "By seats", Order.ROLL: "By a roll"}
_SECOND_LIST = ScoreList(name="Skills", scores=(Named("Skill"),), lowest=0, highest=3, usual=0)
_out_of_reach = lru_cache(maxsize=8)(out_of_reach)


class Described(NamedTuple):
    rules: Rules | None
    """None while the form has a fault."""
    nodes: Node
    trying: Node
    """The button that tries a roll."""
    tried: str


class _Fold:
    """Fields that are read early and shown late. Any fault in them is shown unfolded."""

    def __init__(self, form: Form, key: str, title: str) -> None:
        self.form, self.key, self.title = form.aside(), key, title
        self.gist, self.is_faulty = "", False

    @contextmanager
    def reading(self) -> Iterator[Form]:
        before = len(self.form.errors)
        try:
            yield self.form
        except Refused as refused:
            if len(self.form.errors) == before:
                self.form.reject(str(refused))
        self.is_faulty |= len(self.form.errors) > before

    def node(self) -> Node:
        return _folded(self.key, self.title, self.gist, self.form.nodes, self.is_faulty)


def described(form: Form, old: Rules) -> Described:
    """Adds nothing to `form` but its faults. `old` is what its fields start from."""
    return _GameForm(form, old).described()


class _GameForm:
    def __init__(self, form: Form, old: Rules) -> None:
        self.form, self.old, self.top = form, old, form.aside()
        self.fields: dict[str, Any] = {"name": self.top.text("name", "The game's name", old.name)}
        self.lists: list[Listed] = []
        self.named: dict[str, Named] = {}
        """Every score and track, by its row."""
        self.was: dict[str, str] = {}
        """Those rows, by the names that they began with."""
        self.folds = scores, health, turns, words = (
            _Fold(form, "scores", "Scores"),
            _Fold(form, "health", "Health and points"),
            _Fold(form, "turns", "Turns"),
            _Fold(form, "words", "Words"),
        )
        self._lists(scores)
        score_names = {row: each.name for row, each in self.named.items()}
        self.scores = Choices(score_names, dict(self.was))
        with health.reading() as asking:
            self._tracks(asking)
        with health.reading() as asking:
            self._points(asking)
        tracks = {row: each.name for row, each in self.named.items() if row not in score_names}
        self.tracks = Choices(tracks, self.was)
        points = self.fields.get("points")
        scores.gist = listed_briefly(list(score_names.values()), 3)
        health.gist = listed([*tracks.values(), *([points.name] if points else [])]) or "None"
        with turns.reading() as asking:
            turns.gist = _ORDERS[self._turns(asking)]
        with words.reading() as asking:
            words.gist = self._words(asking)

    def described(self) -> Described:
        rows = Rows(self.form, "kinds", self.old.kinds)
        forms = {row: self._kind(rows, row) for row in rows.ids}
        rules = self._rules(forms)
        names = {row: name for row, (name, _, _) in forms.items()}
        faulty = [
            row for row, (_, naming, kind) in forms.items() if kind.faulty or naming.is_faulty
        ]
        shown = rows.ids[0]
        if rows.ids[1:]:
            # A kind that has just been added is the one to show.
            asking = self.top.about(rows.ids)
            usual = shown if rows.old(rows.ids[-1]) else rows.ids[-1]
            shown = asking.choice("shown", "Kind of roll", names, usual)
        for row in (row for row in faulty if row != shown):
            self.top.reject(f"Something in {names[row]} needs mending.")
        _, naming, kind = forms[shown]
        chart, trying, tried = self._chart(rules, rows.ids.index(shown))
        naming.gist = listed(names.values())
        if len(rows.ids) < limits.MOST_KINDS:
            naming.form.add(h.button(".add", rows.adding(len(rows.ids)))["Add a kind of roll"])
        naming.form.hint(f"At most {limits.MOST_KINDS}, such as a check, an attack and a save.")
        specials, damage = (kind.parts[part].nodes for part in (Part.SPECIALS, Part.DAMAGE))
        count = len(kind.fields["specials"])
        folds = [
            self.folds[0].node(),
            _folded(
                "specials",
                "Special faces",
                str(count or "None"),
                specials,
                Part.SPECIALS in kind.faulty,
            ),
            shown != rows.ids[0]
            and _folded(
                "damage",
                "Damage",
                kind.fields["track"] or "None",
                damage,
                Part.DAMAGE in kind.faulty,
            ),
            naming.node(),
            [fold.node() for fold in self.folds[1:]],
        ]
        nodes = h.div(".split.own-game")[
            h.div(".stack")[self.top.nodes, kind.sentence(), kind.outcomes()],
            h.div(".stack")[chart, h.div(".panel.folds")[folds]],
        ]
        return Described(rules, nodes, trying, tried)

    def _kind(self, rows: Rows[RollKind], row: int) -> tuple[str, _Fold, KindForm]:
        """A new kind starts as a copy of the first, as that was."""
        form = rows.form(row)
        old = rows.old(row) or replace(self.old.kinds[0], name=f"Roll {row + 1}")
        naming = _Fold(form, "kinds", "Kinds of roll")
        with naming.reading() as asking:
            name = asking.text("name", "This roll's name", old.name)
            if row != rows.ids[0]:
                asking.add(h.button(".quiet.remove", rows.removing(row))[f"Remove {name}"])
        return name, naming, KindForm(form, old, self.lists, self.scores, self.tracks)

    def _rules(self, forms: dict[int, tuple[str, _Fold, KindForm]]) -> Rules | None:
        if not self.form.is_valid:
            return None
        try:
            kinds = tuple(kind.kind(name) for name, _, kind in forms.values())
            return Rules(**self.fields, kinds=kinds)
        except Senseless as fault:
            kind = next(kind for name, _, kind in forms.values() if name == fault.kind)
            kind.reject(fault.part, str(fault))
        except Refused as refused:
            self.top.reject(str(refused))
        return None

    def _chart(self, rules: Rules | None, at: int) -> tuple[Node, Node, str]:
        form, seed = self.form.aside().until_left(), formats.unique_name()
        inside: Node = h.p(".hint")["The chart comes back once the game makes sense."]
        trying, tried = form.blocked("Try a roll", ""), ""
        if rules:
            trial = Trial(form.within("chart"), rules, kind := rules.kinds[at])
            never = _out_of_reach(rules, kind)
            warning = f"{listed(never)} can never come up without a modifier."
            inside = [
                trial.chart(),
                bool(never) and h.p(".error", role="status")[warning],
                form.nodes,
            ]
            trying = h.button(form.setting("tried", seed))["Try a roll"]
            if last := form.about(kind).value("tried"):
                tried = trial.tried(last)
        chart = h.section(".stack.tight", aria_label="How it will play")[
            h.h3["How it will play"], h.div(".panel.stack")[inside]
        ]
        return chart, trying, tried

    def _lists(self, fold: _Fold) -> None:
        rows, lists = Rows(fold.form, "lists", self.old.lists), []
        for row in rows.ids:
            form = rows.form(row)
            with (
                fold.reading(),
                form.group(h.fieldset(".form", aria_label=f"List {len(self.lists) + 1}")),
            ):
                try:
                    lists.append(self._list(form, row, rows.old(row) or _SECOND_LIST))
                    limits.require_unlike(tuple(self.named.values()))
                finally:
                    if rows.ids[1:]:
                        form.add(h.button(".quiet.remove", rows.removing(row))["Remove this list"])
        if len(rows.ids) < limits.MOST_LISTS:
            fold.form.add(h.button(".add", rows.adding(len(rows.ids)))["Add a second list"])
        self.fields["lists"] = tuple(lists)

    def _list(self, form: Form, row: int, old: ScoreList) -> ScoreList:
        name, scores = form.text("name", "The list's name", old.name), []
        with form.group(h.div(".form.names")):
            for asking, score in form.rows("scores", old.scores, "score", limits.MOST_IN_A_LIST):
                scores.append(self._name(asking, "Score name", score))
        are_dice = form.toggle("dice", "Each is a die's size", old.are_dice)
        self.lists.append(Listed(row, name, are_dice))
        olds: Sequence[int] = (old.lowest, old.usual, old.highest)
        if are_dice != old.are_dice:
            olds = (4, 6, 12) if are_dice else (0, 1, 4)
        lowest, usual, highest = (
            form.within(are_dice).number(label, label, SIZES if are_dice else NUMBERS, number)
            for label, number in zip(("Lowest", "Usual", "Highest"), olds, strict=True)
        )
        return ScoreList(
            name=name,
            scores=tuple(scores),
            lowest=lowest,
            highest=highest,
            usual=usual,
            are_dice=are_dice,
        )

    def _name(self, form: Form, label: str, old: Named | None) -> Named:
        name = form.text("name", label, old.name if old else "")
        identity = old.identity if old else name
        # A new score that takes a renamed one's first name must not be taken for it.
        while not old and any(e.identity == identity and e.name != name for e in self.old.named):
            identity = with_suffix(f"'{identity}", "")
        if old:
            self.was[old.name] = form.prefix
        named = self.named[form.prefix] = Named(name, "" if identity == name else identity)
        return named

    def _tracks(self, form: Form) -> None:
        tracks = []
        for row, old in form.rows("tracks", self.old.tracks, "track", limits.MOST_TRACKS):
            named = self._name(row, "Track name", old)
            ways = {False: "Down, like health", True: "Up, like stress"}
            track = Track(
                named.name,
                named.first,
                most=row.number("most", "Usual maximum", limits.MAXIMUMS, old.most if old else 6),
                rises=row.choice("rises", "It counts", ways, bool(old and old.rises), compact=True),
                end=row.text("end", "At its end they are", old.end if old else "Down"),
            )
            tracks.append(track)
        self.fields["tracks"] = tuple(tracks)
        if form.is_valid:
            limits.require_unlike(tuple(self.named.values()))

    def _points(self, form: Form) -> None:
        old = self.old.points or Points("Luck", 3, (Spend.ALL,))
        if not form.toggle("points", "The party has points to spend", bool(self.old.points)):
            return
        form = form.within("points")
        name = form.text("name", "The points' name", old.name)
        most = form.number("most", "Each has up to", limits.POINTS, old.most)
        spends, bonus = form.choices("spends", "After a roll, one", _SPENDS, old.spends), old.bonus
        if Spend.NUMBER in spends:
            bonus = form.number("bonus", "The number it adds", range(1, 101), bonus)
        self.fields["points"] = Points(name, most, tuple(spends), bonus)

    def _turns(self, form: Form) -> Order:
        order = self.fields["order"] = form.choice("order", "In a fight", _ORDERS, self.old.order)
        if order is Order.ROLL:
            options = {"": "Their best"} | dict(self.scores.names)
            usual = self.scores.ids.get(self.old.initiative, "")
            chosen = form.choice("initiative", "Rolled with", options, usual, compact=True)
            self.fields["initiative"] = self.scores.names.get(chosen, "")
        return order

    def _words(self, form: Form) -> str:
        narrator = form.text("narrator", "Whoever runs the game is the", self.old.narrator)
        hero = form.text("hero", "A player's character is a", self.old.hero)
        self.fields |= {"narrator": narrator, "hero": hero}
        return f"{narrator}, {hero}"


def _folded(key: str, title: str, gist: str, inside: Node, is_open: bool) -> Node:
    fold = h.details(".fold", id=f"game-{key}", open=is_open)
    note = h.span(".error")["Needs mending"] if is_open else h.span(".hint")[gist]
    return fold[h.summary[title, " ", note], inside]
