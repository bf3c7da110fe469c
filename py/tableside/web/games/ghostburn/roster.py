"""The cast as it stands in play: hit points, Luck, action points and what each can do."""

from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.harm import state
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.tricks import ACTION_POINTS
from tableside.games.ghostburn.turns import SpendPoints
from tableside.web.games.ghostburn.hit_points import hit_point_bar, mark_tag, may_harm
from tableside.web.screens.cast import name_line
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons, tag

MOST_SHORTCUTS = 6


def roster(page: Page[Scene]) -> Node:
    def place(character: Character) -> tuple[bool, ...]:
        waiting = page.view.action_points(character.id) is None or not character.can_roll
        return not page.actor.plays(character.id), waiting, not character.is_protagonist

    return page.roster(sorted(page.view.cast, key=place), lambda each: _row(page, each))


def _row(page: Page[Scene], character: Character) -> Node:
    who, name = character.id, character.name
    points = page.view.action_points(who) if character.can_roll else None
    return h.li(class_=["panel stack tight", character.role], id=f"row-{who}", aria_label=name)[
        h.div(".line")[
            name_line(character),
            character.is_device and tag("Device"),
            mark_tag(character),
            character.is_protagonist and _pips("Luck", character.luck, character.scores.luck),
            points is not None and _pips("Action points", points, ACTION_POINTS),
        ],
        h.div(".line.vitals")[_hit_points(page, character), _moves(page, character, points)],
    ]


def _moves(page: Page[Scene], character: Character, points: int | None) -> Node:
    who, name = character.id, character.name
    if not (page.actor.plays(who) and character.can_roll):
        return None
    spend = "Spend 1 action point"
    return buttons(
        page.link("Trick", "trick", who, look="primary", name=f"Trick: {name}"),
        *(_shortcuts(page, character) if character.is_protagonist else ()),
        bool(points)
        and page.button(spend, SpendPoints(who), look="quiet", name=f"{spend}: {name}"),
    )


def _hit_points(page: Page[Scene], character: Character) -> Node:
    if not may_harm(page, character):
        return hit_point_bar(character)
    name = f"{character.name}: {state(character)}"
    return h.a(".plain", href=page.url("harm", character.id), aria_label=name)[
        hit_point_bar(character)
    ]


def _shortcuts(page: Page[Scene], character: Character) -> list[Node]:
    """The saved tricks, those that they are best at first. The form offers any that do not fit."""
    skills = character.scores.skills
    tricks = sorted(enumerate(page.view.tricks), key=lambda each: -skills.get(each[1].skill, 0))
    return [
        page.link(trick.name, "trick", character.id, at, name=f"{trick.name}: {character.name}")
        for at, trick in tricks[:MOST_SHORTCUTS]
    ]


def _pips(label: str, left: int, most: int) -> Node:
    return h.span(".pips", role="img", aria_label=f"{label}: {left} of {most}")[
        label, [h.i(class_=at >= left and "spent") for at in range(most)]
    ]
