"""A StoryHammer character sheet to read: at a glance, and in full."""

from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.sheets import Armor, Attack, SavedAction
from tableside.table.model.words import labelled, signed
from tableside.web.games.storyhammer.cards import face
from tableside.web.games.storyhammer.vim import state_tag, vim_bar
from tableside.web.ui import html as h
from tableside.web.ui.effects import particulars
from tableside.web.ui.game_table import EffectWords
from tableside.web.ui.html import Node
from tableside.web.ui.sheets import SheetParts

EFFECT_WORDS = EffectWords(
    harm="Trauma",
    modifier="Added to their difficulties",
    to_attacks="Added to the difficulty of attacking them",
    condition="Condition that its trauma fills, if not Clot",
)


def summary(character: Character) -> Node:
    sheet = character.sheet
    if sheet is None:
        return [state_tag(character), vim_bar(character)]
    scores = [labelled(*score) for score in (*sheet.abilities.items(), *sheet.lobes.items())]
    size = [labelled("Size", signed(sheet.size))] if sheet.size else []
    attacks = ", ".join(attack.name for attack in sheet.attacks)
    return [
        state_tag(character),
        vim_bar(character),
        h.p(".hint")[" · ".join(scores + size)],
        attacks and h.p(".hint")[f"Attacks: {attacks}"],
        bool(character.experience or character.flashbacks) and h.p(".hint")[_points(character)],
        character.asks is not None and h.p[h.b[f"Asks for {character.asks}."]],
    ]


def in_full(character: Character) -> SheetParts:
    sheet = character.scores
    abilities = sorted(sheet.abilities.items(), key=lambda each: -each[1])
    traits = [
        *(labelled(*lobe) for lobe in sheet.lobes.items()),
        labelled("Size", signed(sheet.size)) * bool(sheet.size),
        *(f"Takes {percent}% from {name}" for name, percent in sheet.vulnerabilities.items()),
        _points(character),
    ]
    entries = [
        *((each.name, _attack(each)) for each in sheet.attacks),
        *((each.name, _action(each)) for each in sheet.saved),
        *((f"{worn.against or 'All-round'} armor", _shares(worn)) for worn in sheet.armor),
    ]
    cards = h.div(".entered")[map(face, character.perks), h.p(".hint")["Perk Cards"]]
    return SheetParts(
        vim_bar(character),
        {"Abilities": abilities},
        filter(None, traits),
        entries,
        bool(character.perks) and cards,
    )


def _shares(worn: Armor) -> str:
    return (
        f"Takes {worn.success}% on a success, {worn.one_short}% at 1 short, {worn.two_short}% at 2"
    )


def _points(lead: Character) -> str:
    """Such as "Experience 12 (+5) · Flashback Points 1", with what this scene has paid."""
    kinds = (
        ("Experience", lead.experience, lead.earned.experience),
        ("Flashback Points", lead.flashbacks, lead.earned.flashbacks),
    )
    return " · ".join(
        labelled(name, held) + f" ({signed(new)})" * bool(new) for name, held, new in kinds if held
    )


def _action(action: Attack | SavedAction) -> str:
    scores = " and ".join(filter(None, (action.ability, action.lobe)))
    return f"{scores}, {action.speed.label.lower()}, difficulty {action.difficulty}"


def _attack(attack: Attack) -> str:
    kind = " ".join(filter(None, (attack.kind, attack.subtype)))
    to = attack.condition and f", to {attack.condition}"
    ranges = (("At least", attack.least_range), ("Up to", attack.greatest_range))
    parts = [_action(attack), f"{attack.percent}% {kind} trauma{to}"]
    parts += [f"{bound} {each} range" for bound, each in ranges if each]
    if effect := attack.effect:
        parts.append(f"{effect.name}: {particulars(effect, EFFECT_WORDS)}")
    return ". ".join(parts)
