"""A No Dice character sheet: seven Stats, and Abilities that each lean on one of them."""

from dataclasses import dataclass

from tableside.table import encounter
from tableside.table.refusals import require, require_in
from tableside.table.scores import Scores
from tableside.table.words import listed, require_name

BODY = ("Strength", "Agility", "Fitness")
"""The Stats that add up to hit points, and that damage is divided among."""
STATS = (*BODY, "Smarts", "Intuition", "Will", "Appearance")
RESERVES = ("Fate", "Inspiration")
SCORES = range(11)
ORDINARY = 1
MOST_ABILITIES = 50


@dataclass(frozen=True)
class Ability:
    name: str
    score: int
    stat: str

    def __post_init__(self) -> None:
        require_name(self.name, "An Ability's name")
        require_in(self.score, SCORES, self.name)
        require(self.stat in STATS, f"{self.name} needs one of the seven Stats to influence it.")


@dataclass(frozen=True)
class Sheet(encounter.Sheet):
    stats: Scores = Scores(dict.fromkeys(STATS, ORDINARY))
    abilities: tuple[Ability, ...] = ()

    def __post_init__(self) -> None:
        require(set(self.stats) == set(STATS), f"The Stats are {listed(STATS)}.")
        self.stats.require_in(SCORES)
        require(
            len(self.abilities) <= MOST_ABILITIES,
            f"A sheet can hold at most {MOST_ABILITIES} Abilities.",
        )
        taken = {name.casefold() for name in STATS + RESERVES}
        for ability in self.abilities:
            require(ability.name.casefold() not in taken, f"{ability.name} is already a pool.")
            taken.add(ability.name.casefold())

    @property
    def pools(self) -> dict[str, int]:
        """The full size of every Stat's and Ability's pool."""
        stats = {stat: self.stats[stat] for stat in STATS}
        return stats | {ability.name: ability.score for ability in self.abilities}

    def influence(self, name: str) -> str:
        """The Stat behind an Ability, or "" if there is no such Ability."""
        return next((ability.stat for ability in self.abilities if ability.name == name), "")
