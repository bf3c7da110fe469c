"""Everyone's token, in two sides that face each other. A tap picks one, or makes it a target."""

from collections.abc import Sequence
from fractions import Fraction

from tableside.table.encounter import Character
from tableside.table.moves import Beyond, Move
from tableside.web.screens.card_table.attention import Attention
from tableside.web.screens.card_table.crowds import MOST_UNGROUPED, grouped, kind_of, paged
from tableside.web.ui import html as h
from tableside.web.ui.effects import in_brief
from tableside.web.ui.emblems import disc, initials
from tableside.web.ui.game_table import Token
from tableside.web.ui.html import Node
from tableside.web.ui.taps import Attributes


def side(attention: Attention, *, party: bool) -> Node:
    members = [each for each in attention.view.cast if each.is_protagonist == party]
    look, name = (".near-side", "The party") if party else (".far-side", "Everyone else")
    return tokens(attention, members, name, look, party)


def tokens(
    attention: Attention, members: Sequence[Character], name: str, look: str = "", at: int = 0
) -> Node:
    """`at` is the place in `Choice.pages` that they are paged by."""
    cast = attention.view.cast
    groups = grouped(members) if len(cast) > MOST_UNGROUPED else [[each] for each in members]
    back: Node = None
    for group in groups:
        if len(group) > 1 and group[0].id == attention.choice.group:
            groups = [[each] for each in group]
            closing = attention.setting(group="", pages=(0, 0, 0))
            back = h.li[h.button(".turner", closing)[h.b["Back"]]]
            break
    shown, turner = paged(attention, at, groups, MOST_UNGROUPED - bool(back))
    items = [
        h.li[_group(attention, each) if each[1:] else _token(attention, each[0])] for each in shown
    ]
    return bool(members) and h.ul(look + ".tokens", aria_label=name)[back, items, turner]


def spoken(character: Character, token: Token, target: str = "") -> list[str]:
    doing = f"{token.doing} on {target}" if target else token.doing
    threat = token.threat and f"{token.threat} about to land"
    hidden = "hidden" if character.hidden else ""
    effects = map(in_brief, character.effects)
    parts = (token.state, token.down, hidden, *effects, token.holds, doing, threat)
    return [words for words in parts if words]


def _token(attention: Attention, character: Character) -> Node:
    token, action = attention.table.token(character), attention.action
    target = attention.view.by_id.get(token.target)
    is_picked = any(character is each for each in attention.picked)
    words = [character.name, *spoken(character, token, target.name if target else "")]
    aimed: Move | None = None
    beyond: Beyond | None = None
    is_target = (
        bool(attention.aim)
        and not attention.is_moving
        and character.role is not attention.picked[0].role
    )
    if attention.aim and is_target:
        aimed = attention.page.moves.aimed(attention.aim, character)
        beyond = None if aimed else attention.page.moves.beyond(attention.aim, character)
        refusal = beyond.gist if beyond else "not a target"
        words.append(f"target, {aimed.note}".rstrip(", ") if aimed else refusal)
    looks = [
        is_picked and "picked",
        bool(action and character.id in action.plan.involved) and "lit",
        is_target and ("target" if aimed else "dimmed"),
        character.hidden and "concealed",
    ]
    badge = aimed.note if aimed else beyond.gist if beyond else token.threat
    danger = "" if badge else attention.table.danger(character)
    if danger:
        words.append(f"{danger} to be felled")
    inside = [
        disc(character, token.health, down=bool(token.down)),
        h.span(".name")[character.name],
        h.small[
            h.span[token.down or token.doing], target is not None and f"→{initials(target.name)}"
        ],
        badge and h.em(class_=not aimed and ("beyond" if beyond else "threat"))[badge],
        _effects(character),
        danger and h.em(".danger")[danger],
        token.held > 0 and h.i[token.held],
    ]
    if attention.aim and beyond:
        tap: Attributes | None = attention.aiming(attention.aim, character.id)
    elif is_target:
        tap = attention.page.making(aimed, ends=not attention.choice.guided) if aimed else None
    else:
        tap = attention.picking(_with_tap_on(attention, character)) | {
            "aria-pressed": str(is_picked).lower()
        }
    return _frame(attention, character, tap, looks, words, inside)


def _effects(character: Character) -> Node:
    """The latest, with what is left of it, or else with how many more there are."""
    if not character.effects:
        return None
    *others, latest = character.effects
    count = f"+{len(others)}" if others else latest.rounds
    return h.span(class_=["effect", latest.secret and "secret"])[h.span[latest.name], count]


def _with_tap_on(attention: Attention, character: Character) -> Sequence[str]:
    """Who is picked after a tap on someone who is not a target."""
    picked = [each.id for each in attention.picked]
    if attention.choice.guided:
        return [character.id]
    if character.id in picked:
        return [who for who in picked if who != character.id]
    gathering = attention.picked and all(
        map(attention.page.moves.gathers, (character, *attention.picked))
    )
    return [*picked, character.id] if gathering else [character.id]


def _group(attention: Attention, members: Sequence[Character]) -> Node:
    first, faces = members[0], [attention.table.token(each) for each in members]
    standing = sum(not token.down for token in faces)
    health = [token.health for token in faces if token.health is not None]
    ids, action = {each.id for each in members}, attention.action
    looks = [
        "several",
        any(each.id in ids for each in attention.picked) and "picked",
        bool(action and ids.intersection(action.plan.involved)) and "lit",
    ]
    average = Fraction(sum(map(float, health)) / len(health)) if health else None
    inside = [
        disc(first, average, down=not standing, name=kind_of(first)),
        h.span(".name")[kind_of(first)],
        h.small[h.span[f"{standing} of {len(members)}"]],
    ]
    words = [kind_of(first), f"{standing} of {len(members)} standing"]
    opening = attention.setting(group=first.id, pages=(0, 0, 0))
    return _frame(attention, first, opening, looks, words, inside)


def _frame(
    attention: Attention,
    character: Character,
    tap: Attributes | None,
    looks: Sequence[str | bool],
    words: Sequence[str],
    inside: Node,
) -> Node:
    """Its face is a picture of its spoken name, and no label, so it lies outside the button."""
    named = {"class": ["token", *looks], "id": f"token-{character.id}"}
    name, face = ", ".join(words), h.div(".face", aria_hidden="true")[inside]
    if attention.page.is_watching:
        return [h.div(named, role="img", aria_label=name), face]
    return [h.button(named, tap or {"aria-disabled": "true"}, aria_label=name), face]
