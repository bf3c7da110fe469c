"""The rules reference, from each game's `glossary` module, and guides and rulings from the docs."""

from importlib import import_module
from typing import Protocol, cast

from tableside import games
from tableside.table.model.encounter import Role
from tableside.table.play.game import AnyGame
from tableside.web.ui import html as h
from tableside.web.ui.game_ui import AnyGameUI
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import fold

ROLES = {
    Role.PROTAGONIST: "A player's character.",
    Role.ANTAGONIST: "A foe, run by the {}.",
    Role.NEUTRAL: "On neither side, and run by the {}.",
}
GUIDES = {"players": "A guide for players", "first-evening": "Running a first evening"}


class Glossary(Protocol):
    TERMS: dict[str, str]
    RULES: tuple[tuple[str, str], ...]


def glossary_of(game: AnyGame) -> Glossary:
    """A game whose rules are data has a function, `described`, in place of constants."""
    module = import_module(f"tableside.web.games.{games.find(game.key).package}.glossary")
    return cast(Glossary, module.described(game) if hasattr(module, "described") else module)


def terms_of(game: AnyGame, ui: AnyGameUI) -> dict[str, str]:
    """The game's own terms, with its names for the roles that every game has."""
    roles = {name: ROLES[role].format(ui.narrator) for role, name in ui.roles.items()}
    return roles | glossary_of(game).TERMS


def guides() -> Node:
    return [_from_docs(name, title) for name, title in GUIDES.items()]


def rules(page: AnyPage) -> Node:
    brief, terms = glossary_of(page.game).RULES, terms_of(page.game, page.ui)
    defined = [[h.dt[term], h.dd[terms[term]]] for term in sorted(terms, key=str.casefold)]
    return h.div(".stack.tight.prose")[
        h.h2[f"{games.find(page.game.key).title} in brief"],
        h.p(".hint")["On any screen, tap a game term for a line about it."],
        # static/js/page/terms.js fills this list.
        fold("recent", "Terms on the last screen", h.dl("#recent-terms")),
        guides() if page.is_narrator else _from_docs("players", GUIDES["players"]),
        [fold(f"rule-{place}", heading, h.p[text]) for place, (heading, text) in enumerate(brief)],
        fold("all-terms", "All terms", h.dl[defined]),
        page.is_narrator and _from_docs(f"rulings-{page.game.key}", "Our rulings"),
    ]


def _from_docs(name: str, title: str) -> Node:
    """static/js/page/guide-text.js fetches it when it is opened."""
    return fold(f"guide-{name}", title, h.guide_text(name=name))
