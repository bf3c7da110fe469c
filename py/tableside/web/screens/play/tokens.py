"""Everyone's token, in two sides that face each other. A tap picks one, or makes it a target."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tableside.table.model.emblems import Emblem
from tableside.table.model.encounter import Character
from tableside.web.screens.play.attention import Attention
from tableside.web.screens.play.crowds import MOST_UNGROUPED, grouped, kind_of, turned
from tableside.web.ui import html as h
from tableside.web.ui.emblems import disc, picture, under_disc
from tableside.web.ui.game_table import Token
from tableside.web.ui.html import Node
from tableside.web.ui.lettering import gist, in_two, shortened
from tableside.web.ui.taps import Attributes

# In px. These go with the sizes in tokens.css.
NAME_TYPE = 10.5
CAPTION_ROOM = 54
_CAPTION_TYPE = 9.5
_NAME_ROOM = 66
_EFFECT_TYPE, _EFFECT_ROOM = 9, 39


class Piece(NamedTuple):
    """One character's token, or a group's, or a button that lies among them."""

    node: Node
    name: tuple[str, ...] = ()
    """The lines under its disc."""
    who: Sequence[str] = ()
    target: str = ""


def side(attention: Attention, *, party: bool) -> Node:
    members = [each for each in attention.view.cast if each.is_protagonist == party]
    look, name = (".near-side", "The party") if party else (".far-side", "Everyone else")
    items = [h.li[piece.node] for piece in pieces(attention, members, party)]
    return bool(members) and h.ul(look + ".tokens", aria_label=name)[items]


def pieces(attention: Attention, members: Sequence[Character], at: int = 0) -> list[Piece]:
    """`at` is the place in `Choice.pages` that they are paged by."""
    cast = attention.view.cast
    groups = grouped(members) if len(cast) > MOST_UNGROUPED else [[each] for each in members]
    back: list[Piece] = []
    for group in groups:
        if len(group) > 1 and group[0].id == attention.choice.group:
            groups = [[each] for each in group]
            closing = attention.setting(group="", pages=(0, 0, 0))
            back = [Piece(h.button(".turner", closing)[h.b["Back"]])]
            break
    shown, turner = turned(attention, at, groups, MOST_UNGROUPED - len(back))
    items = [_group(attention, each) if each[1:] else _token(attention, each[0]) for each in shown]
    return [*back, *items, *[Piece(turner)] * bool(turner)]


def spoken(character: Character, token: Token, target: str = "") -> list[str]:
    doing = f"{token.doing} on {target}" if target else token.doing
    threat = token.threat and f"{token.threat} about to land"
    hidden = "hidden" if character.hidden else ""
    effects = (effect.in_brief for effect in character.effects)
    parts = (token.state, token.down, token.doom, hidden, *effects, token.holds, doing, threat)
    return [words for words in parts if words]


class _Targeting(NamedTuple):
    """What the chosen move makes of someone on the other side."""

    look: str
    badge: Node
    words: str
    tap: Attributes | None
    stakes: str = ""
    """The second line of the odds. It goes under their name, where it hides no face."""


def _token(attention: Attention, character: Character) -> Piece:
    token, action = attention.table.token(character), attention.action
    target = None if token.down else attention.view.by_id.get(token.target)
    is_picked = any(character is each for each in attention.picked)
    targeting = _targeting(attention, character)
    peril = token.threat or token.doom
    badge = (targeting and targeting.badge) or (peril and h.em(".threat")[peril])
    danger = "" if badge else attention.table.danger(character)
    looks = [
        is_picked and "picked",
        bool(action and character.id in action.plan.involved) and "lit",
        targeting.look if targeting else "",
        character.hidden and "concealed",
    ]
    words = [
        character.name,
        *spoken(character, token, target.name if target else ""),
        *([targeting.words] if targeting else []),
        *([f"{danger} to be felled"] if danger else []),
    ]
    name = _name(character.emblem, character.name)
    look = "down" if token.down else "aimed" * bool(target)
    inside = [
        disc(character, token.health, down=bool(token.down)),
        _caption(name, targeting.stakes)
        if targeting and targeting.stakes
        else _caption(name, token.down or token.doing, look),
        # A map has arrows for this.
        target and not attention.view.zones and h.span(".quarry")[disc(target, None)],
        badge,
        _effects(character),
        danger and h.em(".danger")[danger],
        token.held > 0 and h.i[token.held],
    ]
    if targeting:
        tap = targeting.tap
    else:
        pressed = {"aria-pressed": str(is_picked).lower()}
        tap = attention.picking(_with_tap_on(attention, character)) | pressed
    node = _frame(attention, character, tap, looks, words, inside)
    return Piece(node, name, [character.id], target.id if target else "")


def _targeting(attention: Attention, character: Character) -> _Targeting | None:
    page, aim = attention.page, attention.aim
    if not aim or attention.is_moving or character.role is attention.picked[0].role:
        return None
    if aimed := page.moves.aimed(aim, character):
        tap = page.making(aimed, ends=not attention.choice.guided)
        words = f"target, {aimed.note}".rstrip(", ")
        odds, _, stakes = aimed.note.partition("\n")
        return _Targeting("target", odds and h.em[odds], words, tap, stakes)
    if beyond := page.moves.beyond(aim, character):
        asking = attention.aiming(aim, character.id)
        return _Targeting("dimmed", h.em(".beyond")[beyond.gist], beyond.gist, asking)
    return _Targeting("dimmed", None, "not a target", None)


@lru_cache(maxsize=256)
def _name(emblem: Emblem | None, name: str) -> tuple[str, ...]:
    return in_two(shortened(under_disc(emblem, name)), NAME_TYPE, _NAME_ROOM)


@lru_cache(maxsize=256)
def _caption(name: tuple[str, ...], doing: str, look: str = "") -> Node:
    """Where the map is short of room, it leaves out the words that have a `look`."""
    words = doing and (gist(doing, _CAPTION_TYPE, CAPTION_ROOM) or ("Down", "Acts")[look != "down"])
    return h.span(".name")["\n".join(name)], h.small(class_=look or None)[words]


def _effects(character: Character) -> Node:
    """The latest, with what is left of it, or else with how many more there are."""
    if not character.effects:
        return None
    *others, latest = character.effects
    count = f"+{len(others)}" if others else latest.rounds
    name = gist(latest.name, _EFFECT_TYPE, _EFFECT_ROOM) or picture("whirlwind")
    return h.span(class_=["effect", latest.secret and "secret"])[h.span[name], count]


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


def _group(attention: Attention, members: Sequence[Character]) -> Piece:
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
    name = _name(first.emblem, kind_of(first))
    inside = [
        disc(first, average, down=not standing, name=kind_of(first)),
        _caption(name, f"{standing} of {len(members)}"),
    ]
    words = [kind_of(first), f"{standing} of {len(members)} standing"]
    opening = attention.setting(group=first.id, pages=(0, 0, 0))
    return Piece(_frame(attention, first, opening, looks, words, inside), name, list(ids))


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
