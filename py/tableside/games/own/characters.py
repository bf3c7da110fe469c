"""A character. Their sheet holds numbers by name, and the game says which of those count."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from tableside.games.own.description.kinds import NUMBERS, SIZES, RollKind, are_unlike, require_few
from tableside.games.own.description.rules import MAXIMUMS, OTHERS, POINTS, Rules, Track
from tableside.games.own.plans import Saved
from tableside.table.model import encounter
from tableside.table.model.encounter import Role
from tableside.table.model.refusals import require, require_in
from tableside.table.model.scores import Scores
from tableside.table.model.validation import require_name, require_short
from tableside.table.model.words import signed
from tableside.table.play.saved_actions import Keeper

MOST_ATTACKS = 8
DAMAGE_DICE = range(11)
DAMAGE_BONUSES = range(-99, 100)
ARMORS = range(100)
LOOKS = ("Unhurt", "Grazed", "Hurt")


@dataclass(frozen=True)
class Attack:
    name: str
    dice: int = 1
    size: int = 6
    bonus: int = 0
    """These three are its damage."""
    score: str = ""
    """What it is rolled with, if not their best."""
    kind: str = ""
    """Its kind of roll, if not the game's first that deals damage."""

    def __post_init__(self) -> None:
        require_name(self.name, "An attack's name")
        require_in(self.dice, DAMAGE_DICE, "Damage dice")
        require_in(self.size, SIZES, "A die's size")
        require_in(self.bonus, DAMAGE_BONUSES, "Damage")
        for name in (self.score, self.kind):
            require_short(name, "A name")

    @property
    def damage(self) -> str:
        """
        >>> Attack("Axe", 2, 8, -1).damage, Attack("Dart", 0, bonus=1).damage
        ('2d8−1', '1')
        """
        if not self.dice:
            return str(self.bonus)
        return f"{self.dice}d{self.size}{signed(self.bonus) if self.bonus else ''}"

    def kind_in(self, rules: Rules) -> RollKind | None:
        return min(rules.attacks, key=lambda kind: kind.name != self.kind, default=None)


@dataclass(frozen=True)
class Sheet(encounter.Sheet):
    """It keeps what its game has no use for, so that changing the game never loses a score."""

    scores: Scores = Scores()
    maximums: Scores = Scores()
    armor: int = 0
    attacks: tuple[Attack, ...] = ()

    def __post_init__(self) -> None:
        self.scores.require_in(NUMBERS)
        self.maximums.require_in(MAXIMUMS)
        require_in(self.armor, ARMORS, "Armor")
        require_few(self.attacks, MOST_ATTACKS, "attacks")
        require(are_unlike(each.name for each in self.attacks), "Two attacks share a name.")

    def score(self, rules: Rules, name: str) -> int:
        """As it counts in play, which is within its list's range."""
        scores = rules.list_of[name]
        return min(max(self.scores.get(name, scores.usual), scores.lowest), scores.highest)

    def most(self, track: Track) -> int:
        return self.maximums.get(track.name, track.most)

    def attack(self, name: str) -> Attack | None:
        return next((attack for attack in self.attacks if attack.name == name), None)


@dataclass(frozen=True, kw_only=True)
class Character(Keeper):
    sheet: Sheet | None = None
    saved: tuple[Saved, ...] = ()
    harm: Scores = Scores()
    """How far they are along each track."""
    spent: int = 0
    """Of their points."""
    out: str = ""
    """Stands in for the end of a track when there is no sheet."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.harm.require_in(MAXIMUMS)
        require_in(self.spent, range(POINTS.stop), "Points spent")
        require_short(self.out, "The end of a track")

    @property
    def means(self) -> tuple[Sequence[Any], ...]:
        """A saved attack goes by the attack."""
        return (self.sheet or Sheet()).attacks, [s for s in self.saved if not s.plan.attack]

    def most(self, track: Track) -> int:
        return (self.sheet or Sheet()).most(track)

    def left(self, track: Track) -> int:
        """How much more of it they can take."""
        return max(0, self.most(track) - self.harm.get(track.name, 0))

    def level(self, track: Track) -> int:
        """The number on their sheet."""
        return self.most(track) - self.left(track) if track.rises else self.left(track)

    def harmed(self, track: Track, amount: int) -> "Character":
        """With less than 0, they are healed. Neither goes past an end of the track."""
        most = self.most(track)
        harm = min(max(most - self.left(track) + amount, 0), most)
        return replace(self, harm=self.harm.plus(track.name, harm - self.harm.get(track.name, 0)))

    def ended(self, rules: Rules) -> str:
        """What they are, if they have reached the end of any track."""
        if self.sheet is None:
            return self.out
        return next((track.end for track in rules.tracks if not self.left(track)), "")

    def looks_on(self, track: Track) -> str:
        left, most = self.left(track), self.most(track)
        return LOOKS[(left < most) + (2 * left <= most)]

    def points(self, rules: Rules) -> int:
        """Only the party has any."""
        has_any = self.is_protagonist
        return max(0, rules.points.most - self.spent) if rules.points and has_any else 0


def roles(rules: Rules) -> dict[Role, str]:
    return dict(zip(Role, (rules.hero, *OTHERS), strict=True))
