"""A whole game: its words, scores, kinds of roll, tracks, points and turns."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from tableside.games.own.description.kinds import (
    FUDGE_SIZE,
    MOST_DICE,
    NUMBERS,
    SIZES,
    Difficulty,
    Part,
    Reading,
    RollKind,
    Use,
    are_unlike,
    faces,
    require_few,
)
from tableside.table.model.refusals import Refused, require, require_in
from tableside.table.model.unchanging import Unchanging
from tableside.table.model.validation import require_name, require_short

MOST_LISTS = 2
MOST_IN_A_LIST = 24
MOST_KINDS = 5
MOST_TRACKS = 3
MAXIMUMS = range(1, 1000)
POINTS = range(1, 21)
OTHERS = ("Foe", "Neutral")
"""What the characters who are not the players' are called."""
USUAL_SIZES = (4, 6, 8, 10, 12, 20, 100)


@dataclass(frozen=True)
class Named:
    """Something that sheets know by its name."""

    name: str
    first: str = ""
    """The name that it began with, if that has changed. Sheets follow a renaming by this."""

    def __post_init__(self) -> None:
        require_name(self.name)
        require_short(self.first, "A name")

    @property
    def identity(self) -> str:
        return self.first or self.name


@dataclass(frozen=True, kw_only=True)
class ScoreList:
    name: str
    scores: tuple[Named, ...]
    lowest: int
    highest: int
    usual: int
    """What a character has until their sheet says otherwise."""
    are_dice: bool = False
    """Each score is a die's size."""

    def __post_init__(self) -> None:
        require_name(self.name, "A list's name")
        require(self.scores, f"{self.name} needs at least one score.")
        require_few(self.scores, MOST_IN_A_LIST, "scores in a list")
        for end in (self.lowest, self.highest):
            require_in(end, SIZES if self.are_dice else NUMBERS, self.name)
        require(self.lowest <= self.highest, "The lowest score cannot be above the highest.")
        require_in(self.usual, range(self.lowest, self.highest + 1), "The usual score")

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(score.name for score in self.scores)

    @property
    def values(self) -> list[int]:
        """Those on offer. Nobody owns a d7, unless their game names it."""
        span = range(self.lowest, self.highest + 1)
        named = (self.lowest, self.usual, self.highest, *USUAL_SIZES)
        return [value for value in span if not self.are_dice or value in named]


