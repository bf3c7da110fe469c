"""The cast list, and the screen that adds or edits one of them."""

from tableside.table.model.encounter import Character, Role
from tableside.table.play.cast import Copy, Edit, Enlist, Hide, Remove, Retitle
from tableside.table.play.commands import AnyCommand
from tableside.web.screens.cast.character_form import described
from tableside.web.screens.cast.forecast import forecast_link
from tableside.web.screens.cast.kept import keep
from tableside.web.screens.cast.party import (
    absentees,
    away_button,
    companion_button,
    left_behind,
    name_line,
)
from tableside.web.screens.journal.notes import scene_notes
from tableside.web.ui import html as h
from tableside.web.ui.fields import several
from tableside.web.ui.html import Node
from tableside.web.ui.notes import description
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, next_step


def cast(page: AnyPage) -> Node:
    return [
        h.div(".heading")[h.h2["Cast"], _sources(page, "quiet")],
        scene_notes(page),
        not page.view.cast and h.p(".hint")["Nobody is here yet."],
        _side(page, Role.PROTAGONIST),
        absentees(page),
        _side(page, Role.ANTAGONIST),
        _side(page, Role.NEUTRAL),
        left_behind(page),
        page.is_narrator and _more(page),
        page.is_narrator
        and next_step(forecast_link(page), page.link("Add character", "character", look="primary")),
    ]


def empty_cast(page: AnyPage) -> Node:
    """What a game shows in place of play until it has a character."""
    return h.div(".panel.stack.prose")[
        h.h2["Who is at the table?"],
        h.p["Nobody is in this scene yet."],
        page.is_narrator
        and h.div(".buttons.even")[
            page.link("Add character", "character", look="primary"), _sources(page, "")
        ],
    ]


def character(page: AnyPage, who: str | None = None) -> Node:
    page.require_narrator()
    before = page.view[who] if who else None
    command = page.form.attempt(lambda: _joining_or_edit(page, before))
    return [
        h.h2[f"Edit {before.name}" if before else "New character"],
        page.form.nodes,
        next_step(page.cancel("cast"), page.submit("Save", command, "cast")),
    ]


def _side(page: AnyPage, role: Role) -> Node:
    cards = [_member(page, each) for each in page.view.cast if each.role is role]
    return (
        bool(cards) and h.section(".stack")[h.h3[f"{page.ui.roles[role]}s"], h.ul(".grid")[cards]]
    )


def _joining_or_edit(page: AnyPage, before: Character | None) -> AnyCommand:
    edited = described(page, before)
    if before:
        return Edit(edited, before.afresh())
    return Enlist((edited,) if edited.is_protagonist else several(page.form, edited))


def _more(page: AnyPage) -> Node:
    with page.form.fold("title", "Rename this scene"):
        title = page.form.until_left().text("title", "Title", page.view.title)
        page.form.add(buttons(page.submit("Rename", Retitle(title), "cast", look="")))
    return page.form.nodes


def _sources(page: AnyPage, look: str) -> Node:
    """Anyone may take the cast out to a spreadsheet, as far as their view shows it."""
    return [
        page.is_narrator and page.link("Kept characters", "kept", look=look),
        page.link("Spreadsheet", "spreadsheet", look=look),
    ]


def _member(page: AnyPage, member: Character) -> Node:
    return h.li(".panel.footed", id=f"cast-{member.id}", aria_label=member.name)[
        h.div(".line")[name_line(member)],
        page.ui.summary(member),
        description(member, page.ui.narrator),
        page.is_narrator and _changes(page, member),
    ]


def _changes(page: AnyPage, member: Character) -> Node:
    name, hide = member.name, "Reveal" if member.hidden else "Hide"
    return h.div(".buttons.even")[
        page.link("Edit", "character", member.id, name=f"Edit {name}"),
        page.button("Copy", Copy(member.id), name=f"Copy {name}"),
        not (member.is_protagonist or member.hidden)
        and page.button("Hidden copy", Copy(member.id, hidden=True), name=f"Hidden copy of {name}"),
        not member.is_protagonist
        and page.button(hide, Hide(member.id, not member.hidden), name=f"{hide} {name}"),
        member.is_protagonist and away_button(page, member),
        member.role is Role.NEUTRAL
        and not (member.hidden or page.is_prepared or page.is_between)
        and companion_button(page, member),
        h.button(keep(member.id), aria_label=f"Keep {name}")["Keep"],
        page.button("Remove", Remove(member.id), look="quiet", name=f"Remove {name}"),
    ]
