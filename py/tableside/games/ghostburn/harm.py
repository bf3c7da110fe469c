"""Damage and healing. The GM types the amount."""

from dataclasses import dataclass, replace

from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.sheets import HIT_POINTS
from tableside.table.commands import Command, Context, telling
from tableside.table.refusals import require, require_in


@dataclass(frozen=True)
class Damage(Command[Scene]):
    who: str
    amount: int
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        require_in(self.amount, HIT_POINTS, "Damage")
        hit = changed_by(scene[self.who], -self.amount)
        _log(Said.DAMAGED, Said.LOOKS_DAMAGED, hit, self.amount, context)
        return scene.with_character(hit)


@dataclass(frozen=True)
class Heal(Command[Scene]):
    who: str
    amount: int
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        require_in(self.amount, HIT_POINTS, "Healing")
        healed = changed_by(scene[self.who], self.amount)
        regained = healed.hit_points - scene[self.who].hit_points
        _log(Said.HEALED, Said.LOOKS_HEALED, healed, regained, context)
        return scene.with_character(healed)


def changed_by(character: Character, hit_points: int) -> Character:
    """Hit points stay between 0 and the maximum."""
    most = character.max_hit_points
    require(most, f"{character.name} has no hit points. Set a maximum on its sheet first.")
    return replace(character, damage=most - min(max(character.hit_points + hit_points, 0), most))


def state(character: Character) -> str:
    """Such as "8 of 30 hit points, Severely Wounded"."""
    left = f"{character.hit_points} of {character.max_hit_points} hit points"
    return f"{left}, {character.mark}" if character.mark else left


def _log(exact: Said, seen: Said, character: Character, amount: int, context: Context) -> None:
    about, who = [character], character.name
    context.tell(
        telling(exact, about, about, who=who, amount=amount, state=state(character)),
        telling(seen, about, who=who, looks=character.appearance()),
    )
