"""A No Dice character sheet as a form."""

from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.sheets import MOST_ABILITIES, ORDINARY, SCORES, STATS, Ability, Sheet
from tableside.table.model.scores import Scores
from tableside.web.ui.forms import Form

STAT_OPTIONS = {stat: stat for stat in STATS}


def sheet_form(form: Form, character: Character | None) -> Sheet:
    old = character.sheet if character and character.sheet else Sheet()
    with form.section("Stats"):
        form.hint("An ordinary human has 1. Strength, Agility and Fitness add up to hit points.")
        marks = form.within("stat")
        stats = {stat: marks.number(stat, stat, SCORES, old.stats[stat]) for stat in STATS}
    with form.section("Abilities"):
        form.hint("Each Ability has its own pool, and a Stat that influences it.")
        rows = form.rows("abilities", old.abilities, "ability", MOST_ABILITIES)
        abilities = tuple(_ability(row, ability) for row, ability in rows)
    return Sheet(Scores(stats), abilities, old.saved)


def _ability(row: Form, old: Ability | None) -> Ability:
    return Ability(
        row.text("name", "Ability name", old.name if old else ""),
        row.number("score", "Score", SCORES, old.score if old else ORDINARY),
        row.choice("stat", "Influenced by", STAT_OPTIONS, old.stat if old else None, compact=True),
    )
