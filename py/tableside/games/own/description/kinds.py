"""A kind of roll: gather dice, read one number, look it up, and let certain faces overrule that."""

from collections.abc import Iterable, Sized
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

from tableside.table.model.refusals import Refused, require, require_in
from tableside.table.model.validation import require_name, require_short

FUDGE_SIZE = 0
"""The size that stands for a die of −1, 0 and +1."""
SIZES = range(2, 101)
NUMBERS = range(-200, 201)

MOST_OUTCOMES = 8
MOST_LEVELS = 12
# These keep the odds of any roll exact and quick.
MOST_DICE = 30
MOST_SIDES = 500
"""On all the dice of a roll together, if it adds them up."""
MOST_SIDES_WITH_SPECIALS = 180
"""The same, unless it only counts them."""
MOST_SPECIALS = 3
SPECIAL_COUNTS = range(1, 4)


class Part(StrEnum):
    """The parts of a kind of roll, as its form has them."""

    DICE = "dice"
    SCORES = "scores"
    READING = "reading"
    DIFFICULTY = "difficulty"
    OUTCOMES = "outcomes"
    SPECIALS = "specials"
    DAMAGE = "damage"


class Senseless(Refused):
    """A kind of roll whose parts do not fit together. It says which part to mend."""

    def __init__(self, reason: str, part: Part, kind: str) -> None:
        super().__init__(reason)
        self.part, self.kind = part, kind


class Use(StrEnum):
    """What a roll does with a score from one of the game's lists."""

    NONE = "none"
    NUMBER = "number"
    """It is added, or it is what the dice must be at or under."""
    DICE = "dice"
    """It is so many dice, or one die of that size."""


class Reading(StrEnum):
    TOTAL = "total"
    HIGHEST = "highest"
    COUNT_OVER = "count-over"
    COUNT_UNDER = "count-under"
    UNDER = "under"


class Difficulty(StrEnum):
    """What a difficulty's number does."""

    NONE = "none"
    TARGET = "target"
    DICE = "dice"
    SCORE = "score"


class Measure(StrEnum):
    """What the outcomes of a roll under a score go by."""

    MARGIN = "margin"
    FRACTION_UP = "fraction-up"
    """An outcome's `lowest` divides the score, so that 10 means a tenth of it or less."""
    FRACTION_DOWN = "fraction-down"


class Tone(StrEnum):
    GOOD = "good"
    MIXED = "mixed"
    BAD = "bad"


class Force(StrEnum):
    EXACTLY = "exactly"
    AT_LEAST = "at-least"
    AT_MOST = "at-most"


@dataclass(frozen=True)
class Level:
    name: str
    number: int

    def __post_init__(self) -> None:
        require_name(self.name, "A difficulty's name")
        require_in(self.number, NUMBERS, self.name)


@dataclass(frozen=True)
class Band:
    """An outcome. It has no highest value, so that two can neither overlap nor leave a gap."""

    label: str
    tone: Tone
    lowest: int | None = None
    """None for the one that takes anything lower, and for those that only special faces give."""
    damage: int | None = None
    """What it adds to an attack's dice. With none, it deals no damage."""

    def __post_init__(self) -> None:
        require_name(self.label, "An outcome's label")
        for number in (self.lowest, self.damage):
            require_in(number or 0, NUMBERS, self.label)


@dataclass(frozen=True)
class Special:
    """At least `count` of the kept dice show from `low` to `high`."""

    low: int
    high: int
    outcome: int
    """Its place among the outcomes, worst first."""
    count: int = 1
    force: Force = Force.EXACTLY

    def __post_init__(self) -> None:
        require_in(self.count, SPECIAL_COUNTS, "Dice that show a special face")
        require(self.low <= self.high, "Put the lower of the special faces first.")

    def overrule(self, outcome: int) -> int:
        if self.force is Force.EXACTLY:
            return self.outcome
        return (max if self.force is Force.AT_LEAST else min)(outcome, self.outcome)


