"""The cast list, and the screen that adds or edits one of them."""

from tableside.table.model.encounter import Character, Role
from tableside.table.model.refusals import require
from tableside.table.play.cast import Edit, EditTwins, Enlist, Retitle
from tableside.table.play.commands import AnyCommand
from tableside.web.library.tabs import EncounterTab
from tableside.web.screens.cast.character_form import described
from tableside.web.screens.cast.forecast import forecast_link
from tableside.web.screens.cast.gear import gear_list
from tableside.web.screens.cast.kept import starts, unnumbered
from tableside.web.screens.cast.party import (
    absentees,
    left_behind,
)
from tableside.web.screens.cast.roster import roster, title_of
from tableside.web.screens.journal.notes import scene_notes
from tableside.web.ui import html as h
from tableside.web.ui.fields import several
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, next_step


def cast(page: AnyPage) -> Node:
    common = bool(page.view.protagonists or page.view.party_gear) and gear_list(page)
    sides = [
        [_side(page, Role.PROTAGONIST), absentees(page)],
        [_side(page, Role.ANTAGONIST), _side(page, Role.NEUTRAL), _foes_link(page)],
        common and [h.h3["The party's gear"], common],
    ]
    return [
        h.div(".heading")[h.h2["Cast"], _sources(page, "quiet")],
        scene_notes(page),
        not page.view.cast and h.p(".hint")["Nobody is here yet."],
        h.div(".sides")[[h.div(".sheet")[each] for each in sides if each]],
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
            page.link("Add character", "character", look="primary"),
            _foes_link(page),
            _sources(page, ""),
        ],
    ]


def character(tab: EncounterTab, page: AnyPage, *who: str) -> Node:
    """For a new character, for one who is here, or for several twins at once."""
    page.require_narrator()
    twins = [page.view[each] for each in who if each in page.view or not who[1:]]
    require(len(twins) == len(who), "There is no such screen.")
    command = page.form.attempt(lambda: _edit(page, twins) if twins else _joining(tab, page))
    return [
        h.h2[f"Edit {title_of(twins)}" if twins else "New character"],
        page.form.nodes,
        next_step(page.cancel("cast"), page.submit("Save", command, "cast")),
    ]


def _side(page: AnyPage, role: Role) -> Node:
    members = [each for each in page.view.cast if each.role is role]
    return bool(members) and [h.h3[f"{page.ui.roles[role]}s"], roster(page, members)]


def _joining(tab: EncounterTab, page: AnyPage) -> AnyCommand:
    new = described(page, None, kept=starts(tab))
    return Enlist((new,) if new.is_protagonist else several(page.form, new))


def _edit(page: AnyPage, twins: list[Character]) -> AnyCommand:
    if not twins[1:]:
        return Edit(described(page, twins[0]), twins[0].afresh())
    alike = unnumbered(twins[0].afresh())
    return EditTwins(
        tuple(each.id for each in twins), described(page, alike, is_whole_name=False), alike
    )


def _foes_link(page: AnyPage) -> Node:
    has_any = page.is_narrator and not page.is_between and bool(page.ui.foes())
    return has_any and page.link("Ready-made foes", "foes")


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
