"""Ghostburn's forms, and its dice on the table."""

from tableside.games.ghostburn.characters import ROLES, Character
from tableside.web.games.ghostburn import sheet, sheet_form, trick_screens
from tableside.web.games.ghostburn.table import Table
from tableside.web.screens.play import dice_forms
from tableside.web.ui.game_ui import GameUI

UI = GameUI[Character](
    screens={
        **dice_forms.screens(trick_screens.changing),
        "trick": trick_screens.declare,
        "tricks": trick_screens.shared,
    },
    sheet_form=sheet_form.sheet_form,
    summary=sheet.summary,
    sheet=sheet.in_full,
    table=Table,
    roles=ROLES,
    narrator="GM",
)
