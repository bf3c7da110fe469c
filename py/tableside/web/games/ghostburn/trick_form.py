"""The fields of a trick itself: what is rolled, and where its DL comes from."""

from dataclasses import replace

from tableside.games.ghostburn.levels import Level, Mode
from tableside.games.ghostburn.plans import ability_for, usual_trick
from tableside.games.ghostburn.sheets import SKILLS, TRAITS, Sheet
from tableside.games.ghostburn.tricks import COSTS, PHYSICAL_ABILITIES, Basis, Trick
from tableside.table.model.words import signed
from tableside.web.games.ghostburn.glossary import TERMS
from tableside.web.ui.forms import Form

LEVEL_CHIPS = {level: level.label for level in Level}
_BASES = {basis: basis.value for basis in Basis} | {Basis.TRAIT: "Target's trait"}


def roll_fields(form: Form, sheet: Sheet, old: Trick | None) -> Trick:
    """What every player's trick needs. It is named for its skill until `detail_fields` is read."""
    start = old or usual_trick(sheet)
    by_bonus = sorted(SKILLS, key=lambda name: (-sheet.skills.get(name, 0), name))
    skills = {name: f"{name} {signed(sheet.skills.get(name, 0))}" for name in by_bonus}
    skill = form.choice("skill", "Skill", skills | {"": "None"}, start.skill)
    abilities = {name: f"{name} {score}" for name, score in sheet.abilities.items()}
    usual = start.ability if skill == start.skill else ability_for(sheet, skill)
    ability = form.about(skill).choice("ability", "Ability", abilities, usual)
    basis = form.choice("basis", "Difficulty", _BASES, old and old.basis)
    form.hint(TERMS[basis])
    level, trait = None, ""
    if basis is Basis.STATIC:
        level = form.choice("static", "Its DL", LEVEL_CHIPS, (old and old.level) or Level.MODERATE)
    elif basis is Basis.TRAIT:
        trait = form.choice("trait", "Trait", {name: name for name in TRAITS}, old and old.trait)
        form.hint(TERMS[trait])
    return Trick(skill or ability, ability, skill, basis, level, trait)


def detail_fields(form: Form, core: Trick, old: Trick | None, *, npc: bool) -> Trick:
    """What most tricks can leave as it is."""
    named = old and old.name not in (old.skill, old.ability)
    name = form.text("name", "Trick name", old.name if old and named else "", required=False)
    mode = form.choice("mode", "Kind of roll", {m: m.value for m in Mode}, old and old.mode)
    if mode is not Mode.NORMAL:
        form.hint(TERMS[mode])
    cost = form.number("cost", "Action points", COSTS, old.cost if old else 1)
    usual = old.physical if old and old.ability == core.ability else None
    physical = not npc and form.within(core.ability).toggle(
        "physical",
        "Physical, so wounds make it harder",
        core.ability in PHYSICAL_ABILITIES if usual is None else usual,
    )
    trick = replace(core, name=name or core.name, mode=mode, physical=physical, cost=cost)
    if old and old.strike:
        full_fade = form.toggle("fade", "A Fade deals the middle number", old.full_fade)
        return replace(trick, strike=old.strike, full_fade=full_fade)
    return replace(trick, rescue=old.rescue) if old else trick
