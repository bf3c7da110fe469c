"""A plan is an action as it was asked for in the form, before any card is drawn."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self, final

from tableside.games.storyhammer.model.sheets import SPEEDS, TARGETS, Attack, Stage
from tableside.table.model import actions
from tableside.table.model.ledger import Term, require_modifiers
from tableside.table.model.refusals import require, require_in
from tableside.table.model.validation import require_short
from tableside.table.model.zones import LEVELS

LARGEST_SIDE = 20
GONE = ""
"""The target of a plan whose target has left the cast."""


class Setting(StrEnum):
    DARK = "dark"
    BRIGHT = "bright"
    CONCEALABILITY = "concealability"
    QUIET_STEALTH = "quiet_stealth"
    QUIET_FOCUS = "quiet_focus"
    LOUD_STEALTH = "loud_stealth"
    LOUD_FOCUS = "loud_focus"
    GRADE = "grade"
    CLUTTER = "clutter"
    TRACTION = "traction"
    TREACHEROUS = "treacherous"


class Evasion(StrEnum):
    DODGE = "dodge"
    DIVE = "dive"


class Half(StrEnum):
    """A snapshot player's half of something whose other half is on the Narrator's phone."""

    RESISTANCE = "resistance"
    CONTEST = "contest"


@dataclass(frozen=True)
class Surrounding:
    setting: Setting
    level: int = 1

    def __post_init__(self) -> None:
        require_in(self.level, LEVELS, "Level")


@dataclass(frozen=True)
class Effort:
    """What one participant brings."""

    who: str
    ability: str
    lobe: str = ""
    speed: Stage = Stage.REGULAR

    def __post_init__(self) -> None:
        require_short(self.ability, "An ability's name")
        require_short(self.lobe, "A lobe's name")
        require(self.speed in SPEEDS, "An action is quick, regular or slow.")


@dataclass(frozen=True)
class Side:
    efforts: tuple[Effort, ...]
    surroundings: tuple[Surrounding, ...] = ()
    modifiers: tuple[Term, ...] = ()
    heeded: tuple[Setting, ...] = ()
    """Those of a zone's surroundings that apply, though they usually would not."""
    ignored: tuple[Setting, ...] = ()

    def __post_init__(self) -> None:
        require(0 < len(self.efforts) <= LARGEST_SIDE, f"A side is 1 to {LARGEST_SIDE} characters.")
        for each in (self.surroundings, self.heeded, self.ignored):
            require(len(each) <= len(Setting), "A surrounding can apply only once.")
        require_modifiers(self.modifiers)

    @cached_property
    def members(self) -> tuple[str, ...]:
        return tuple(effort.who for effort in self.efforts)

    @property
    def speed(self) -> Stage:
        return max(effort.speed for effort in self.efforts)


@final
@dataclass(frozen=True)
class Plan(actions.Plan):
    """One side makes a single or supporting action; two make an opposing or complex one."""

    sides: tuple[Side, ...]
    name: str = ""
    difficulty: int = 7
    """The target difficulty. A contest takes its targets from the opponents instead."""
    target: str | None = None
    attack: str = ""
    """The name of an attack on the leader's sheet."""
    evasion: Evasion | None = None
    pass_fail: bool = False
    size_counts: bool = True
    half: Half | None = None
    destination: str = ""
    """For a move, the id of the zone that it makes for."""
    any_range: bool = False
    """The Narrator allows the attack wherever its target stands."""

    def __post_init__(self) -> None:
        require(len(self.sides) in (1, 2), "An action has one side or two.")
        require(len(set(self.members)) == len(self.members), "Nobody can take part twice.")
        require_short(self.name, "An action's name")
        require_short(self.attack, "An attack's name")
        require_in(self.difficulty, TARGETS, "Target difficulty")
        require(not (self.attack and self.target is None), "An attack needs a target.")
        purposes = (
            self.target is not None,
            self.is_contest,
            self.evasion,
            self.half,
            self.destination,
        )
        require(
            sum(map(bool, purposes)) <= 1,
            "An action has a target, has opponents, evades or moves, and only one of these.",
        )
        require_short(self.destination, "A zone's id")
        require(not (self.destination and self.members[1:]), "Each character moves alone.")
        require(
            self.evasion is not Evasion.DODGE or self.sides[0].speed is Stage.QUICK,
            "A dodge is a quick action.",
        )

    @classmethod
    def of_attack(cls, who: str, attack: Attack, target: str) -> Self:
        effort = Effort(who, attack.ability, attack.lobe, attack.speed)
        return cls(
            (Side((effort,)),), difficulty=attack.difficulty, target=target, attack=attack.name
        )

    @classmethod
    def of_move(cls, who: str, destination: str, lobe: str = "") -> Self:
        return cls((Side((Effort(who, "Move", lobe, Stage.SLOW),)),), destination=destination)

    @property
    def lead(self) -> Effort:
        return self.sides[0].efforts[0]

    @cached_property
    def members(self) -> tuple[str, ...]:
        return tuple(who for side in self.sides for who in side.members)

    @cached_property
    def involved(self) -> tuple[str, ...]:
        return (*self.members, self.target) if self.target else self.members

    @property
    def means(self) -> str:
        return self.attack or self.name

    @property
    def is_contest(self) -> bool:
        return len(self.sides) == 2

    @property
    def allows_partial(self) -> bool:
        return not (
            self.pass_fail or self.is_contest or self.evasion or self.half or self.destination
        )

    @property
    def title(self) -> str:
        purpose = (self.evasion or self.half or "").capitalize()
        return self.name or self.attack or purpose or self.lead.ability

    def led_by(self, lead: Effort) -> Self:
        ours, *theirs = self.sides
        return replace(self, sides=(replace(ours, efforts=(lead, *ours.efforts[1:])), *theirs))

    def following(self, old: Attack, new: Attack) -> Self:
        """The plan with `new` in place of `old`. Whatever was changed by hand stays changed."""
        lead = self.lead
        lead = Effort(
            lead.who,
            new.ability if lead.ability == old.ability else lead.ability,
            new.lobe if lead.lobe == old.lobe else lead.lobe,
            new.speed if lead.speed is old.speed else lead.speed,
        )
        difficulty = new.difficulty if self.difficulty == old.difficulty else self.difficulty
        return replace(self.led_by(lead), difficulty=difficulty, attack=new.name)

    def is_still(self, old: "Plan") -> bool:
        """Whether it is `old` with a new target or corrected figures, and not another action."""
        was, now = ((p.title, p.attack, p.lead.ability, p.is_contest) for p in (old, self))
        return was == now and set(self.members) <= set(old.members)

    def keeping(self, stays: Callable[[str], bool]) -> Self | None:
        """The plan for those who stay. None if a side is empty, or the attacker is gone."""
        if all(map(stays, self.members)):
            return self
        teams = [tuple(e for e in side.efforts if stays(e.who)) for side in self.sides]
        if not all(teams) or (self.attack and not stays(self.leader)):
            return None
        sides = (replace(side, efforts=team) for side, team in zip(self.sides, teams, strict=True))
        return replace(self, sides=tuple(sides))
