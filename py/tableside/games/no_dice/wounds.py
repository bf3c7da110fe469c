"""Damage, which the victim divides among three Stats, and the GM's corrections to a character."""

from dataclasses import dataclass, replace

from tableside.games.no_dice.characters import DAMAGE, Character, positive
from tableside.games.no_dice.phrases import Said, numbered
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.sheets import BODY, RESERVES, SCORES
from tableside.table.model.causes import Cause
from tableside.table.model.encounter import Role
from tableside.table.model.facts import Word
from tableside.table.model.refusals import require, require_in
from tableside.table.model.scores import Scores
from tableside.table.model.words import listed
from tableside.table.play.commands import Command, Context, telling
from tableside.table.play.harm import Harm, log_fall

_ENDINGS = {Role.ANTAGONIST: Said.FIGHT_WON, Role.PROTAGONIST: Said.FIGHT_LOST}


@dataclass(frozen=True)
class Hurt(Command[Scene]):
    who: str
    amount: int
    cause: Cause = Cause()
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        victim = scene[self.who]
        require_in(self.amount, DAMAGE[1:], "Damage")
        require(not victim.is_unconscious, f"{victim.name} has no hit points left to lose.")
        context.log_scores(Said.HIT, [victim], who=victim, amount=self.amount)
        undivided = min(victim.undivided + self.amount, victim.hit_points)
        scene = scene.with_character(replace(victim, undivided=undivided))
        if undivided < victim.hit_points:
            return scene
        everything = positive({stat: victim.size(stat) for stat in BODY})
        return Divide(victim.id, everything).done(scene, self.cause, context)


@dataclass(frozen=True)
class Divide(Command[Scene]):
    who: str
    shares: Scores

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        return self.who in characters

    def run(self, scene: Scene, context: Context) -> Scene:
        return self.done(scene, Cause(), context)

    def done(self, scene: Scene, cause: Cause, context: Context) -> Scene:
        victim = scene[self.who]
        owed, total = victim.to_divide, sum(self.shares.values())
        require(owed, f"{victim.name} has no damage to divide.")
        self.shares.require_in(SCORES[1:])
        damage = victim.damage
        for stat, amount in self.shares.items():
            require(stat in BODY, f"Damage is divided among {listed(BODY)}.")
            size = victim.size(stat)
            require(amount <= size, f"{victim.name} has {size} {stat} to lose, not {amount}.")
            damage = damage.plus(stat, amount)
        require(total == owed, f"That divides {total} damage, and there is {owed}.")
        victim = replace(victim, damage=damage, undivided=0)
        shares = numbered(self.shares.items())
        about, who = [victim], victim
        divided = telling(Said.DIVIDED, about, about, who=who, shares=shares)
        if victim.is_unconscious:
            context.tell(divided)
            log_fall(scene, self.who, cause, context, caused=Said.FELLED, bare=Said.UNCONSCIOUS)
            _log_ending(scene.with_character(victim), victim, context)
        else:
            looks = Word(victim.appearance().lower())
            context.tell(divided, telling(Said.LOOKS, about, who=who, looks=looks))
        return scene.with_character(victim)


@dataclass(frozen=True)
class HurtOrHeal(Harm[Scene]):
    """Healing takes back damage that is not yet divided, and then mends the worst-hit Stat."""

    def hurt(self, scene: Scene, who: str, context: Context, /) -> Scene:
        return Hurt(who, min(self.amount, DAMAGE[-1]), self.cause).run(scene, context)

    def heal(self, scene: Scene, who: str, context: Context, /) -> Scene:
        before = scene[who]
        spared = min(self.amount, before.to_divide)
        lost = {stat: before.scores.stats[stat] - before.size(stat) for stat in BODY}
        for _ in range(min(self.amount - spared, sum(lost.values()))):
            lost[max(lost, key=lost.__getitem__)] -= 1
        after = replace(before, damage=positive(lost), undivided=before.to_divide - spared)
        about, gained = [after], Said.HIT_POINTS(count=after.health - before.health)
        context.tell(
            telling(Said.HEALED, about, about, who=after, amount=gained),
            telling(Said.LOOKS, about, who=after, looks=Word(after.appearance().lower())),
        )
        return scene.with_character(after)


@dataclass(frozen=True)
class Correct(Command[Scene]):
    """The GM heals, or gives Fate and Inspiration. What is not named stays as it is."""

    who: str
    damage: Scores = Scores()
    reserves: Scores = Scores()
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        before = scene[self.who]
        require(self.damage or self.reserves, "Nothing has been changed.")
        # Built as typed first, so that its own checks see a negative number.
        after = replace(
            before,
            damage=Scores({**before.damage, **self.damage}),
            reserves=Scores({**before.reserves, **self.reserves}),
        )
        after = replace(after, damage=positive(after.damage), reserves=positive(after.reserves))
        changes = [
            *((stat, after.size(stat)) for stat in BODY if stat in self.damage),
            *((pool, after.left(pool)) for pool in RESERVES if pool in self.reserves),
        ]
        context.log_scores(Said.CORRECTED, [after], who=after, changes=numbered(changes))
        return scene.with_character(after)


def _log_ending(scene: Scene, fallen: Character, context: Context) -> None:
    """Anyone hidden is left out, or the silence would give them away."""
    side = [each for each in scene.cast if each.role is fallen.role and not each.hidden]
    if fallen.role in _ENDINGS and fallen in side and all(each.is_unconscious for each in side):
        context.log(_ENDINGS[fallen.role], side)
