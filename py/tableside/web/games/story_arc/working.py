"""An action in full: each character's dice and ledger, and the odds or every margin."""

from tableside.games.story_arc import contests
from tableside.games.story_arc.actions import Action, Result
from tableside.games.story_arc.chart import worded
from tableside.games.story_arc.scene import Scene
from tableside.games.story_arc.telling import verdict
from tableside.web.games.story_arc import odds_panel
from tableside.web.ui import html as h
from tableside.web.ui.dice import tray
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import fold


def working(scene: Scene, action: Action) -> Node:
    parts = {who: _part(scene, action, who) for who in action.plan.members}
    if not action.plan.is_contest:
        return parts[action.plan.leader]

    def part(who: str, *place: Node) -> Node:
        name = scene[who].name
        return h.div(".stack.tight", role="group", aria_label=name)[h.h3[place, name], parts[who]]

    if not action.is_over:
        return [odds_panel.contest_odds(scene, action), h.div(".contestants")[map(part, parts)]]
    ranked: list[Node] = []
    for rank in contests.ranking(action):
        place = f"{len(ranked) + 1}. "
        ranked += [h.li[part(who, place)] for who in rank.members]
    margins = [
        contests.margin_told(scene, scene.chart, m).in_words() for m in contests.margins(action)
    ]
    return [
        h.ul(aria_label="Margins")[[h.li[margin] for margin in margins]],
        h.ol(".contestants", aria_label="Ranking")[ranked],
    ]


def _part(scene: Scene, action: Action, who: str) -> Node:
    key = f"{action.id}-{who}"
    if result := action.result(who):
        return _rolled(scene, action, result)
    if not (pool := scene.pool_for(action, who)):
        return h.p(".hint")["Their scores are for the Narrator to pick."]
    needed, dice, ledger = pool.need, tray(odds_panel.pool_dice(pool)), odds_panel.ledger(pool)
    if action.plan.is_contest:
        return [
            h.p[needed],
            dice,
            ledger if pool.is_modified else h.p(".hint")[str(pool)],
            fold(f"degrees-{key}", "Chance of each degree", odds_panel.degree_chart(pool, ())),
        ]
    return [h.p[h.b[needed]], dice, ledger, odds_panel.degree_chart(pool, scene.chart)]


def _rolled(scene: Scene, action: Action, result: Result) -> Node:
    pool, words = result.pool, verdict(scene.chart, action, result).in_words()
    if result.ruling is not None:
        note = f"The Narrator's word. The dice gave {worded(result.scored)}."
        note = note if result.dice else "The Narrator's word, with no roll here."
    else:
        note = "" if result.dice else "No dice: it fails without a roll."
    return [
        tray(odds_panel.fallen_dice(result)),
        h.p[h.b[words]],
        note and h.p(".hint")[note],
        pool is not None and h.p(".hint")[str(pool)],
    ]
