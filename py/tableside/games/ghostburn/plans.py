"""What a trick starts from, until someone says otherwise: its target, gear and aug."""

from tableside.games.ghostburn.characters import Character, Mark
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.sheets import best_for
from tableside.games.ghostburn.tricks import Plan, Trick


def usual_plan(scene: Scene, roller: Character, trick: Trick) -> Plan:
    gear, aug = (best_for(trick.skill, items) for items in (roller.scores.gear, roller.scores.augs))
    return Plan(roller.id, trick, _likeliest_target(scene, roller, trick), gear, aug)


def can_resist(character: Character, trick: Trick) -> bool:
    """Whether they have the number that the trick is rolled against, as far as this view knows."""
    if character.is_protagonist:
        return False
    if trick.is_opposed:
        return character.can_roll
    return bool(trick.trait) and (not character.sheet or trick.trait in character.sheet.traits)


def _likeliest_target(scene: Scene, roller: Character, trick: Trick) -> str:
    """Never someone hidden, as a trick on them is kept from the table."""
    standing = (c for c in scene.cast if can_resist(c, trick) and c.mark is not Mark.DEFEATED)
    if trick.trait == "Security":
        return next((c.id for c in standing if c.is_device and not c.hidden), "")
    return next((c.id for c in standing if c.is_foe_of(roller) and not c.is_device), "")
