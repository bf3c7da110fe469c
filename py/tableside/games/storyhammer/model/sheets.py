"""What a StoryHammer character sheet holds."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property

from tableside.games.storyhammer.model.ranges import Range
from tableside.table.model import encounter
from tableside.table.model.effects import Effect
from tableside.table.model.refusals import require, require_in
from tableside.table.model.scores import Scores
from tableside.table.model.validation import require_name, require_short

ABILITIES = ("Communicate", "Labor", "Move", "Operate", "Think", "Sense", "Will")
LOBES = ("Correl", "Focal", "Marvel", "Natural")
VIM_ABILITIES = ("Move", "Think", "Will", "Labor")
AVERAGE_ABILITY = 2

ABILITY_SCORES = range(1, 11)
LOBE_SCORES = range(11)
SIZES = range(-20, 21)
MAX_VIMS = range(1, 1000)
TARGETS = range(31)
SHARES = range(101)
PERCENTAGES = range(1000)
MOST_ATTACKS = 20


class Stage(IntEnum):
    """The parts of a round, in order. An action's speed is the stage that it aims for."""

    BIDED = 0
    QUICK = 1
    REGULAR = 2
    SLOW = 3

    @property
    def label(self) -> str:
        return self.name.capitalize()


SPEEDS = {speed: speed.label for speed in (Stage.QUICK, Stage.REGULAR, Stage.SLOW)}


class Trauma(StrEnum):
    PHYSICAL = "Physical"
    CHEMICAL = "Chemical"
    MENTAL = "Mental"
    MOLECULAR = "Molecular"


TRAUMA_KINDS = {kind: kind.value for kind in Trauma}
ARMOR_KINDS: dict[Trauma | None, str] = {None: "Every kind"} | TRAUMA_KINDS
RESISTED_WITH = {
    Trauma.PHYSICAL: ("Labor", "Correl"),
    Trauma.CHEMICAL: ("Move", "Marvel"),
    Trauma.MENTAL: ("Think", "Natural"),
    Trauma.MOLECULAR: ("Will", "Focal"),
}


class Deck(StrEnum):
    """Where a character's cards come from."""

    DEALT = "dealt"
    REAL = "real"
    OWN = "own"
    """The player keeps their Perk Cards too, and calls out results."""


def require_condition(name: str) -> None:
    """Trauma with no condition goes to Clot."""
    if name:
        require_name(name, "A condition's name")


def lobe_budget(lobes: Scores) -> int:
    """A new character has one more point in lobes than there are lobes."""
    return len({*LOBES, *lobes}) + 1


def natural_max_vim(abilities: Scores) -> int:
    return sum(abilities.get(ability, 0) for ability in VIM_ABILITIES)


@dataclass(frozen=True)
class Attack:
    name: str
    ability: str = "Labor"
    lobe: str = ""
    speed: Stage = Stage.REGULAR
    difficulty: int = 7
    kind: Trauma = Trauma.PHYSICAL
    subtype: str = ""
    condition: str = ""
    """Where the trauma goes, if not to Clot."""
    percent: int = 50
    one_short: int | None = None
    two_short: int | None = None
    trained: bool = True
    greatest_range: Range | None = None
    least_range: Range | None = None
    effect: Effect | None = None
    """It starts when the blow lands, if any trauma gets through."""

    def __post_init__(self) -> None:
        require_name(self.name, "An attack's name")
        for label in (self.ability, self.lobe, self.subtype):
            require_short(label, "A name")
        require_condition(self.condition)
        require(self.speed in SPEEDS, "An attack is quick, regular or slow.")
        require_in(self.difficulty, TARGETS, "Target difficulty")
        for percent in (self.percent, self.one_short or 0, self.two_short or 0):
            require_in(percent, PERCENTAGES, "Trauma")
        if self.least_range and self.greatest_range:
            require(
                self.least_range.steps[0] <= self.greatest_range.steps[0],
                f"{self.name}'s least range is beyond its greatest.",
            )
        require(not (self.effect and self.effect.secret), "An attack's effect cannot be secret.")


@dataclass(frozen=True)
class SavedAction:
    """Any action but an attack, kept for another time."""

    name: str
    ability: str = "Labor"
    lobe: str = ""
    speed: Stage = Stage.REGULAR
    difficulty: int = 7
    pass_fail: bool = False
    opposed: bool = False

    def __post_init__(self) -> None:
        require_name(self.name, "An action's name")
        for label in (self.ability, self.lobe):
            require_short(label, "A name")
        require(self.speed in SPEEDS, "An action is quick, regular or slow.")
        require_in(self.difficulty, TARGETS, "Target difficulty")


@dataclass(frozen=True)
class Armor:
    """The share of trauma that is taken, by how the Resistance draw went."""

    against: Trauma | None = None
    """None covers every kind that has no armor of its own."""
    success: int = 10
    one_short: int = 75
    two_short: int = 90

    def __post_init__(self) -> None:
        for share in (self.success, self.one_short, self.two_short):
            require_in(share, SHARES, "Armor")


UNARMORED = Armor()


@dataclass(frozen=True)
class Sheet(encounter.Sheet):
    """The defaults are an average human."""

    abilities: Scores = Scores(dict.fromkeys(ABILITIES, AVERAGE_ABILITY))
    lobes: Scores = Scores()
    size: int = 0
    set_max_vim: int | None = None
    attacks: tuple[Attack, ...] = ()
    armor: tuple[Armor, ...] = ()
    vulnerabilities: Scores = Scores()
    deck: Deck = Deck.DEALT
    saved: tuple[SavedAction, ...] = ()

    def __post_init__(self) -> None:
        self.abilities.require_in(ABILITY_SCORES)
        self.lobes.require_in(LOBE_SCORES)
        self.vulnerabilities.require_in(PERCENTAGES)
        require_in(self.size, SIZES, "Size")
        require(self.max_vim, "With no Move, Think, Will or Labor, Max Vim must be set directly.")
        require_in(self.max_vim, MAX_VIMS, "Max Vim")
        for noun, each in (("attacks", self.attacks), ("saved actions", self.saved)):
            require(len(each) <= MOST_ATTACKS, f"A sheet holds at most {MOST_ATTACKS} {noun}.")
            require(len({e.name for e in each}) == len(each), f"Two {noun} have the same name.")
        require(
            len({armor.against for armor in self.armor}) == len(self.armor),
            "Two armors cover the same kind of trauma.",
        )

    @cached_property
    def max_vim(self) -> int:
        return natural_max_vim(self.abilities) if self.set_max_vim is None else self.set_max_vim

    def lobe(self, name: str) -> int:
        return self.lobes.get(name, 0)

    def attack(self, name: str) -> Attack | None:
        return next((attack for attack in self.attacks if attack.name == name), None)

    def armor_against(self, kind: Trauma) -> Armor:
        worn = {armor.against: armor for armor in self.armor}
        return worn.get(kind) or worn.get(None, UNARMORED)

    def vulnerability(self, subtype: str) -> int:
        listed = {name.casefold(): percent for name, percent in self.vulnerabilities.items()}
        return listed.get(subtype.casefold(), 100)
