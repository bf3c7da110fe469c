"""The form for a Ghostburn sheet."""

from dataclasses import replace

from tableside.games.ghostburn import sheets
from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.sheets import ABILITIES, BONUSES, SKILLS, TRAITS, Item, Sheet
from tableside.games.ghostburn.weapons import BASES, Group, Weapon
from tableside.table.model.encounter import Role
from tableside.table.model.scores import Scores
from tableside.web.games.ghostburn.glossary import TERMS
from tableside.web.ui.forms import Form

_SKILLS = {"": "None"} | {skill: skill for skill in sorted(SKILLS)}
_TRAIT_LEVELS = {0: "None"} | {level.value: level.label for level in Level}
_GROUPS = {group: group.value for group in Group}
_NEW_NPC = Sheet(threat=sheets.USUAL_THREAT, traits=Scores(Wits=14, Fort=14))
_NEW_DEVICE = Sheet(traits=Scores(Security=14))


def sheet_form(form: Form, character: Character | None) -> Sheet:
    role = Role(form.value("role", character.role if character else Role.PROTAGONIST))
    old = character.sheet if character else None
    if role is Role.PROTAGONIST:
        sheet = _player(form, old or Sheet())
    else:
        sheet = _other(form, None if character and character.is_protagonist else old)
    usual = Character(id="new", name="New", role=role, sheet=sheet).max_hit_points
    most = _most(form, usual, old.set_max_hit_points if old else None)
    was = old or Sheet()
    with form.fold("arms", "Weapons and armor"):
        rows = form.rows("weapon", was.weapons, "weapon", sheets.MOST_ITEMS)
        weapons = [_weapon(row, each, adds=role is Role.PROTAGONIST) for row, each in rows]
        armor = tuple(form.choices("armor", "Armor against", _GROUPS, was.armor))
    return replace(
        sheet, set_max_hit_points=most, weapons=tuple(filter(None, weapons)), armor=armor
    )


def _weapon(row: Form, old: Weapon | None, *, adds: bool) -> Weapon | None:
    name = row.text("name", "Weapon name", old.name if old else "")
    group = row.choice("group", "Group", _GROUPS, old.group if old else None, compact=True)
    label = "Single Shot damage" if group.is_gun else "Added to Strength" if adds else "Damage"
    bases = [row.number("damage", label, BASES, old.damage if old else 1)]
    if group.is_gun:
        bases.append(row.number("burst", "Burst Fire damage", BASES, old.burst if old else 0))
        bases.append(row.number("auto", "Full Auto damage", BASES, old.auto if old else 0))
        row.hint("Give the first of its three numbers, or 0 for a mode that it lacks.")
    return row.attempt(lambda: Weapon(name, group, *bases))


def _most(form: Form, usual: int, old: int | None) -> int | None:
    if form.toggle("maximum", "Set their hit points", old is not None):
        return form.number("hit-points", "Most hit points", sheets.HIT_POINTS, old or usual or 1)
    form.hint(f"By the rules, they have {usual or 'no'} hit points.")
    return None


def _player(form: Form, old: Sheet) -> Sheet:
    with form.section("Abilities"):
        form.hint("Each ability is from 1 to 5, or up to 8 with augs.")
        abilities = {
            name: form.number(name, name, sheets.ABILITY_SCORES, old.abilities[name])
            for name in ABILITIES
        }
    with form.fold("skills", "Skills"):
        skills = {
            name: form.number(name, name, BONUSES, old.skills.get(name, 0)) for name in SKILLS
        }
    with form.fold("items", "Gear and augs"):
        form.hint("An item is picked for you on tricks that use its skill.")
        gear, augs = _items(form, "gear", old.gear), _items(form, "aug", old.augs)
    return Sheet(
        abilities=Scores(abilities),
        skills=Scores({name: bonus for name, bonus in skills.items() if bonus}),
        favored=form.choice("favored", "Favored skill", _SKILLS, old.favored, compact=True),
        gear=gear,
        augs=augs,
        luck=form.number("luck", "Luck", sheets.LUCK_POINTS, old.luck),
    )


def _items(form: Form, noun: str, existing: tuple[Item, ...]) -> tuple[Item, ...]:
    return tuple(
        Item(
            row.text("name", f"{noun.capitalize()} name", old.name if old else ""),
            row.number("bonus", "Bonus", BONUSES, old.bonus if old else 1),
            row.choice("skill", "Helps with", _SKILLS, old.skill if old else "", compact=True),
        )
        for row, old in form.rows(noun, existing, noun, sheets.MOST_ITEMS)
    )


def _other(form: Form, old: Sheet | None) -> Sheet:
    was_device = old is not None and old.threat is None
    device = form.choice("device", "Kind", {False: "NPC", True: "Device"}, was_device)
    form.hint(TERMS["Device" if device else "NPC"])
    if old is None or device != was_device:
        old = _NEW_DEVICE if device else _NEW_NPC
    threat = old.threat and form.number("threat", "Threat", sheets.THREATS, old.threat)
    fields = form.within(device)
    traits = {
        trait: fields.choice(trait, trait, _TRAIT_LEVELS, old.traits.get(trait), compact=True)
        for trait in TRAITS
    }
    return Sheet(threat=threat, traits=Scores({t: level for t, level in traits.items() if level}))
