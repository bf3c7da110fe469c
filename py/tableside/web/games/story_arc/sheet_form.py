"""A Story Arc character sheet: the form, and the sheet to read."""

from tableside.games.story_arc.characters import Character, Sheet
from tableside.games.story_arc.pools import ATTRIBUTES, SKILLS, STARTING_ATTRIBUTE, STARTING_SKILL
from tableside.table.model.words import labelled
from tableside.web.ui import html as h
from tableside.web.ui.fields import own_scores
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.sheets import SheetParts


def summary(character: Character) -> Node:
    sheet = character.sheet or Sheet()
    return [
        h.p(".hint")[" · ".join(labelled(name, score) for name, score in scores.items())]
        for scores in (sheet.attributes, sheet.skills)
        if scores
    ]


def in_full(character: Character) -> SheetParts:
    sheet = character.sheet or Sheet()
    return SheetParts(
        scores={"Attributes": sheet.attributes.items(), "Skills": sheet.skills.items()}
    )


def sheet_form(form: Form, character: Character | None) -> Sheet:
    old = (character and character.sheet) or Sheet()
    with form.section("Attributes"):
        form.hint("An Attribute, such as Strength, is how many dice they roll.")
        attributes = own_scores(form, "attribute", old.attributes, ATTRIBUTES, STARTING_ATTRIBUTE)
    with form.section("Skills"):
        form.hint("A die scores at or under a Skill, such as Jumping.")
        skills = own_scores(form, "skill", old.skills, SKILLS, STARTING_SKILL)
    return Sheet(attributes, skills)
