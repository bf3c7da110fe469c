"""StoryHammer's forms, and its cards on the table."""

from tableside.games.storyhammer import ready_made
from tableside.games.storyhammer.model.characters import Character
from tableside.table.model.encounter import Role
from tableside.web.games.storyhammer import (
    action_form,
    advancing,
    downtime,
    overrule,
    real_cards,
    sheet,
    sheet_form,
    vim,
)
from tableside.web.games.storyhammer.table import Table
from tableside.web.ui.game_ui import GameUI

UI = GameUI[Character](
    screens={
        "act": action_form.act,
        "declare": action_form.declare,
        "amend": action_form.amend,
        "cards": real_cards.real_cards,
        "cards-of": real_cards.real_cards_of,
        "overrule": overrule.overrule,
        "vim": vim.vim,
        "time": downtime.pass_time,
        "award": downtime.award,
        "advance": advancing.advance,
        "points": downtime.points,
    },
    sheet_form=sheet_form.sheet_form,
    summary=sheet.summary,
    sheet=sheet.in_full,
    spreads=ready_made.spreads,
    foes=ready_made.foes,
    table=Table,
    downtime={"time": "Let time pass", "award": "Award points"},
    forecast=f"{__name__}.forecast.screen",
    roles={
        Role.PROTAGONIST: "Protagonist",
        Role.ANTAGONIST: "Antagonist",
        Role.NEUTRAL: "Neutral",
    },
)
