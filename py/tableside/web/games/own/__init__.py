"""The screens of a group's own game. Its words and sheets follow from each scene's description."""

from functools import lru_cache, partial

from tableside.games.own.characters import Character, roles
from tableside.games.own.description.rules import Rules
from tableside.games.own.game import GAME
from tableside.web.games.own import plan_form, point_form, sheets
from tableside.web.games.own.changing import changing, rules_screen
from tableside.web.games.own.table import Table
from tableside.web.screens.play import dice_forms
from tableside.web.ui.game_ui import GameUI, Screen

_SCREENS: dict[str, Screen] = {
    **dice_forms.screens(plan_form.changing),
    "act": plan_form.act,
    "attack": plan_form.attack,
    "point": point_form.real_dice,
    "game": changing,
    "rules": rules_screen,
}


@lru_cache(maxsize=8)
def _for(rules: Rules) -> GameUI[Character]:
    return GameUI[Character](
        screens=_SCREENS,
        sheet_form=partial(sheets.sheet_form, rules),
        summary=partial(sheets.summary, rules),
        sheet=partial(sheets.in_full, rules),
        table=Table,
        roles=roles(rules),
        narrator=rules.narrator,
        for_scene=lambda scene: _for(scene.rules),
    )


UI = _for(GAME.rules)
