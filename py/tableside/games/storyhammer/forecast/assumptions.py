"""What a forecast takes for granted, and what it leaves out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.sheets import Attack
from tableside.games.storyhammer.model.terrain import TOXIC_AIR
from tableside.table.model.encounter import Role
from tableside.table.model.words import listed_briefly
from tableside.table.play.effect_rules import all_begun

MOST_ROUNDS = 100
"""A fight that is still going after this many is cut off."""


class Tactic(StrEnum):
    SPREAD = "spread"
    """Attacks are dealt out among the enemies in reach, starting from any one of them."""
    GANG_UP = "gang-up"
    """Everyone attacks the enemy in reach who has the least in Life Support."""


@dataclass(frozen=True)
class Assumptions:
    foes: Tactic = Tactic.SPREAD
    party: Tactic = Tactic.SPREAD
    perks: bool = True
    """Whether Leads play Perk Cards that turn a miss into a hit."""
    hidden: bool = True
    """Whether hidden foes join in from the start."""

    def counts(self, character: Character) -> bool:
        return character.role is not Role.NEUTRAL and (self.hidden or not character.hidden)


USUAL = Assumptions()


def usable_attacks(character: Character) -> list[Attack]:
    sheet = character.scores
    return [attack for attack in sheet.attacks if attack.ability in sheet.abilities]


def staged(fight: Fight) -> Fight:
    """As its first round would find it, unless a round is under way."""
    if fight.round:
        return fight
    return all_begun(replace(fight, cast=tuple(c.reviewed() for c in fight.cast)))


def left_out(fight: Fight, assumptions: Assumptions) -> Iterator[str]:
    """What this scene holds that the forecast does not count, and then what it never does."""
    able = [character for character in fight.cast if character.can_act]
    for words, characters in {
        "No attack, so only a target": [
            c for c in able if assumptions.counts(c) and not usable_attacks(c)
        ],
        "Neutral, so taking no part": [c for c in able if c.role is Role.NEUTRAL],
        "Hidden, so taking no part": [
            c for c in able if c.role is not Role.NEUTRAL and not assumptions.counts(c)
        ],
        "Vim in a device, which is never pulled back": [
            c for c in able if assumptions.counts(c) and c.vim.devices
        ],
        "Gear, which never runs out": [
            c for c in able if assumptions.counts(c) and any(thing.used_by for thing in c.gear)
        ],
    }.items():
        if characters:
            yield f"{words}: {listed_briefly([each.name for each in characters], most=4)}."
    if any(TOXIC_AIR in zone.surroundings for zone in fight.zones):
        yield "Toxic Air, since the Narrator says what it does."
    yield "Dodges, dives, biding, trading speed, moves of two zones and acting together."
    yield "Perk Cards on moves and Resistance draws, and grazes that are up to the Narrator."
    yield "Healing, fleeing, surrender, the harm of a botch and Will-to-Live draws."
