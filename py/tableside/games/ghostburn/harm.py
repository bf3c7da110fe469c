"""Damage and healing."""

from dataclasses import dataclass, replace

from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.scene import Scene
from tableside.table.model.causes import Cause
from tableside.table.model.encounter import Role
from tableside.table.model.facts import Word
from tableside.table.model.refusals import require
from tableside.table.play.commands import Context, telling
from tableside.table.play.harm import Harm, log_fall

_ENDINGS = {Role.ANTAGONIST: Said.FIGHT_WON, Role.PROTAGONIST: Said.FIGHT_LOST}


@dataclass(frozen=True)
class HurtOrHeal(Harm[Scene]):
    def hurt(self, scene: Scene, who: str, context: Context, /) -> Scene:
        return damage(scene, who, self.amount, self.cause, context)

    def heal(self, scene: Scene, who: str, context: Context, /) -> Scene:
        healed = changed_by(scene[who], self.amount)
        regained = healed.hit_points - scene[who].hit_points
        log_health(Said.HEALED, Said.LOOKS_HEALED, healed, regained, context)
        return scene.with_character(healed)


def damage(scene: Scene, who: str, amount: int, cause: Cause, context: Context) -> Scene:
    before, hit = scene[who], changed_by(scene[who], -amount)
    scene = scene.with_character(hit)
    log_health(Said.DAMAGED, Said.LOOKS_DAMAGED, hit, amount, context)
    if hit.is_down and not before.is_down:
        log_fall(scene, who, cause, context, caused=Said.FELLED, bare=Said.FALLEN, mark=hit.mark)
        side = [c for c in scene.cast if c.role is hit.role and not (c.hidden or c.is_device)]
        if hit in side and hit.role in _ENDINGS and all(each.is_down for each in side):
            context.log(_ENDINGS[hit.role], side)
    return scene


def changed_by(character: Character, hit_points: int) -> Character:
    """Hit points stay between 0 and the maximum. With any at all, the marks of dying go."""
    most = character.max_hit_points
    require(most, f"{character.name} has no hit points. Set a maximum on its sheet first.")
    left = min(max(character.hit_points + hit_points, 0), most)
    failures = 0 if left or character.hit_points else character.failures
    return replace(character, damage=most - left, failures=failures)


def log_health(
    exact: Said, seen: Said, character: Character, amount: int, context: Context
) -> None:
    about, who = [character], character
    state = Said.HEALTH(left=who.hit_points, most=who.max_hit_points, mark=who.mark)
    context.tell(
        telling(exact, about, about, who=who, amount=amount, state=state),
        telling(seen, about, who=who, looks=Word(character.appearance())),
    )
