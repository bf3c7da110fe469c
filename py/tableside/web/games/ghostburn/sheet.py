"""A Ghostburn sheet to read: at a glance, and in full."""

from fractions import Fraction

from tableside.games.ghostburn.characters import Character, Mark
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.sheets import Item, Sheet
from tableside.games.ghostburn.weapons import Weapon
from tableside.table.model.words import listed, signed
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import Tone, bar, scores, tag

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


def in_full(character: Character) -> Node:
    sheet = character.scores
    marks = character.marks.items() if character.max_hit_points else ()
    return [
        _hit_point_bar(character),
        _player(character, sheet) if character.is_protagonist else _other(sheet),
        scores("Weapons", ((each.name, _weapon(character, each)) for each in sheet.weapons)),
        scores("Armor", [("Rated against", listed(sheet.armor))] if sheet.armor else []),
        scores("Marks", ((mark, f"at {at}") for mark, at in marks)),
    ]


def _player(character: Character, sheet: Sheet) -> Node:
    favored = [("Favored skill", sheet.favored)] if sheet.favored else []
    return [
        scores("Abilities", sheet.abilities.items()),
        scores("Skills", ((skill, signed(bonus)) for skill, bonus in sheet.skills.items())),
        scores("Gear", map(_item, sheet.gear)),
        scores("Augs", map(_item, sheet.augs)),
        scores("Luck", [("Left", f"{character.luck} of {sheet.luck}"), *favored]),
    ]


def _other(sheet: Sheet) -> Node:
    threat = [("Threat", signed(sheet.threat))] if sheet.threat else []
    return scores("Scores", [*threat, *((t, Level(n).label) for t, n in sheet.traits.items())])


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
