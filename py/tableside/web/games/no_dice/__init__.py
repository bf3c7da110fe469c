"""No Dice's forms and cover screen, and its numbers on the table."""

from tableside.games.no_dice.characters import ROLES, Character
from tableside.web.games.no_dice import (
    action_form,
    cover,
    manual,
    overrule,
    sheet,
    sheet_form,
    wounds,
)
from tableside.web.games.no_dice.table import Table
from tableside.web.ui.game_ui import GameUI

UI = GameUI[Character](
    screens={
        "act": action_form.act,
        "amend": action_form.amend,
        "manual": manual.manual,
        "seal": cover.seal,
        "overrule": overrule.overrule,
        "scale": overrule.scale,
        "condition": wounds.condition,
        "divide": wounds.divide,
    },
    sheet_form=sheet_form.sheet_form,
    summary=sheet.summary,
    sheet=sheet.in_full,
    table=Table,
    roles=ROLES,
    narrator="GM",
)
