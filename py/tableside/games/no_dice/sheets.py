"""A No Dice character sheet: seven Stats, and Abilities that each lean on one of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from tableside.games.no_dice.terms import COSTS, NUMBERS, USUAL_NUMBER, Effort, Knowledge
from tableside.table.model import encounter
from tableside.table.model.refusals import require, require_in
from tableside.table.model.scores import Scores
from tableside.table.model.validation import require_name, require_short
from tableside.table.model.words import listed
from tableside.table.play.saved_actions import require_saved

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
class SavedAction:
    name: str
    kind: Knowledge = Knowledge.KNOWN
    ability: str = ""
    stat: str = ""
    opposed: bool = False
    """It is taken against someone, who is chosen each time."""
    difficulty: int = USUAL_NUMBER
    """If it is Known, and against nobody."""
    cost: int = 1
    effort: Effort = Effort.PHYSICAL
    price: int = 1
    price_effort: Effort = Effort.PHYSICAL

    def __post_init__(self) -> None:
        require_name(self.name, "An action's name")
        require_short(self.ability, "An Ability's name")
        require(self.stat in ("", *STATS), "There is no such Stat.")
        require_in(self.difficulty, NUMBERS, "A difficulty")
        for amount in (self.cost, self.price):
            require_in(amount, COSTS, "Action Points")


@dataclass(frozen=True)
class Sheet(encounter.Sheet):
    stats: Scores = Scores(dict.fromkeys(STATS, ORDINARY))
    abilities: tuple[Ability, ...] = ()
    saved: tuple[SavedAction, ...] = ()

    def __post_init__(self) -> None:
        require(set(self.stats) == set(STATS), f"The Stats are {listed(STATS)}.")
        self.stats.require_in(SCORES)
        require(
            len(self.abilities) <= MOST_ABILITIES,
            f"A sheet can hold at most {MOST_ABILITIES} Abilities.",
        )
        require_saved(self.saved)
        taken = {name.casefold() for name in STATS + RESERVES}
        for ability in self.abilities:
            require(ability.name.casefold() not in taken, f"{ability.name} is already a pool.")
            taken.add(ability.name.casefold())

    @cached_property
    def pools(self) -> Mapping[str, int]:
        """The full size of every Stat's and Ability's pool."""
        stats = {stat: self.stats[stat] for stat in STATS}
        return stats | {ability.name: ability.score for ability in self.abilities}

    def influence(self, name: str) -> str:
        """The Stat behind an Ability, or "" if there is no such Ability."""
        return next((ability.stat for ability in self.abilities if ability.name == name), "")