@dataclass(frozen=True, kw_only=True)
class Track(Named):
    most: int
    """The maximum that a new sheet starts with."""
    end: str
    """What someone is at the end of it, such as "Down"."""
    rises: bool = False
    """It counts up from 0, as stress does, and not down from the maximum."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_in(self.most, MAXIMUMS, self.name)
        require_name(self.end, "The end of a track")


class Spend(StrEnum):
    """What a point can do once the dice are down."""

    NUMBER = "number"
    DIE = "die"
    ALL = "all"
    ONE = "one"
    MISSES = "misses"


@dataclass(frozen=True)
class Points:
    name: str
    most: int
    spends: tuple[Spend, ...]
    bonus: int = 1
    """The number that one adds."""

    def __post_init__(self) -> None:
        require_name(self.name, "The points' name")
        require_in(self.most, POINTS, self.name)
        require_in(self.bonus, range(1, 101), "What a point adds")
        require(self.spends, "Choose what a point does.")
        require(are_unlike(self.spends), "A point has the same use twice.")


class Order(StrEnum):
    NONE = "none"
    SEATS = "seats"
    ROLL = "roll"


@dataclass(frozen=True, kw_only=True)
class Rules(Unchanging):
    name: str
    narrator: str = "Narrator"
    hero: str = "Character"
    """What a player's character is called."""
    lists: tuple[ScoreList, ...]
    kinds: tuple[RollKind, ...]
    tracks: tuple[Track, ...] = ()
    points: Points | None = None
    order: Order = Order.NONE
    initiative: str = ""
    """The score with which the first kind of roll settles the order of turns."""

    def __post_init__(self) -> None:
        require_name(self.name, "The game's name")
        require_name(self.narrator, "The word for the Narrator")
        require_name(self.hero, "The word for a player's character")
        taken = self.hero.casefold() in map(str.casefold, OTHERS)
        require(not taken, f"{self.hero} is the word for other characters.")
        require(self.lists and self.kinds, "A game needs some scores and a kind of roll.")
        require_few(self.lists, MOST_LISTS, "lists of scores")
        require_few(self.kinds, MOST_KINDS, "kinds of roll")
        require_few(self.tracks, MOST_TRACKS, "tracks")
        require(are_unlike(kind.name for kind in self.kinds), "Two kinds of roll share a name.")
        require_unlike(self.named)
        require(not self.kinds[0].track, "The first kind of roll cannot be an attack.")
        for kind in self.kinds:
            self._check(kind)
        rolled = (name for scores, _ in self.taken(self.kinds[0]) for name in scores.names)
        require(self.initiative in ("", *rolled), "Turns go by a score of the first kind of roll.")
        if self.points and Spend.MISSES in self.points.spends:
            counts = any(kind.is_count for kind in self.kinds)
            require(counts, "No roll counts its dice, so there are none that did not score.")

    @property
    def named(self) -> tuple[Named, ...]:
        return (*(score for each in self.lists for score in each.scores), *self.tracks)

    @property
    def vocabulary(self) -> tuple[str, ...]:
        """Commands find scores, tracks and kinds of roll by name, so those are never held back."""
        return (*(each.name for each in self.named), *(kind.name for kind in self.kinds))

    @cached_property
    def list_of(self) -> dict[str, ScoreList]:
        """The list that each score is in."""
        return {name: each for each in self.lists for name in each.names}

    @property
    def attacks(self) -> list[RollKind]:
        return [kind for kind in self.kinds if kind.track]

    @property
    def checks(self) -> list[RollKind]:
        """The kinds of roll that are not attacks."""
        return [kind for kind in self.kinds if not kind.track]

    def kind(self, name: str) -> RollKind:
        for kind in self.kinds:
            if kind.name.casefold() == name.casefold():
                return kind
        raise Refused(f"{self.name} has no roll called {name}.")

    def track(self, name: str) -> Track:
        for track in self.tracks:
            if track.name == name:
                return track
        raise Refused(f"{self.name} has no track called {name}.")

    def taken(self, kind: RollKind) -> list[tuple[ScoreList, Use]]:
        """The lists from each of which a roll takes one score."""
        if (taken := self._taken.get(kind.uses)) is None:
            pairs = zip(self.lists, kind.uses, strict=True)
            taken = self._taken[kind.uses] = [pair for pair in pairs if pair[1] is not Use.NONE]
        return taken

    @cached_property
    def _taken(self) -> dict[tuple[Use, ...], list[tuple[ScoreList, Use]]]:
        return {}

    def _check(self, kind: RollKind) -> None:
        fits = len(kind.uses) == len(self.lists)
        kind.insist(fits, Part.SCORES, "Say what the roll does with each list of scores.")
        count, sizes = kind.dice, [kind.size]
        for scores, use in self.taken(kind):
            if scores.are_dice:
                reason = f"A score in {scores.name} is a die, so it can only be rolled."
                kind.insist(use is Use.DICE, Part.SCORES, reason)
                kind.insist(
                    kind.size != FUDGE_SIZE, Part.DICE, "Fudge dice do not mix with others."
                )
                count, sizes = count + 1, [*sizes, scores.highest]
            elif use is Use.DICE:
                count += scores.highest
        if kind.difficulty is Difficulty.DICE:
            count += max([0, kind.usual, *(level.number for level in kind.levels)])
        most, shown = kind.most_dice(max(sizes)), faces(max(sizes))
        kind.insist(count <= most, Part.DICE, f"This could be {count} dice. {too_many(kind, most)}")
        span = f"The dice show from {shown[0]} to {shown[-1]}."
        scoring = kind.reading is not Reading.COUNT_OVER or kind.face in shown
        kind.insist(scoring, Part.READING, span)
        special = all(each.low in shown and each.high in shown for each in kind.specials)
        kind.insist(special, Part.SPECIALS, span)
        kind.insist(
            kind.against in ("", *self.list_of),
            Part.DIFFICULTY,
            "The target is a score that the game does not have.",
        )
        kind.insist(
            kind.track in ("", *(track.name for track in self.tracks)),
            Part.DAMAGE,
            "Damage goes to a track that the game does not have.",
        )


def require_unlike(named: tuple[Named, ...]) -> None:
    seen: set[str] = set()
    for each in named:
        require(each.name.casefold() not in seen, f"Two scores or tracks are called {each.name}.")
        seen.add(each.name.casefold())
    require(len({each.identity for each in named}) == len(named), "Two scores began as one.")


def too_many(kind: RollKind, most: int) -> str:
    if most == MOST_DICE:
        return f"A roll can have at most {most}."
    roll = (
        "With special faces, dice that are not counted" if kind.specials else "Dice that are added"
    )
    return f"{roll} can have {kind.most_sides} sides in all, so at most {most} of that size."