@dataclass(frozen=True, kw_only=True)
class RollKind:
    name: str
    dice: int = 1
    """Besides any that scores give."""
    size: int = 6
    uses: tuple[Use, ...] = (Use.NUMBER,)
    """One for each of the game's lists of scores."""
    lower_of_two: bool = False
    """What to roll with no dice left. Otherwise that fails."""
    reading: Reading = Reading.TOTAL
    face: int = 6
    """The lowest that scores, for a count of dice at or over a face."""
    measure: Measure = Measure.MARGIN
    difficulty: Difficulty = Difficulty.NONE
    levels: tuple[Level, ...] = ()
    usual: int = 0
    """The difficulty that a roll starts from."""
    against: str = ""
    """The score of another character that is the target, when it is aimed at them."""
    opposed: bool = False
    """When it is aimed at someone, they roll too, and the outcomes read the difference."""
    outcomes: tuple[Band, ...]
    """Worst first."""
    specials: tuple[Special, ...] = ()
    """Each has its say in turn."""
    track: str = ""
    """Where its damage goes. With none, it is not an attack."""

    def __post_init__(self) -> None:
        require_name(self.name, "A roll's name")
        for name in (self.against, self.track):
            require_short(name, "A name")
        require_in(self.dice, range(MOST_DICE + 1), "Dice")
        require_in(self.usual, NUMBERS, "The usual difficulty")
        require_in(self.face, range(-1, SIZES.stop), "The face that scores")
        if self.size != FUDGE_SIZE:
            require_in(self.size, SIZES, "A die's size")
        self._check_reading()
        self._check_difficulty()
        self._check_outcomes()

    @cached_property
    def is_under(self) -> bool:
        """Whether low dice are the good ones."""
        return self.reading in (Reading.UNDER, Reading.COUNT_UNDER)

    @cached_property
    def is_count(self) -> bool:
        return self.reading in (Reading.COUNT_OVER, Reading.COUNT_UNDER)

    @cached_property
    def is_by_margin(self) -> bool:
        return self.measure is Measure.MARGIN

    @property
    def is_pool(self) -> bool:
        """Whether a plain bonus, such as an effect's, is dice and not a number."""
        return Use.DICE in self.uses and Use.NUMBER not in self.uses

    @cached_property
    def labels(self) -> tuple[str, ...]:
        return tuple(band.label for band in self.outcomes)

    @cached_property
    def lowests(self) -> tuple[int, ...]:
        return tuple(band.lowest for band in self.outcomes if band.lowest is not None)

    @cached_property
    def ladder(self) -> tuple[int, ...]:
        """The outcome for anything lower, and then the one that each of `lowests` begins."""
        begun = [at for at, band in enumerate(self.outcomes) if band.lowest is not None]
        return (begun[0] - 1 if begun else 0, *begun)

    @cached_property
    def ladders(self) -> list[tuple[int, ...]]:
        """What becomes of `ladder`, by which special faces show, with a bit for each."""
        found = [self.ladder]
        for special in self.specials:
            found += [tuple(map(special.overrule, ladder)) for ladder in found]
        return found

    @cached_property
    def most_sides(self) -> int | None:
        if self.specials:
            return None if self.is_count else MOST_SIDES_WITH_SPECIALS
        return None if self.is_count or self.reading is Reading.HIGHEST else MOST_SIDES

    @cached_property
    def watches(self) -> tuple[tuple[int, int, int], ...]:
        """Its special faces, as much of them as counting needs."""
        return tuple((each.low, each.high, each.count) for each in self.specials)

    def most_dice(self, largest: int) -> int:
        """How many can be rolled, if the `largest` has that size."""
        sides = self.most_sides
        return sides // largest if sides and largest * MOST_DICE > sides else MOST_DICE

    def insist(self, condition: object, part: Part, reason: str) -> None:
        if not condition:
            raise Senseless(reason, part, self.name)

    def _check_reading(self) -> None:
        self.insist(
            self.dice or Use.DICE in self.uses or len(self.outcomes) == 1,
            Part.DICE,
            "Roll at least one die, or let a score give the dice.",
        )
        self.insist(
            not self.is_under or Use.NUMBER in self.uses,
            Part.SCORES,
            "The dice need a score to be under.",
        )
        self.insist(
            not (self.is_under and self.size == FUDGE_SIZE),
            Part.READING,
            "Fudge dice cannot be rolled under a score.",
        )
        self.insist(
            self.measure is Measure.MARGIN or (self.reading is Reading.UNDER and not self.opposed),
            Part.READING,
            "Only an unopposed roll under a score can go by fractions of it.",
        )

    def _check_difficulty(self) -> None:
        part, is_target = Part.DIFFICULTY, self.difficulty is Difficulty.TARGET
        most = f"There can be at most {MOST_LEVELS} difficulties."
        self.insist(len(self.levels) <= MOST_LEVELS, part, most)
        self.insist(
            are_unlike(level.name for level in self.levels)
            and are_unlike(str(level.number) for level in self.levels),
            part,
            "Two difficulties share a name or a number.",
        )
        self.insist(
            not (is_target and self.reading is Reading.UNDER),
            part,
            "This roll's target is its score. Let the difficulty change the score instead.",
        )
        self.insist(is_target or not self.against, part, "Only a target can be someone's score.")
        self.insist(
            not (self.against and self.opposed),
            part,
            "Either the other character rolls too, or their score is the target.",
        )

    def _check_outcomes(self) -> None:
        part, bands = Part.OUTCOMES, self.outcomes
        many = f"A roll has from 1 to {MOST_OUTCOMES} outcomes."
        self.insist(0 < len(bands) <= MOST_OUTCOMES, part, many)
        self.insist(are_unlike(b.label for b in bands), part, "Two outcomes share a label.")
        self.insist(bands[0].lowest is None, part, "The worst outcome has no lowest value.")
        for worse, better in pairwise(band for band in bands if band.lowest is not None):
            self.insist(
                (worse.lowest or 0) < (better.lowest or 0),
                part,
                f"{better.label} must start higher than {worse.label}, which is worse.",
            )
        self.insist(
            self.measure is Measure.MARGIN or min(self.lowests, default=1) >= 1,
            part,
            "A score can be divided only by 1 or more.",
        )
        most = f"There can be at most {MOST_SPECIALS} rules for special faces."
        self.insist(len(self.specials) <= MOST_SPECIALS, Part.SPECIALS, most)
        self.insist(
            all(special.outcome in range(len(bands)) for special in self.specials),
            Part.SPECIALS,
            "Special faces give an outcome that this roll does not have.",
        )
        self.insist(
            not self.track or any(band.damage is not None for band in bands),
            Part.DAMAGE,
            "Choose an outcome that deals the damage.",
        )


def faces(size: int) -> range:
    return range(-1, 2) if size == FUDGE_SIZE else range(1, size + 1)


def are_unlike(names: Iterable[str]) -> bool:
    folded = [name.casefold() for name in names]
    return len(set(folded)) == len(folded)


def require_few(things: Sized, most: int, what: str) -> None:
    require(len(things) <= most, f"There can be at most {most} {what}.")
