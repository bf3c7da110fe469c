"""A Ghostburn sheet to read: at a glance, and in full."""

from collections.abc import Collection
from fractions import Fraction

from tableside.games.ghostburn.characters import Character, Mark
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.sheets import Item, Sheet
from tableside.games.ghostburn.weapons import Weapon
from tableside.table.model.words import listed, signed
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.sheets import SheetParts
from tableside.web.ui.widgets import Tone, bar, tag

_TONES: dict[Mark | None, Tone] = {
    None: "good",
    Mark.WOUNDED: "near",
    Mark.HURT: "near",
    Mark.SEVERELY_WOUNDED: "far",
}


def _hit_point_bar(character: Character) -> Node:
    if character.sheet is None:
        looks = "" if character.mark else character.looks.lower()
        return looks and h.p(".hint")[f"Looks {looks}"]
    left, most = character.hit_points, character.max_hit_points
    return (
        bool(most)
        and h.div(".hit-points")[
            bar([(Fraction(left, most), _TONES.get(character.mark, "bad"))]),
            h.p(".hint")[f"{left} of {most} hit points"],
        ]
    )


def _mark_tag(character: Character) -> Node:
    return character.mark and tag(character.mark, _TONES.get(character.mark, "bad"))


def summary(character: Character) -> Node:
    lines = _lines(character, character.sheet) if character.sheet else []
    return [
        _mark_tag(character),
        _hit_point_bar(character),
        [
            h.p(".hint")[" · ".join(each.replace(" ", "\N{NBSP}") for each in line)]
            for line in lines
            if line
        ],
    ]


def in_full(character: Character) -> SheetParts:
    sheet = character.scores
    marks = character.marks.items() if character.max_hit_points else ()
    entries = [(each.name, _weapon(character, each)) for each in sheet.weapons]
    entries += [("Armor", f"Rated against {listed(sheet.armor)}")] * bool(sheet.armor)
    entries += [("Marks", ", ".join(f"{mark} at {at}" for mark, at in marks))] * bool(marks)
    scores: dict[str, Collection[tuple[str, object]]]
    if character.is_protagonist:
        skills = [(skill, signed(bonus)) for skill, bonus in sheet.skills.items()]
        scores = {"Abilities": sheet.abilities.items(), "Skills": skills}
        traits = _lines(character, sheet)[-1]
        entries += map(_item, (*sheet.gear, *sheet.augs))
    else:
        scores = {"Threat": [("Threat", signed(sheet.threat))] if sheet.threat else []}
        traits = [f"{trait} {Level(number).label}" for trait, number in sheet.traits.items()]
    return SheetParts([_hit_point_bar(character), _mark_tag(character)], scores, traits, entries)


def _weapon(character: Character, weapon: Weapon) -> str:
    blows = {strike: character.blow(strike, weapon.name) for strike in weapon.strikes}
    return ", ".join([weapon.group, *(f"{strike} {blow}" for strike, blow in blows.items())])


def _item(item: Item) -> tuple[str, str]:
    return item.name, f"{signed(item.bonus)} to {item.skill}" if item.skill else signed(item.bonus)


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
