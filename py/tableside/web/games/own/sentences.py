"""A kind of roll as a sentence, for its form and for the rules screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tableside.games.own.description.kinds import FUDGE_SIZE, Difficulty, Part, Reading, Use
from tableside.table.model.words import counted, listed, numeral
from tableside.web.ui.html import Node

READINGS = {
    Reading.TOTAL: "the total",
    Reading.HIGHEST: "the highest die",
    Reading.COUNT_OVER: "how many reach a face",
    Reading.COUNT_UNDER: "how many are within it",
    Reading.UNDER: "how far under it is",
}
DIFFICULTIES = {
    Difficulty.NONE: "no difficulty",
    Difficulty.TARGET: "a target",
    Difficulty.DICE: "difficulty in dice",
    Difficulty.SCORE: "difficulty on the score",
}


class Outline(NamedTuple):
    """As much of a roll as its sentence tells. Unlike a kind of roll, it need not make sense."""

    dice: int
    size: int
    uses: Sequence[tuple[Use, bool]]
    """For each list of scores, its use, and whether its scores are dice."""
    reading: Reading
    face: int
    difficulty: Difficulty

    def sentence(self, marked: Callable[[Part, str], Node]) -> list[Node]:
        """`marked` draws the words of each part."""
        reading = READINGS[self.reading]
        if self.reading is Reading.COUNT_OVER:
            reading = f"how many show {numeral(self.face)} or more"
        return [
            *("Roll ", marked(Part.DICE, self._dice), ", ", marked(Part.SCORES, self._scores)),
            *(", and read ", marked(Part.READING, reading)),
            *(", with ", marked(Part.DIFFICULTY, DIFFICULTIES[self.difficulty]), "."),
        ]

    @property
    def _dice(self) -> str:
        if self.size == FUDGE_SIZE:
            return counted(self.dice, "fudge die", "fudge dice") if self.dice else "fudge dice"
        if self.dice:
            return f"a d{self.size}" if self.dice == 1 else f"{self.dice}d{self.size}"
        if (Use.DICE, False) in self.uses:
            return f"d{self.size}s"
        return "dice" if (Use.DICE, True) in self.uses else "no dice"

    @property
    def _scores(self) -> str:
        is_under = self.reading in (Reading.UNDER, Reading.COUNT_UNDER)
        wordings = {
            (Use.DICE, False): "and as many as {}" if self.dice else "as many as {}",
            (Use.DICE, True): "and more sized by {}" if self.dice else "sized by {}",
            (Use.NUMBER, False): "take {}" if is_under else "add {}",
        }
        counts = ((words, self.uses.count(use)) for use, words in wordings.items())
        parts = [words.format("two scores" if n > 1 else "a score") for words, n in counts if n]
        return listed(parts) or "use no score"
