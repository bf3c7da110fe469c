"""Ghostburn's forms, dice table and turn order."""

from tableside.games.ghostburn.characters import ROLES, Character
from tableside.web.games.ghostburn import hit_points, play, roll_forms, sheet_form, trick_screens
from tableside.web.ui.game_ui import GameUI

UI = GameUI[Character](
    screens={
        "": play.play,
        "trick": trick_screens.declare,
        "amend": trick_screens.amend,
        "dice": roll_forms.real_dice,
        "overrule": roll_forms.overrule,
        "harm": hit_points.harm,
    },
    sheet_form=sheet_form.sheet_form,
    summary=sheet_form.summary,
    roles=ROLES,
    narrator="GM",
)
