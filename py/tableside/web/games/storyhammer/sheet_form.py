"""The form for a StoryHammer character sheet."""

from collections.abc import Mapping, Sequence

from tableside.games.storyhammer.model import sheets
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.ranges import Range
from tableside.games.storyhammer.model.sheets import (
    ABILITIES,
    AVERAGE_ABILITY,
    LOBES,
    Armor,
    Attack,
    Deck,
    Sheet,
    Trauma,
)
from tableside.table.model.scores import Scores
from tableside.web.games.storyhammer.sheet import EFFECT_WORDS
from tableside.web.ui import html as h
from tableside.web.ui.effects import effect_fields
from tableside.web.ui.fields import own_scores
from tableside.web.ui.forms import Form

DECKS = {
    Deck.DEALT: "Dealt by the app",
    Deck.REAL: "A real deck",
    Deck.OWN: "Keeps own cards and Perk Cards",
}
_RANGES: dict[Range | None, str] = {None: "Any", **{each: each.label for each in Range}}


def sheet_form(form: Form, character: Character | None) -> Sheet:
    old = (character and character.sheet) or Sheet()
    # The rare questions come last on the screen, though the steppers need their answers first.
    rare = form.aside()
    lacked = [name for name in ABILITIES if name not in old.abilities]
    lacking = rare.choices("lacks", "Cannot attempt", {n: n for n in ABILITIES}, lacked)
    own_abilities = _own(rare, "ability", old.abilities, ABILITIES, sheets.ABILITY_SCORES, 2)
    own_lobes = _own(rare, "lobe", old.lobes, LOBES, sheets.LOBE_SCORES, 1)
    with form.section("Abilities"):
        form.hint("Cards drawn. An average human has 2.")
        usual = {n: old.abilities.get(n, AVERAGE_ABILITY) for n in ABILITIES if n not in lacking}
        abilities = _scores(form.within("ability"), usual, sheets.ABILITY_SCORES, own_abilities)
    with form.section("Lobes"):
        usual = {name: old.lobe(name) for name in LOBES}
        lobes = _scores(form.within("lobe"), usual, sheets.LOBE_SCORES, own_lobes)
        _budget(form, lobes)
    with form.section("Body"):
        size = form.number("size", "Size", sheets.SIZES, old.size)
        summed = sheets.natural_max_vim(abilities)
        vim = form.optional_number("vim", "Max Vim", sheets.MAX_VIMS, old.set_max_vim, str(summed))
    with form.fold("attacks", "Attacks"):
        rows = form.rows("attacks", old.attacks, "attack", sheets.MOST_ATTACKS)
        attacks = tuple(_attack(row, attack, abilities, lobes) for row, attack in rows)
        names = {each.name: each.name for each in old.saved}
        kept = form.choices("saved", "Saved actions to keep", names, names) if names else []
        saved = tuple(each for each in old.saved if each.name in kept)
    with form.fold("defence", "Armor and vulnerabilities"):
        form.hint("Armor is the share of trauma taken. Unarmored, it is 10%, 75% and 90%.")
        rows_of_armor = form.rows("armor", old.armor, "armor", len(Trauma) + 1)
        armor = tuple(_armor(row, worn or Armor(Trauma.PHYSICAL)) for row, worn in rows_of_armor)
        form.hint("A vulnerability is named for a subtype of trauma, such as Blunt.")
        vulnerabilities = own_scores(
            form, "vulnerability", old.vulnerabilities, sheets.PERCENTAGES, 150, label="Percent"
        )
    with form.fold("deck", "Real cards"):
        deck = form.choice("deck", "Where their cards come from", DECKS, old.deck)
    is_unusual = bool(lacking or own_abilities or own_lobes)
    with form.fold("unusual", "Other abilities and lobes", unfolded=is_unusual):
        form.add(rare.nodes)
    return Sheet(abilities, lobes, size, vim, attacks, armor, vulnerabilities, deck, saved)


def _own(
    form: Form, noun: str, old: Scores, usual: Sequence[str], allowed: range, default: int
) -> Scores:
    others = {name: score for name, score in old.items() if name not in usual}
    return own_scores(form, noun, others, allowed, default, taken=usual)


def _scores(form: Form, usual: Mapping[str, int], allowed: range, own: Scores) -> Scores:
    entered = {name: form.number(name, name, allowed, score) for name, score in usual.items()}
    return Scores({**{name: score for name, score in entered.items() if score}, **own})


def _budget(form: Form, lobes: Scores) -> None:
    """It is only pointed out, since experience and monsters both go past it."""
    spent, budget = sum(lobes.values()), sheets.lobe_budget(lobes)
    words = f"{spent} of the {budget} points that a new character has."
    if spent > budget:
        words = f"{spent} points is {spent - budget} over a new character's {budget}."
    form.add(h.p(".hint", role="status")[h.b[words] if spent > budget else words])


def _attack(row: Form, attack: Attack | None, abilities: Scores, lobes: Scores) -> Attack:
    old = attack or Attack("New")
    # What the attack already names stays on offer, or saving would change it unasked.
    ability_names = {name: name for name in (*abilities, old.ability)}
    lobe_names = {name: name or "None" for name in ("", *LOBES, *lobes, old.lobe)}
    percents = sheets.PERCENTAGES
    return Attack(
        name=row.text("name", "Attack name", attack.name if attack else ""),
        ability=row.choice("ability", "Ability", ability_names, old.ability, compact=True),
        lobe=row.choice("lobe", "Lobe-of-ease", lobe_names, old.lobe, compact=True),
        speed=row.choice("speed", "Speed", sheets.SPEEDS, old.speed),
        difficulty=row.number("difficulty", "Target difficulty", sheets.TARGETS, old.difficulty),
        kind=row.choice("kind", "Kind of trauma", sheets.TRAUMA_KINDS, old.kind),
        subtype=row.text("subtype", "Subtype, such as Blunt", old.subtype, required=False),
        condition=row.text(
            "to", "Condition that it fills, if not Clot", old.condition, required=False
        ),
        percent=row.number("percent", "Trauma % on a success", percents, old.percent),
        one_short=row.optional_number("one", "Trauma % at 1 short", percents, old.one_short),
        two_short=row.optional_number("two", "Trauma % at 2 short", percents, old.two_short),
        trained=row.toggle("trained", "Has any training that it needs", old.trained),
        greatest_range=row.choice(
            "greatest", "Greatest range", _RANGES, old.greatest_range, compact=True
        ),
        least_range=row.choice("least", "Least range", _RANGES, old.least_range, compact=True),
        effect=effect_fields(row, EFFECT_WORDS, old.effect)
        if row.toggle("carries", "Carries an effect", bool(old.effect))
        else None,
    )


def _armor(row: Form, old: Armor) -> Armor:
    return Armor(
        row.choice("against", "Against", sheets.ARMOR_KINDS, old.against, compact=True),
        row.number("success", "% taken on a success", sheets.SHARES, old.success),
        row.number("one", "% taken at 1 short", sheets.SHARES, old.one_short),
        row.number("two", "% taken at 2 short", sheets.SHARES, old.two_short),
    )
