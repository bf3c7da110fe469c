"""Ghostburn's forms, and its dice on the table."""

from tableside.games.ghostburn.characters import ROLES, Character
from tableside.web.games.ghostburn import roll_forms, sheet, sheet_form, trick_screens
from tableside.web.games.ghostburn.table import Table
from tableside.web.ui.game_ui import GameUI

UI = GameUI[Character](
    screens={
        "trick": trick_screens.declare,
        "amend": trick_screens.amend,
        "tricks": trick_screens.shared,
        "dice": roll_forms.real_dice,
        "overrule": roll_forms.overrule,
    },
    sheet_form=sheet_form.sheet_form,
    summary=sheet.summary,
    sheet=sheet.in_full,
    table=Table,
    roles=ROLES,
    narrator="GM",
)
