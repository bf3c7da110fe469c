"""The rules reference, from each game's `glossary` module."""

from importlib import import_module
from typing import Protocol, cast

from tableside import games
from tableside.table.game import AnyGame
from tableside.web import html as h
from tableside.web.html import Node
from tableside.web.page import AnyPage
from tableside.web.widgets import fold, tag


class Glossary(Protocol):
    TERMS: dict[str, str]
    RULES: tuple[tuple[str, str], ...]
    RULINGS: tuple[str, ...]


def glossary_of(game: AnyGame) -> Glossary:
    return cast(Glossary, import_module(f"tableside.web.{games.find(game.key).package}.glossary"))


def rules(page: AnyPage) -> Node:
    glossary = glossary_of(page.game)
    return h.div(".stack.prose")[
        h.h2[f"{games.find(page.game.key).title} in brief"],
        h.p(".hint")["On any screen, tap a game term for a line about it."],
        # static/js/page/terms.js fills this list.
        fold("recent", "Terms on the last screen", h.dl("#recent-terms")),
        [[h.h3[heading], h.p[text]] for heading, text in glossary.RULES],
        h.h3["Our rulings"],
        h.p(".hint")["Where the published rules are silent, Tableside decides like this."],
        h.ul(".log")[[h.li[tag("Ruling", "near"), " ", ruling] for ruling in glossary.RULINGS]],
        h.h3["Terms"],
        h.dl[[[h.dt[term], h.dd[line]] for term, line in sorted(glossary.TERMS.items())]],
    ]
