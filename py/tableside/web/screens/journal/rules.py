"""The rules reference, from each game's `glossary` module, and the guides from the docs."""

from importlib import import_module
from typing import Protocol, cast

from tableside import games
from tableside.table.model.encounter import Role
from tableside.table.play.game import AnyGame
from tableside.web.ui import html as h
from tableside.web.ui.game_ui import AnyGameUI
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import fold, tag

ROLES = {
    Role.PROTAGONIST: "A player's character.",
    Role.ANTAGONIST: "A foe, run by the {}.",
    Role.NEUTRAL: "On neither side, and run by the {}.",
}
GUIDES = {"players": "A guide for players", "first-evening": "Running a first evening"}


class Glossary(Protocol):
    TERMS: dict[str, str]
    RULES: tuple[tuple[str, str], ...]
    RULINGS: tuple[str, ...]


def glossary_of(game: AnyGame) -> Glossary:
    """A game whose rules are data has a function, `described`, in place of constants."""
    module = import_module(f"tableside.web.games.{games.find(game.key).package}.glossary")
    return cast(Glossary, module.described(game) if hasattr(module, "described") else module)


def terms_of(game: AnyGame, ui: AnyGameUI) -> dict[str, str]:
    """The game's own terms, with its names for the roles that every game has."""
    roles = {name: ROLES[role].format(ui.narrator) for role, name in ui.roles.items()}
    return roles | glossary_of(game).TERMS


def guides() -> Node:
    """static/js/page/guide-text.js fetches each when it is opened."""
    return [fold(f"guide-{key}", title, h.guide_text(name=key)) for key, title in GUIDES.items()]


def rules(page: AnyPage) -> Node:
    glossary, terms = glossary_of(page.game), terms_of(page.game, page.ui)
    return h.div(".stack.prose")[
        h.h2[f"{games.find(page.game.key).title} in brief"],
        h.p(".hint")["On any screen, tap a game term for a line about it."],
        # static/js/page/terms.js fills this list.
        fold("recent", "Terms on the last screen", h.dl("#recent-terms")),
        guides(),
        [[h.h3[heading], h.p[text]] for heading, text in glossary.RULES],
        h.h3["Our rulings"],
        h.p(".hint")["Where the published rules are silent, Tableside decides like this."],
        h.ul(".log")[[h.li[tag("Ruling", "near"), " ", ruling] for ruling in glossary.RULINGS]],
        h.h3["Terms"],
        h.dl[[[h.dt[term], h.dd[terms[term]]] for term in sorted(terms, key=str.casefold)]],
    ]
