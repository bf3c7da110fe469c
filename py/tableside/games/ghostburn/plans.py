"""What a trick starts from, until someone says otherwise: its target, gear and aug."""

from collections.abc import Iterator
from dataclasses import replace

from tableside.games.ghostburn.characters import Character, Mark
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.sheets import ABILITY_OF, USUAL_THREAT, Sheet, best_for
from tableside.games.ghostburn.stakes import Stakes
from tableside.games.ghostburn.tricks import PHYSICAL_ABILITIES, Basis, Plan, Trick
from tableside.games.ghostburn.weapons import Strike
from tableside.table.model.validation import with_suffix


def presets(scene: Scene, roller: Character) -> dict[str, Plan]:
    """Their own tricks, then attacks and the group's by their skill. A key is for a form's path."""
    plans = {
        f"own{at}": saved.plan(roller.id, _likeliest_target(scene, roller, saved.trick))
        for at, saved in enumerate(roller.saved)
    }
    own, skills = {saved.name for saved in roller.saved}, roller.scores.skills
    common = enumerate(scene.tricks if roller.is_protagonist else ())
    others = {str(at): usual_plan(scene, roller, trick) for at, trick in common}
    attacks = {f"arm{at}": plan for at, plan in enumerate(_attacks(scene, roller))}
    others = attacks | others
    if roller.is_protagonist:
        others["unarmed"] = usual_plan(scene, roller, _attack(Strike.UNARMED.value, Strike.UNARMED))
    for key, plan in sorted(others.items(), key=lambda each: -skills.get(each[1].trick.skill, 0)):
        if plan.trick.name not in own:
            own.add(plan.trick.name)
            plans[key] = plan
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


def _attacks(scene: Scene, roller: Character) -> Iterator[Plan]:
    """An NPC's DL is the GM's to pick, so it only starts from the usual one."""
    for weapon in roller.scores.weapons:
        for at, strike in enumerate(weapon.strikes):
            trick = _attack(with_suffix(weapon.name, f", {strike}" if at else ""), strike)
            if roller.is_protagonist:
                yield replace(usual_plan(scene, roller, trick), weapon=weapon.name)
            else:
                trick = Trick(trick.name, strike=strike)
                yield Plan(roller.id, trick, level=strike.level, weapon=weapon.name)


def _attack(name: str, strike: Strike) -> Trick:
    scores = (ABILITY_OF[strike.skill], strike.skill)
    return Trick(name, *scores, Basis.STATIC, strike.level, physical=True, strike=strike)


def _likeliest_target(scene: Scene, roller: Character, trick: Trick) -> str:
    """Never someone hidden, as a trick on them is kept from the table."""
    if trick.strike:
        return next((c.id for c in scene.cast if c.is_foe_of(roller) and c.can_roll), "")
    standing = (c for c in scene.cast if can_resist(c, trick) and c.mark is not Mark.DEFEATED)
    if trick.trait == "Security":
        return next((c.id for c in standing if c.is_device and not c.hidden), "")
    return next((c.id for c in standing if c.is_foe_of(roller) and not c.is_device), "")
