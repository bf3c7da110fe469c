"""The party: who is present, who is away, and who has gone."""

from tableside.table.model.encounter import Character
from tableside.table.play.cast import Edit
from tableside.table.play.members import ForgetMember, Return, SendAway
from tableside.web.ui import html as h
from tableside.web.ui.emblems import disc
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, fold, tag


def party(page: AnyPage, *, editable: bool = True) -> Node:
    """Unless `editable`, the party is not in the open scene, and so is only linked to."""
    view = page.view
    present = [
        _card(page, each, buttons(_sheet_link(page, each), editable and away_button(page, each)))
        for each in view.protagonists
    ]
    return h.section(".stack")[
        h.h3["The party"],
        h.ul(".grid", aria_label="The party")[present]
        if present
        else not view.members
        and h.p(".hint")["Nobody yet. At a live table, players can also make their own."],
        absentees(page, editable=editable),
        left_behind(page, editable=editable),
        buttons(
            bool(view.members) and page.link("Edit the party", "cast"),
            page.link("Add character", "character"),
            page.link("Spreadsheet", "spreadsheet", "protagonist"),
        ),
    ]


def name_line(member: Character) -> Node:
    tags = [member.hidden and tag("Hidden"), member.companion and tag("Companion")]
    return [disc(member, None), h.b[member.name], tags]


def away_button(page: AnyPage, member: Character) -> Node:
    return page.button("Away", SendAway(member.id), name=f"Away: {member.name}")


def absentees(page: AnyPage, *, editable: bool = True) -> Node:
    def back(member: Character) -> Node:
        return editable and page.button("Back", Return(member.id), name=f"Back: {member.name}")

    def forget(member: Character) -> Node:
        name = f"Forget {member.name}"
        return editable and page.button("Forget", ForgetMember(member.id), look="quiet", name=name)

    away = [
        h.li(".panel.line.spread", aria_label=each.name)[
            h.div(".line")[name_line(each), tag("Away")], back(each)
        ]
        for each in page.view.away
    ]
    gone = [_card(page, each, None, buttons(back(each), forget(each))) for each in page.view.gone]
    return [
        bool(away) and h.ul(".grid", aria_label="Away")[away],
        fold(
            "gone",
            f"Retired or dead ({len(gone)})",
            bool(gone) and h.ul(".grid", aria_label="Retired or dead")[gone],
        ),
    ]


def left_behind(page: AnyPage, *, editable: bool = True) -> Node:
    """Between scenes, anyone who came in by a file or a spreadsheet under another role."""
    return page.is_between and [
        h.div(".panel.stack.tight", role="status")[
            h.p[h.b[each.name], " is not one of the party, and will not go into the next scene."],
            editable and buttons(companion_button(page, each)),
        ]
        for each in page.view.cast
        if not each.is_protagonist
    ]


def companion_button(page: AnyPage, character: Character) -> Node:
    joining = Edit(character.afresh().as_companion(), character.afresh())
    return page.button("Take along", joining, name=f"Take along {character.name}")


def _sheet_link(page: AnyPage, member: Character) -> Node:
    return page.link("Sheet", "sheet", member.id, name=f"Sheet: {member.name}")


def _card(page: AnyPage, member: Character, beside: Node, below: Node = None) -> Node:
    return h.li(".panel.stack.tight", aria_label=member.name)[
        h.div(".line.spread")[h.div(".line")[name_line(member)], beside],
        page.ui.summary(member),
        below,
    ]
