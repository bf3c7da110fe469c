"""What a trick starts from, until someone says otherwise: its target, gear and aug."""

from dataclasses import replace

from tableside.games.ghostburn.characters import Character, Mark
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.sheets import ABILITY_OF, USUAL_THREAT, Sheet, best_for
from tableside.games.ghostburn.stakes import Stakes
from tableside.games.ghostburn.tricks import PHYSICAL_ABILITIES, Plan, Trick


def presets(scene: Scene, roller: Character) -> dict[str, Plan]:
    """Their own tricks, and then the group's by their skill at each. A key is for a form's path."""
    plans = {
        f"own{at}": saved.plan(roller.id, _likeliest_target(scene, roller, saved.trick))
        for at, saved in enumerate(roller.saved)
    }
    own, skills = {saved.name for saved in roller.saved}, roller.scores.skills
    common = enumerate(scene.tricks if roller.is_protagonist else ())
    for at, trick in sorted(common, key=lambda each: -skills.get(each[1].skill, 0)):
        if trick.name not in own:
            plans[str(at)] = usual_plan(scene, roller, trick)
    return plans


def usual_trick(sheet: Sheet) -> Trick:
    """With their favored skill, or else their best."""
    skill = sheet.favored or max(sheet.skills, key=sheet.skills.__getitem__, default="")
    ability = ability_for(sheet, skill)
    return Trick(skill or ability, ability, skill, physical=ability in PHYSICAL_ABILITIES)


def ability_for(sheet: Sheet, skill: str) -> str:
    """The one that a skill belongs to. With no skill, their best."""
    return ABILITY_OF.get(skill) or max(sheet.abilities, key=sheet.abilities.__getitem__)


def guessed_stakes(scene: Scene, plan: Plan) -> Stakes | None:
    """As if the number that this view does not know were a middling one."""
    if plan.trick.is_opposed:
        return scene.stakes_for(replace(plan, opposition=USUAL_THREAT))
    return scene.stakes_for(replace(plan, level=Level.MODERATE))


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
