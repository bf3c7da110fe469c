"""The cast as it stands in play: Vim, Perk Cards, and what each character can do next."""

from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.fight import Fight, Phase
from tableside.web.games.storyhammer.action_panel import declared
from tableside.web.games.storyhammer.cards import face
from tableside.web.games.storyhammer.vim import state_tag, vim_bar
from tableside.web.screens.cast import name_line
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import tag


def roster(page: Page[Fight]) -> Node:
    """A player's own characters come first."""
    cast = page.view.in_declaring_order(page.view.cast)
    cast.sort(key=lambda each: not page.actor.plays(each.id))
    return page.roster(cast, lambda each: _row(page, each))


def _row(page: Page[Fight], character: Character) -> Node:
    round_, who = page.view.round, character.id
    action = page.view.declared.get(who) if round_ and round_.phase is Phase.DECLARE else None
    return h.li(
        class_=["panel stack tight", character.role], id=f"row-{who}", aria_label=character.name
    )[
        h.div(".line")[
            name_line(character),
            state_tag(character),
            round_ is not None and who in round_.passed and tag("Passes"),
            h.span(".cards.held")[[face(card, look="small") for card in character.perks]],
        ],
        vim_bar(character),
        declared(page, action) if action else None,
        page.offer(page.moves.of(character), character.name),
    ]
