"""What came of the fights that were played, and how far that can be trusted."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

_Z = 1.96
"""Nineteen samples in twenty fall within this many standard errors."""


class Verdict(NamedTuple):
    name: str
    sentence: str


_SENTENCES = {
    "Easy": "The party should win.",
    "Slow": "The party should not lose, but may never finish the fight.",
    "Risky": "The party wins more often than it loses.",
    "Costly": "The party will probably win, but may well lose a life.",
    "Endless": "Most fights are cut off with both sides standing.",
    "Even": "It could go either way.",
    "Deadly": "The party will probably lose.",
    "Hopeless": "The party is all but sure to lose.",
}
"""For each verdict, from the best for the party to the worst."""
_LOSING = {"Hopeless": 0.05, "Deadly": 0.35, "Even": 0.65}
"""The share of finished fights that the party must win, to be spared each of these."""
EASY_WINS, EASY_DEATHS, COSTLY_DEATHS = 0.85, 0.1, 0.35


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
    anyone_dies: float = 0
    """The chance that at least one Protagonist who is alive now dies."""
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
            return Verdict("No fight", self.plain_answer)
        name = self._verdict_name()
        if name == "Risky" and self.party_wins >= EASY_WINS:
            return Verdict(name, "The party should win, but someone may die.")
        return Verdict(name, _SENTENCES[name])

    @property
    def severity(self) -> tuple[int, float]:
        """Of two forecasts, the one that is worse for the party has the greater."""
        return list(_SENTENCES).index(self._verdict_name()), self.anyone_dies - self.party_wins

    def _verdict_name(self) -> str:
        if self.unfinished > 1 / 2:
            return "Endless"
        # A fight that is cut off is not a defeat.
        wins = self.party_wins / (1 - self.unfinished)
        if losing := next((name for name, least in _LOSING.items() if wins < least), None):
            return losing
        if self.anyone_dies >= COSTLY_DEATHS:
            return "Costly"
        if wins < EASY_WINS or self.anyone_dies >= EASY_DEATHS:
            return "Risky"
        return "Easy" if self.party_wins >= EASY_WINS else "Slow"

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
