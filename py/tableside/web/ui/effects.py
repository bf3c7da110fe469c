"""An effect in words, and the fields that describe one."""

from collections.abc import Collection

from tableside.table.model.effects import DURATIONS, HARMS, SHIFTS, Effect
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.words import counted, signed
from tableside.table.play.game import AnyGame
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.game_table import EffectWords


def particulars(effect: Effect, words: EffectWords) -> str:
    """All but its name."""
    to = effect.condition and f" to {effect.condition}"
    end = "a rest" if effect.until_rest else "it is ended"
    parts = (
        counted(effect.rounds, words.period) if effect.rounds else f"until {end}",
        effect.harm and f"{effect.harm} {words.harm.lower()}{to} each {words.period}",
        effect.modifier and f"{signed(effect.modifier)} when they act",
        effect.to_attacks and f"{signed(effect.to_attacks)} when attacked",
        effect.secret and "secret",
    )
    return ", ".join(part for part in parts if isinstance(part, str))


def effect_fields(
    form: Form, words: EffectWords, old: Effect | None, names: Collection[str] = ()
) -> Effect:
    name = form.text("effect", "Name of the effect", old.name if old else "", suggestions=names)
    old, each = old or Effect(name), f"each {words.period}"
    lasts = f"{words.period.capitalize()}s that it lasts"
    rounds = form.optional_number("rounds", lasts, DURATIONS, old.rounds, "–")
    until_rest = rounds is None and form.toggle("rest", "A rest ends it", old.until_rest)
    harm = form.number("harm", f"{words.harm} {each}", HARMS, old.harm) if words.harm else 0
    condition = ""
    if harm and words.condition:
        condition = form.text("fills", words.condition, old.condition, required=False)
    modifier, to_attacks = (
        form.number(key, label, SHIFTS, was) if label else 0
        for key, label, was in (
            ("modifier", words.modifier, old.modifier),
            ("attacked", words.to_attacks, old.to_attacks),
        )
    )
    return Effect(name, rounds, harm, condition, modifier, to_attacks, until_rest=until_rest)


def ask_about_harm(form: Form, game: AnyGame, encounter: AnyEncounter, words: EffectWords) -> bool:
    """Whether the rest of their harm lands, as effects end with a fight or a scene.

    It asks nothing if none would do any. It refuses if the scene cannot end yet.
    """
    owed = [
        f"{encounter[who].name}: {effect.harm} more {words.harm.lower()} from {effect.name}"
        for who, effects in game.ending().harm_to_come(encounter).items()
        for effect in effects
    ]
    if not owed:
        return False
    form.add(h.ul(aria_label="Harm still to come")[[h.li[line] for line in owed]])
    return form.choice("harm-lands", "The harm still to come", {False: "Is spared", True: "Lands"})
