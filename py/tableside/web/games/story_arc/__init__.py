"""Story Arc's forms, and its dice on the table."""

from functools import partial

from tableside.games.story_arc.characters import Character
from tableside.table.model.encounter import Role
from tableside.web.games.story_arc import action_form, chart_form, results, sheet_form
from tableside.web.games.story_arc.table import Table
from tableside.web.ui.game_ui import GameUI

UI = GameUI[Character](
    screens={
        "act": action_form.act,
        "contest": partial(action_form.act, contest=True),
        "amend": action_form.amend,
        "dice": results.real_dice,
        "dice-of": results.real_dice_of,
        "overrule": results.overrule,
        "chart": chart_form.chart,
    },
    sheet_form=sheet_form.sheet_form,
    summary=sheet_form.summary,
    sheet=sheet_form.in_full,
    table=Table,
    roles={role: role.capitalize() for role in Role},
)
