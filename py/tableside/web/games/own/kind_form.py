"""The form for one kind of roll: a sentence whose parts open, then its outcomes."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from tableside.games.own.description import kinds
from tableside.games.own.description.kinds import (
    FUDGE_SIZE,
    NUMBERS,
    SIZES,
    Band,
    Difficulty,
    Force,
    Level,
    Measure,
    Part,
    Reading,
    RollKind,
    Special,
    Tone,
    Use,
)
from tableside.games.own.description.rules import USUAL_SIZES
from tableside.web.games.own.chart import shades
from tableside.web.games.own.rows import Rows
from tableside.web.games.own.sentences import Outline
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node

_FACES = range(-1, SIZES.stop)
_OTHER = -1
_OPPOSED = "opposed"
_READINGS = {
    Reading.TOTAL: "The total",
    Reading.HIGHEST: "The highest die",
    Reading.COUNT_OVER: "A count of dice at or over a face",
    Reading.COUNT_UNDER: "A count of dice at or under the score",
    Reading.UNDER: "The total, at or under the score",
}
_DIFFICULTIES = {
    Difficulty.NONE: "Is not used",
    Difficulty.TARGET: "Is the target to reach",
    Difficulty.DICE: "Adds or removes dice",
    Difficulty.SCORE: "Is added to the score",
}
_MEASURES = {
    Measure.MARGIN: "How far under it is",
    Measure.FRACTION_UP: "A fraction, rounded up",
    Measure.FRACTION_DOWN: "A fraction, rounded down",
}
_FORCES = {Force.EXACTLY: "It is", Force.AT_LEAST: "It is at least", Force.AT_MOST: "It is at best"}
_SENTENCE = (Part.DICE, Part.SCORES, Part.READING, Part.DIFFICULTY)


class Listed(NamedTuple):
    """A list of scores, as the form has it so far."""

    row: int
    name: str
    are_dice: bool


class Choices(NamedTuple):
    """Scores or tracks, by ids that stay the same while their names are typed."""

    names: Mapping[str, str]
    ids: Mapping[str, str]
    """By the names that they had when the form was opened."""


class KindForm:
    """It reads every part on every draw, and shows those that are open or have a fault."""

    def __init__(
        self, form: Form, old: RollKind, lists: Sequence[Listed], scores: Choices, tracks: Choices
    ) -> None:
        self.form, self.old, self.lists = form, old, lists
        self.open = form.until_left().value("open")
        self.parts = {part: form.aside() for part in Part}
        self.faulty: set[Part] = set()
        self.fields: dict[str, Any] = {}
        self._bands: dict[int, Band] = {}
        with self._part(Part.DICE) as asking:
            self._dice(asking)
        with self._part(Part.SCORES) as asking:
            self._scores(asking)
        with self._part(Part.READING) as asking:
            self._reading(asking)
        with self._part(Part.DIFFICULTY) as asking:
            self._difficulty(asking, scores)
        with self._part(Part.OUTCOMES) as asking:
            self._outcomes(asking)
        with self._part(Part.SPECIALS) as asking:
            self._specials(asking)
        with self._part(Part.DAMAGE) as asking:
            self._damage(asking, tracks)

    def kind(self, name: str) -> RollKind:
        return RollKind(name=name, **self.fields, outcomes=tuple(self._bands.values()))

    def reject(self, part: Part, reason: str) -> None:
        self.parts[part].reject(reason)
        self.faulty.add(part)

    def sentence(self) -> Node:
        def marked(part: Part, words: str) -> Node:
            is_open = part == self.open
            opening = self.form.setting("open", "" if is_open else part)
            return h.button(opening, aria_expanded=str(is_open).lower())[words]

        said = self.fields
        uses = [(use, each.are_dice) for use, each in zip(said["uses"], self.lists, strict=True)]
        outline = Outline(
            said["dice"], said["size"], uses, said["reading"], said["face"], said["difficulty"]
        )
        shown = (part for part in _SENTENCE if part == self.open or part in self.faulty)
        return h.section(".panel.stack", aria_label="The roll")[
            h.p(".sentence")[outline.sentence(marked)],
            [h.div(role="group", aria_label=p.capitalize())[self.parts[p].nodes] for p in shown],
        ]

    def outcomes(self) -> Node:
        is_open = self.open == Part.OUTCOMES
        toggle = self.form.setting("open", "" if is_open else Part.OUTCOMES)
        words = "Done" if is_open else "Rename or add"
        return h.section(".stack.tight", aria_label="Outcomes")[
            h.div(".line.spread")[h.h3["Outcomes"], h.button(".quiet", toggle)[words]],
            h.div(".panel.outcomes")[self.parts[Part.OUTCOMES].nodes],
        ]

    @contextmanager
    def _part(self, part: Part) -> Iterator[Form]:
        before = len(self.form.errors)
        yield self.parts[part]
        if len(self.form.errors) > before:
            self.faulty.add(part)

    def _dice(self, form: Form) -> None:
        old = self.old
        dice = form.number("dice", "How many dice", range(kinds.MOST_DICE + 1), old.dice)
        sizes = {size: f"d{size}" for size in USUAL_SIZES} | {FUDGE_SIZE: "Fudge", _OTHER: "Other"}
        size = form.choice("size", "Their size", sizes, old.size if old.size in sizes else _OTHER)
        if size == _OTHER:
            size = form.number("sides", "Sides", SIZES, old.size or 6)
        failing = {False: "It fails", True: "The worse of two"}
        lower = form.choice("none", "With no dice left", failing, old.lower_of_two, compact=True)
        form.hint(
            f"At most {kinds.MOST_DICE} dice, with those that scores give. Dice that are added "
            f"can have {kinds.MOST_SIDES} sides in all."
        )
        self.fields |= {"dice": dice, "size": size, "lower_of_two": lower}

    def _scores(self, form: Form) -> None:
        uses = []
        for row, name, are_dice in self.lists:
            old = self.old.uses[row] if row < len(self.old.uses) else Use.NONE
            options = {Use.NUMBER: "A number to add or roll under", Use.DICE: "How many dice"}
            if are_dice:
                options = {Use.DICE: "A die to roll"}
            asking = form.within(row).within(are_dice)
            label = f"A score from {name} is"
            uses.append(asking.choice("use", label, options | {Use.NONE: "Not used"}, old))
        self.fields["uses"] = tuple(uses)

    def _reading(self, form: Form) -> None:
        reading = form.choice("reading", "Read", _READINGS, self.old.reading)
        face, measure = self.old.face, Measure.MARGIN
        if reading is Reading.COUNT_OVER:
            face = form.number("face", "A die scores from", _FACES, face)
        if reading is Reading.UNDER:
            measure = form.choice("measure", "Outcomes go by", _MEASURES, self.old.measure)
        self.fields |= {"reading": reading, "face": face, "measure": measure}

    def _difficulty(self, form: Form, scores: Choices) -> None:
        old = self.old
        difficulty = form.choice("difficulty", "A difficulty", _DIFFICULTIES, old.difficulty)
        self.fields["difficulty"] = difficulty
        if difficulty is not Difficulty.NONE:
            self.fields["levels"] = tuple(
                Level(
                    row.text("name", "Difficulty name", level.name if level else ""),
                    row.number("number", "Its number", NUMBERS, level.number if level else 0),
                )
                for row, level in form.rows("levels", old.levels, "difficulty", kinds.MOST_LEVELS)
            )
            self.fields["usual"] = form.number("usual", "The usual difficulty", NUMBERS, old.usual)
        aims = {"": "Nothing changes", _OPPOSED: "They roll too"}
        if difficulty is Difficulty.TARGET:
            aims |= {key: f"Their {name}" for key, name in scores.names.items()}
        usual = _OPPOSED if old.opposed else scores.ids.get(old.against, "")
        aim = form.choice("aim", "Against someone", aims, usual, compact=True)
        self.fields |= {"opposed": aim == _OPPOSED, "against": scores.names.get(aim, "")}

    def _outcomes(self, form: Form) -> None:
        """Best first, as a rulebook has them. Until it is opened, only their numbers are asked."""
        rows, is_open = Rows(form, "outcomes", self.old.outcomes), self.open == Part.OUTCOMES
        asked = {row: self._band(rows, row, is_open=is_open) for row in rows.ids}
        self._bands = {row: band for row, (band, _) in asked.items()}
        bands = tuple(self._bands.values())
        floor = next((at - 1 for at, band in enumerate(bands) if band.lowest is not None), 0)
        has_room = is_open and len(bands) < kinds.MOST_OUTCOMES
        lines: list[Node] = [has_room and h.button(".add", rows.adding(0))["Add a worse outcome"]]
        for at, ((band, fields), shade) in enumerate(
            zip(asked.values(), shades(bands), strict=True)
        ):
            rest = "anything worse" if at == floor else "on special faces"
            plain = h.div(".line.spread")[
                h.b[band.label], h.span(".hint")[rest if bands[1:] else ""]
            ]
            lines.append(h.div(class_=["band", shade])[fields or plain])
            words = "Add a better outcome" if band is bands[-1] else "Add one between"
            lines.append(has_room and h.button(".add", rows.adding(at + 1))[words])
        form.add(lines[::-1])
        if is_open:
            form.hint(
                f"At most {kinds.MOST_OUTCOMES}. Leave the number out for the one that takes "
                "anything worse, and for any that only special faces give."
            )
        if self.fields["measure"] is not Measure.MARGIN:
            form.hint("Each number divides the score: 1 is the score, and 10 is a tenth of it.")
        elif self.fields["reading"] is Reading.UNDER:
            form.hint("Each number is how far under the score the roll must be.")
        elif self.fields["difficulty"] is Difficulty.TARGET:
            form.hint("Each number is how far over the target the roll must be.")

    def _band(self, rows: Rows[Band], row: int, *, is_open: bool) -> tuple[Band, Node]:
        old = rows.old(row) or Band("New outcome", Tone.MIXED)
        naming, counting = rows.form(row).aside(), rows.form(row).aside()
        faults = len(naming.errors)
        label = naming.text("label", "Outcome", old.label)
        tones = {tone: tone.capitalize() for tone in Tone}
        tone = naming.choice("tone", "It is", tones, old.tone, compact=True)
        is_open, typed = is_open or len(naming.errors) > faults, len(naming.touched)
        lowest = None
        if row != rows.ids[0]:
            lowest = counting.optional_number("lowest", f"{label} from", NUMBERS, old.lowest, "–")
        band = Band(label, tone, lowest)
        if is_open:
            remove = bool(rows.ids[1:]) and h.button(".quiet.remove", rows.removing(row))
            return band, h.div(".form")[
                naming.nodes, counting.nodes, remove and remove[f"Remove {label}"]
            ]
        # A number that is being retyped must keep its field.
        is_asked = lowest is not None or len(naming.touched) > typed
        return band, is_asked and counting.nodes

    def _specials(self, form: Form) -> None:
        labels = {row: band.label for row, band in self._bands.items()}
        rows, specials = Rows(form, "specials", self.old.specials), list[Special]()
        top = kinds.faces(self.fields["size"])[-1]
        for row in rows.ids:
            old, asking = rows.old(row) or Special(top, top, max(labels)), rows.form(row)
            with asking.group(h.fieldset(".row", aria_label=f"Special faces {len(specials) + 1}")):
                count = asking.number("count", "Dice that show it", kinds.SPECIAL_COUNTS, old.count)
                low = asking.number("low", "Faces from", _FACES, old.low)
                high = asking.number("high", "Faces up to", _FACES, old.high)
                force = asking.choice("force", "Then", _FORCES, old.force, compact=True)
                choices = {str(key): label for key, label in labels.items()}
                given = asking.held_choice(
                    "gives", "Outcome", choices, str(old.outcome), compact=True
                )
                place = list(choices).index(given)
                specials.append(Special(min(low, high), max(low, high), place, count, force))
                asking.add(h.button(".quiet.remove", rows.removing(row))["Remove special faces"])
        if len(specials) < kinds.MOST_SPECIALS:
            form.add(h.button(".add", rows.adding(len(specials)))["Add special faces"])
        form.hint(
            f"At most {kinds.MOST_SPECIALS} rules, and a later one overrules an earlier. With any, "
            f"dice that are not counted can have {kinds.MOST_SIDES_WITH_SPECIALS} sides in all."
        )
        self.fields["specials"] = tuple(specials)

    def _damage(self, form: Form, tracks: Choices) -> None:
        options = {"": "It deals none"} | dict(tracks.names)
        usual = tracks.ids.get(self.old.track, "")
        chosen = form.choice("track", "Damage goes to", options, usual, compact=True)
        self.fields["track"] = tracks.names.get(chosen, "")
        if not tracks.names:
            form.hint("Add a track, such as health, for damage to go to.")
        if not chosen:
            return
        form.hint("Each adds a number to the attack's own dice. An empty one deals nothing.")
        olds = dict(enumerate(band.damage for band in self.old.outcomes if self.old.track))
        for row, band in reversed(self._bands.items()):
            usual_damage = olds.get(row, None if band.tone is Tone.BAD else 0)
            asking = form.within("damage")
            damage = asking.optional_number(row, f"{band.label} adds", NUMBERS, usual_damage, "–")
            self._bands[row] = Band(band.label, band.tone, band.lowest, damage)
