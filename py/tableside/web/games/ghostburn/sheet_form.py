"""A Ghostburn sheet: the form, and the short version for the cast list."""

from dataclasses import replace

from tableside.games.ghostburn import sheets
from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.sheets import ABILITIES, BONUSES, SKILLS, TRAITS, Item, Sheet
from tableside.table.encounter import Role
from tableside.table.scores import Scores
from tableside.table.words import signed
from tableside.web.games.ghostburn.glossary import TERMS
from tableside.web.games.ghostburn.hit_points import hit_point_bar, mark_tag
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node

_SKILLS = {"": "None"} | {skill: skill for skill in sorted(SKILLS)}
_TRAIT_LEVELS = {0: "None"} | {level.value: level.label for level in Level}
_NEW_NPC = Sheet(threat=5, traits=Scores(Wits=14, Fort=14))
_NEW_DEVICE = Sheet(traits=Scores(Security=14))


def summary(character: Character) -> Node:
    lines = _lines(character, character.sheet) if character.sheet else []
    return [
        mark_tag(character),
        hit_point_bar(character),
        [
            h.p(".hint")[" · ".join(each.replace(" ", "\N{NBSP}") for each in line)]
            for line in lines
            if line
        ],
    ]


def sheet_form(form: Form, character: Character | None) -> Sheet:
    role = Role(form.value("role", character.role if character else Role.PROTAGONIST))
    old = character.sheet if character else None
    form = form.about(old)
    if role is Role.PROTAGONIST:
        sheet = _player(form, old or Sheet())
    else:
        sheet = _other(form, None if character and character.is_protagonist else old)
    usual = Character(id="new", name="New", role=role, sheet=sheet).max_hit_points
    most = _most(form, usual, old.set_max_hit_points if old else None)
    return replace(sheet, set_max_hit_points=most)


def _most(form: Form, usual: int, old: int | None) -> int | None:
    if form.toggle("maximum", "Set their hit points", old is not None):
        return form.number("hit-points", "Most hit points", sheets.HIT_POINTS, old or usual or 1)
    form.hint(f"By the rules, they have {usual or 'no'} hit points.")
    return None


def _lines(character: Character, sheet: Sheet) -> list[list[str]]:
    if not character.is_protagonist:
        traits = [f"{trait} {Level(number).label}" for trait, number in sheet.traits.items()]
        return [[f"Threat {signed(sheet.threat)}" if sheet.threat else "Device", *traits]]
    favored = [f"Favors {sheet.favored}"] if sheet.favored else []
    return [
        [f"{ability} {score}" for ability, score in sheet.abilities.items()],
        [f"{skill} {signed(bonus)}" for skill, bonus in sheet.skills.items()],
        [f"{item.name} {signed(item.bonus)}" for item in (*sheet.gear, *sheet.augs)],
        [f"Luck {character.luck} of {sheet.luck}", *favored],
    ]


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
