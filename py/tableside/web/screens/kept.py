"""Characters kept for reuse in other encounters."""

from contextlib import suppress

from tableside.table.cast import Enlist
from tableside.table.encounter import Character
from tableside.table.game import write_command
from tableside.table.refusals import Refused
from tableside.table.store import Kind, Summary
from tableside.web.library.library import new_campaign
from tableside.web.library.tabs import EncounterTab, LibraryTab
from tableside.web.ui import html as h
from tableside.web.ui.fields import join_hidden, joining
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import leave_for, tap
from tableside.web.ui.widgets import next_step


def kept(tab: LibraryTab, page: AnyPage) -> Node:
    page.require_narrator()
    hidden = join_hidden(page.form)
    return [
        h.h2["Kept characters"],
        h.p(".hint")["Tap Keep by anyone in a cast, and they can join your other encounters."],
        page.form.nodes,
        h.ul(".grid")[
            [
                h.li(".panel.line.spread")[
                    h.b[each.title],
                    h.button(_enlist(each.id, hidden), aria_label=f"Add {each.title}")["Add"],
                ]
                for each in _kept_for(tab, page.game.key)
            ]
        ],
        next_step(h.button(".primary", leave_for(page.url("cast")))["Back to the cast"]),
    ]


@tap
async def keep(tab: EncounterTab, who: str) -> None:
    """Keep a character as their sheet describes them, without this encounter's wounds."""
    game, character = tab.current.game, tab.current.view(tab.actor)[who].afresh()
    alone = game.encounter_type(title=character.name, cast=(character,))
    for each in _kept_for(tab, game.key):
        with suppress(Refused):  # A damaged one is no reason not to keep another.
            if each.title == alone.title and await _cast_of(tab, each.id) == alone.cast:
                tab.notice = f"{character.name} is kept already."
                return
    saved = await tab.library.create(game, alone, new_campaign(Kind.CHARACTER))
    where = (
        "only until this tab closes: storage is full or blocked" if saved.unsaved else "for reuse"
    )
    tab.notice = f"{character.name} is kept {where}."


@tap
async def _enlist(tab: EncounterTab, record_id: str, hidden: bool) -> None:
    tab.give(write_command(Enlist(joining(await _cast_of(tab, record_id), hidden=hidden))))
    # They may have joined under a numbered name.
    tab.notice = f"{tab.current.view(tab.actor).cast[-1].name} joins the cast."


def _kept_for(tab: LibraryTab, game: str) -> list[Summary]:
    return [each for each in tab.library.of_kind(Kind.CHARACTER) if each.game == game]


async def _cast_of(tab: LibraryTab, record_id: str) -> tuple[Character, ...]:
    cast: tuple[Character, ...] = (await tab.library.load(record_id)).session.encounter.cast
    return cast
