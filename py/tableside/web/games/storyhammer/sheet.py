"""A StoryHammer character sheet to read: at a glance, and in full."""

from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.sheets import ARMOR_KINDS, Attack, SavedAction
from tableside.table.model.words import labelled, signed
from tableside.web.games.storyhammer.cards import face
from tableside.web.games.storyhammer.vim import state_tag, vim_bar
from tableside.web.ui import html as h
from tableside.web.ui import widgets
from tableside.web.ui.effects import particulars
from tableside.web.ui.game_table import EffectWords
from tableside.web.ui.html import Node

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
    ]


def in_full(character: Character) -> Node:
    sheet, scores = character.scores, widgets.scores
    points = {"Experience": character.experience, "Flashback Points": character.flashbacks}
    armor = (
        (ARMOR_KINDS[worn.against], f"takes {worn.success}%, {worn.one_short}%, {worn.two_short}%")
        for worn in sheet.armor
    )
    return [
        vim_bar(character),
        bool(character.perks)
        and [h.h3["Perk Cards"], h.div(".entered")[map(face, character.perks)]],
        scores("Abilities", sheet.abilities.items()),
        scores("Lobes", sheet.lobes.items()),
        scores("Body", [("Size", signed(sheet.size))] if sheet.size else []),
        scores("Points", [(name, held) for name, held in points.items() if held]),
        scores("Attacks", ((each.name, _attack(each)) for each in sheet.attacks)),
        scores("Saved actions", ((each.name, _action(each)) for each in sheet.saved)),
        scores("Armor, on a success and 1 and 2 short", armor),
        scores("Vulnerabilities", ((name, f"{n}%") for name, n in sheet.vulnerabilities.items())),
    ]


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
