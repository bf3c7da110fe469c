"""No Dice's forms, pools of tokens and cover screen."""

from tableside.games.no_dice.characters import ROLES, Character
from tableside.web.game_ui import GameUI
from tableside.web.no_dice import action_form, cover, manual, play, rulings, sheet_form, wounds
from tableside.web.no_dice.bid_fields import sealed

UI = GameUI[Character](
    screens={
        "": play.play,
        "act": action_form.act,
        "amend": action_form.amend,
        "manual": manual.manual,
        "seal": sealed(cover.seal),
        "overrule": rulings.overrule,
        "scale": rulings.scale,
        "condition": wounds.condition,
        "divide": wounds.divide,
    },
    sheet_form=sheet_form.sheet_form,
    summary=sheet_form.summary,
    roles=ROLES,
    narrator="GM",
)
