"""No Dice's forms, pools of tokens and cover screen."""

from tableside.games.no_dice.characters import ROLES, Character
from tableside.web.games.no_dice import (
    action_form,
    cover,
    manual,
    overrule,
    play,
    sheet_form,
    wounds,
)
from tableside.web.ui.game_ui import GameUI

UI = GameUI[Character](
    screens={
        "": play.play,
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
    summary=sheet_form.summary,
    roles=ROLES,
    narrator="GM",
)
