"""The kept characters: to search, read, edit and add to a cast."""

from dataclasses import replace

from tableside.table.model.encounter import Character
from tableside.table.play.cast import Edit, Enlist
from tableside.table.play.game import write_command
from tableside.table.storage.records import Summary
from tableside.web.library.tabs import EncounterTab
from tableside.web.screens.cast.character_form import described
from tableside.web.screens.cast.kept import as_kept, kept_here, namesakes, read, store
from tableside.web.ui import html as h
from tableside.web.ui.emblems import disc
from tableside.web.ui.fields import join_hidden, joining, several
from tableside.web.ui.html import Node
from tableside.web.ui.notes import description
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, next_step

MOST_SHOWN = 40


def everyone(tab: EncounterTab, page: AnyPage) -> Node:
    page.require_narrator()
    form, kept = page.form, kept_here(tab)
    query = form.until_left().verbatim("search", "Search", kind="search") if kept[1:] else ""
    words = query.casefold().split()
    found = [each for each in kept if all(word in each.title.casefold() for word in words)]
    hidden, rest = join_hidden(form), len(found) - MOST_SHOWN
    return [
        h.h2["Kept characters"],
        h.p(".hint")["Tap Keep by anyone in a cast, and they can join your other scenes."],
        form.nodes,
        h.ul(".grid")[[_entry(page, each, hidden) for each in found[:MOST_SHOWN]]],
        rest > 0 and h.p(".hint")[f"Search to find the other {rest}."],
        bool(kept and not found) and h.p(role="status")["Nobody of that name is kept."],
        next_step(page.cancel("cast", label="Back to the cast", look="primary")),
    ]


def one(tab: EncounterTab, page: AnyPage, record_id: str, hidden: str = "") -> Node:
    page.require_narrator()
    character = read(tab, record_id)
    (joiner,) = joining([character], hidden=join_hidden(page.form.about(hidden), bool(hidden)))
    adding = Enlist(several(page.form, joiner))
    return [
        h.div(".stack.prose")[
            h.h2(".line")[disc(character, None), character.name],
            page.ui.sheet(character),
            description(character, page.ui.narrator),
            buttons(page.link("Edit", "edit-kept", record_id)),
        ],
        page.form.nodes,
        next_step(page.cancel("kept"), page.submit("Add to the cast", adding, "cast")),
    ]


def edit(tab: EncounterTab, page: AnyPage, record_id: str) -> Node:
    page.require_narrator()
    before = read(tab, record_id)
    alone = replace(
        page, view=page.game.encounter_type(title=before.name, cast=(before,)), is_between=False
    )
    edited = page.form.attempt(lambda: described(alone, before, can_hide=False))
    saving = page.form.submit(
        "Save", _storing(page, edited, record_id, "kept") if edited else None, "primary"
    )
    return [h.h2[f"Edit {before.name}"], page.form.nodes, next_step(page.cancel("kept"), saving)]


def keep_again(tab: EncounterTab, page: AnyPage, who: str) -> Node:
    """Someone of this name is kept already, and differs."""
    page.require_narrator()
    character = as_kept(page.view[who])
    olds = [
        h.li(".panel.stack")[
            h.b["Kept before"],
            page.ui.summary(old),
            buttons(h.button(_storing(page, character, record_id, "cast"))["Replace this one"]),
        ]
        for record_id, old in namesakes(tab, character.name).items()
    ]
    return [
        h.h2[f"Another {character.name} is kept already"],
        h.ul(".grid")[h.li(".panel.stack")[h.b["In this cast"], page.ui.summary(character)], olds],
        next_step(
            page.cancel("cast"),
            h.button(".primary", _storing(page, character, "", "cast"))["Keep both"],
        ),
    ]


def _entry(page: AnyPage, kept: Summary, hidden: bool) -> Node:
    return h.li(".panel.line.spread")[
        h.a(href=page.url("read-kept", kept.id, *["hidden"] * hidden))[h.b[kept.title]],
        h.button(_enlist(kept.id, hidden), aria_label=f"Add {kept.title}")["Add"],
    ]


def _storing(page: AnyPage, character: Character, record_id: str, then: str) -> dict[str, str]:
    return _store(write_command(Edit(character)), record_id, page.url(then))


@tap
async def _store(tab: EncounterTab, command: object, record_id: str, then: str) -> None:
    edit = tab.current.game.read_command(command)
    assert isinstance(edit, Edit)
    await store(tab, edit.edited, record_id)
    tab.finish(then)


@tap
def _enlist(tab: EncounterTab, record_id: str, hidden: bool) -> None:
    tab.give(write_command(Enlist(joining([read(tab, record_id)], hidden=hidden))))
    # They may have joined under a numbered name.
    tab.notice = f"{tab.current.view(tab.actor).cast[-1].name} joins the cast."
