"""A character's sheet: the form, and the sheet to read."""

from fractions import Fraction

from tableside.games.own.characters import (
    ARMORS,
    DAMAGE_BONUSES,
    DAMAGE_DICE,
    MOST_ATTACKS,
    Attack,
    Character,
    Sheet,
)
from tableside.games.own.description.kinds import are_unlike
from tableside.games.own.description.rules import MAXIMUMS, USUAL_SIZES, Rules, ScoreList
from tableside.table.model.scores import MOST_SCORES, Scores
from tableside.table.model.words import labelled, numeral
from tableside.web.ui import html as h
from tableside.web.ui import widgets
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.sheets import SheetParts


def shown(scores: ScoreList, score: int) -> str:
    return f"d{score}" if scores.are_dice else numeral(score)


def summary(rules: Rules, character: Character) -> Node:
    if character.sheet is None:
        looks = character.out or character.looks
        return looks and h.p(".hint")[looks]
    parts = _parts(rules, character, character.sheet).values()
    return [h.p(".hint")[" · ".join(labelled(*each) for each in part)] for part in parts if part]


def in_full(rules: Rules, character: Character) -> SheetParts:
    *lists, (_, state), (_, attacks) = _parts(rules, character, character.sheet or Sheet()).items()
    scores: dict[str, list[tuple[str, str]]] = {}
    for (_, title), part in lists:
        scores.setdefault(title, []).extend(part)
    tracks = [
        [
            widgets.bar([(Fraction(character.left(track), character.most(track) or 1), "good")]),
            h.p(".hint")[labelled(*words)],
        ]
        for track, words in zip(rules.tracks, state, strict=False)
    ]
    return SheetParts(tracks, scores, [labelled(*each) for each in state[len(tracks) :]], attacks)


def sheet_form(rules: Rules, form: Form, character: Character | None) -> Sheet:
    old = (character and character.sheet) or Sheet()
    scores, maximums = {}, {}
    for each in rules.lists:
        with form.section(each.name):
            for name in each.names:
                counts = old.score(rules, name)
                entered = _score(form.within("score"), each, name, counts)
                # One that is out of range stays as it is, until someone changes it.
                scores[name] = old.scores.get(name, counts) if entered == counts else entered
    armor, attacks = old.armor, old.attacks
    if rules.tracks:
        with form.section("What they can take"):
            for track in rules.tracks:
                most = old.most(track)
                maximums[track.name] = form.within("most").number(
                    track.name, track.name, MAXIMUMS, most
                )
            if rules.attacks:
                armor = form.number("armor", "Armor", ARMORS, armor)
    if rules.attacks:
        with form.section("Attacks"):
            rows = form.rows("attacks", attacks, "attack", MOST_ATTACKS)
            attacks = tuple(_attack(rules, row, attack) for row, attack in rows)
            if not are_unlike(attack.name for attack in attacks):
                (form.reject if form.is_valid else form.incomplete)("Two attacks share a name.")
                attacks = old.attacks
    return Sheet(_keeping(old.scores, scores), _keeping(old.maximums, maximums), armor, attacks)


def _parts(
    rules: Rules, character: Character, sheet: Sheet
) -> dict[tuple[int, str], list[tuple[str, str]]]:
    """By place and title, since a group may give two lists one name."""
    state = [(t.name, f"{character.level(t)} of {character.most(t)}") for t in rules.tracks]
    if rules.points and character.is_protagonist:
        state.append((rules.points.name, f"{character.points(rules)} of {rules.points.most}"))
    if rules.attacks and sheet.armor:
        state.append(("Armor", str(sheet.armor)))
    attacks = [(attack.name, attack.damage) for attack in sheet.attacks if rules.attacks]
    lists = (
        (each.name, [(name, shown(each, sheet.score(rules, name))) for name in each.names])
        for each in rules.lists
    )
    parts = (*lists, ("How they stand", state), ("Attacks", attacks))
    return {(at, title): part for at, (title, part) in enumerate(parts)}


def _score(form: Form, scores: ScoreList, name: str, old: int) -> int:
    if not scores.are_dice:
        return form.number(name, name, range(scores.lowest, scores.highest + 1), old)
    sizes = {size: f"d{size}" for size in sorted({*scores.values, old})}
    return form.choice(name, name, sizes, old, compact=True)


def _attack(rules: Rules, form: Form, attack: Attack | None) -> Attack:
    old = attack or Attack("New")
    name = form.text("name", "Attack name", attack.name if attack else "")
    kind, score = old.kind_in(rules) or rules.attacks[0], old.score
    if rules.attacks[1:]:
        kinds = {each.name: each.name for each in rules.attacks}
        kind = rules.kind(form.choice("kind", "Kind of roll", kinds, kind.name, compact=True))
    if names := [name for scores, _ in rules.taken(kind) for name in scores.names]:
        options = {"": "Their best"} | {name: name for name in names}
        score = form.within(kind.name).choice("score", "Rolled with", options, score, compact=True)
    sizes = {size: f"d{size}" for size in sorted({*USUAL_SIZES, old.size})}
    return Attack(
        name,
        form.number("dice", "Damage dice", DAMAGE_DICE, old.dice),
        form.choice("size", "Their size", sizes, old.size, compact=True),
        form.number("bonus", "Added to damage", DAMAGE_BONUSES, old.bonus),
        score,
        kind.name if rules.attacks[1:] else old.kind,
    )


def _keeping(old: Scores, new: dict[str, int]) -> Scores:
    """With those that the game has no use for now, as far as a sheet has room."""
    unused = [(name, score) for name, score in old.items() if name not in new]
    return Scores(new | dict(unused[: MOST_SCORES - len(new)]))
