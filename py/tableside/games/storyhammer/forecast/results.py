"""What came of the fights that were played, and how far that can be trusted."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

_Z = 1.96
"""Nineteen samples in twenty fall within this many standard errors."""


class Verdict(NamedTuple):
    least: float
    """The lowest chance of a win that earns it."""
    name: str
    sentence: str


VERDICTS = (
    Verdict(0.85, "Easy", "The party should win."),
    Verdict(0.65, "Risky", "The party wins more often than not."),
    Verdict(0.35, "Even", "It could go either way."),
    Verdict(0.05, "Deadly", "The party will probably lose."),
    Verdict(0, "Hopeless", "The party is all but sure to lose."),
)
WORTH_A_WORD = 1 / 5
"""A verdict that sounds safe names anyone who is this likely to die."""
ENDLESS = Verdict(0, "Endless", "Most fights are cut off with both sides standing.")


@dataclass(frozen=True)
class Forecast:
    """Every chance is from 0 to 1. `falls` and `dies` have each Protagonist, by name."""

    fights: int
    """How many were played. A scene whose answer is plain needs none."""
    party_wins: float
    unfinished: float
    """The share of fights that were cut off."""
    lengths: Mapping[int, float]
    """The share of fights that took each number of rounds, counting one that is under way."""
    falls: Mapping[str, float]
    """The chance of being unconscious or dead at the end."""
    dies: Mapping[str, float]
    plain_answer: str = ""
    """Why no fight needed playing, if none did."""

    @property
    def rounds(self) -> float:
        return sum(length * share for length, share in self.lengths.items())

    @property
    def rounds_margin(self) -> float:
        mean = self.rounds
        variance = sum(share * (length - mean) ** 2 for length, share in self.lengths.items())
        return _Z * sqrt(variance / self.fights) if self.fights else 0

    @property
    def verdict(self) -> Verdict:
        if self.plain_answer:
            return Verdict(0, "No fight", self.plain_answer)
        if self.unfinished > 1 / 2:
            return ENDLESS
        verdict = next(verdict for verdict in VERDICTS if self.party_wins >= verdict.least)
        name = max(self.dies, key=self.dies.__getitem__, default="")
        if self.party_wins < 1 / 2 or self.dies.get(name, 0) < WORTH_A_WORD:
            return verdict
        cost = "will probably die" if self.dies[name] > 1 / 2 else "may well die"
        return verdict._replace(sentence=f"{verdict.sentence} Even so, {name} {cost}.")

    def interval(self, chance: float) -> tuple[float, float]:
        """Where the true chance lies, 19 times in 20. Wilson's interval holds near 0 and 1 too."""
        if not self.fights:
            return chance, chance
        pull = _Z**2 / self.fights
        middle = (chance + pull / 2) / (1 + pull)
        reach = sqrt(pull * chance * (1 - chance) + pull**2 / 4) / (1 + pull)
        return max(0.0, middle - reach), min(1.0, middle + reach)

    def margin(self, chance: float) -> float:
        low, high = self.interval(chance)
        return max(chance - low, high - chance)
