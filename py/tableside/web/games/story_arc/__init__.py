"""Story Arc's forms, and its dice on the table."""

from functools import partial

from tableside.games.story_arc.characters import Character
from tableside.table.model.encounter import Role
from tableside.web.games.story_arc import chart_form, plan_form, sheet_form
from tableside.web.games.story_arc.table import Table
from tableside.web.screens.play import dice_forms
from tableside.web.ui.game_ui import GameUI

UI = GameUI[Character](
    screens={
        **dice_forms.screens(plan_form.changing, "Degrees"),
        "act": plan_form.act,
        "contest": partial(plan_form.act, contest=True),
        "chart": chart_form.chart,
    },
    sheet_form=sheet_form.sheet_form,
    summary=sheet_form.summary,
    sheet=sheet_form.in_full,
    table=Table,
    roles={role: role.capitalize() for role in Role},
)
