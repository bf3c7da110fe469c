"""What a Ghostburn sheet holds, for a player's character, an NPC or a device."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from tableside.games.ghostburn.levels import LEVELS
from tableside.games.ghostburn.weapons import Group, Weapon
from tableside.table.model import encounter
from tableside.table.model.refusals import require, require_in
from tableside.table.model.scores import Scores
from tableside.table.model.validation import require_name

ABILITIES = ("Presence", "Awareness", "Agility", "Intelligence", "Strength", "Resilience")
SKILLS_OF = {
    "Presence": ("Deception", "Intimidate", "Persuade"),
    "Awareness": ("Insight", "Perception", "Piloting"),
    "Agility": ("Drive", "Firearms", "Stealth"),
    "Intelligence": ("Culture", "Hacking", "Medicine"),
    "Strength": ("Athletics", "Brawl", "Melee"),
    "Resilience": (),
}
SKILLS = tuple(skill for skills in SKILLS_OF.values() for skill in skills)
ABILITY_OF = {skill: ability for ability, skills in SKILLS_OF.items() for skill in skills}
TRAITS = ("Wits", "Fort", "Security")

STARTING_ABILITY = 2
USUAL_THREAT = 5
ABILITY_SCORES = range(1, 9)
BONUSES = range(4)
LUCK_POINTS = range(1, 4)
THREATS = range(1, 21)
HIT_POINTS = range(1, 1000)
MOST_ITEMS = 12


@dataclass(frozen=True)
class Item:
    """A piece of gear, or an aug."""

    name: str
    bonus: int = 1
    skill: str = ""
    """The skill whose tricks it is picked for without asking."""

    def __post_init__(self) -> None:
        require_name(self.name, "An item's name")
        require_in(self.bonus, BONUSES, self.name)
        require_skill(self.skill)


@dataclass(frozen=True)
class Sheet(encounter.Sheet):
    """A player's character uses the fields down to `luck`, anyone else the two after it,
    and everyone the rest.
    """

    abilities: Scores = Scores(dict.fromkeys(ABILITIES, STARTING_ABILITY))
    skills: Scores = Scores()
    favored: str = ""
    gear: tuple[Item, ...] = ()
    augs: tuple[Item, ...] = ()
    luck: int = 1
    threat: int | None = None
    """A device has none."""
    traits: Scores = Scores()
    """Each is a Difficulty Level's number."""
    set_max_hit_points: int | None = None
    weapons: tuple[Weapon, ...] = ()
    armor: tuple[Group, ...] = ()
    """The groups that it is rated against."""

    def __post_init__(self) -> None:
        require_known(self.abilities, ABILITIES, "an ability")
        require(len(self.abilities) == len(ABILITIES), "A sheet needs all six abilities.")
        self.abilities.require_in(ABILITY_SCORES)
        require_known(self.skills, SKILLS, "a skill")
        self.skills.require_in(BONUSES)
        require_skill(self.favored)
        for items in (self.gear, self.augs, self.weapons):
            require(len(items) <= MOST_ITEMS, f"A list holds at most {MOST_ITEMS} items.")
            require(len({i.name for i in items}) == len(items), "Two items have the same name.")
        require(len(set(self.armor)) == len(self.armor), "Armor is rated once against a group.")
        require_in(self.luck, LUCK_POINTS, "Luck")
        require_known(self.traits, TRAITS, "a trait")
        for trait, number in self.traits.items():
            require(number in LEVELS, f"{trait}: {number} is not 8, 14, 20, 26 or 32.")
        if self.threat is not None:
            require_in(self.threat, THREATS, "Threat")
        if self.set_max_hit_points is not None:
            require_in(self.set_max_hit_points, HIT_POINTS, "Hit points")


def best_for(skill: str, items: Iterable[Item]) -> str:
    """The name of the item that helps most with `skill`, or "" if none does."""
    helpful = [item for item in items if skill and item.skill == skill]
    return max(helpful, key=lambda item: item.bonus).name if helpful else ""


def require_skill(name: str) -> None:
    """An empty name stands for no skill."""
    require_known([name] if name else [], SKILLS, "a skill")


def require_known(names: Iterable[str], known: Collection[str], kind: str) -> None:
    for name in names:
        require(name in known, f"“{name[:20]}” is not {kind} in Ghostburn.")
