"""Changing the game in mid-campaign."""

from tableside.games.own.rewriting import Rewrite, consequences
from tableside.games.own.scene import Scene
from tableside.table.model.refusals import require
from tableside.web.games.own.game_form import described
from tableside.web.games.own.making import keeping_and_sharing
from tableside.web.screens.journal import rules as reference
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons, next_step


def rules_screen(page: Page[Scene]) -> Node:
    """A scene with no cast has no list of moves, so the way to the form is here too."""
    can_change = page.is_narrator and not page.is_prepared
    return [buttons(can_change and page.link("Change the game", "game")), reference.rules(page)]


def changing(page: Page[Scene]) -> Node:
    page.require_narrator()
    require(not page.is_prepared, "Change the game where the party is. Prepared scenes follow it.")
    scene = page.view
    page = page.about(scene.rules)
    rules, nodes, trying, tried = described(page.form, scene.rules)
    if rules == scene.rules:
        ends, effects = page.cancel(label="Back to play", look="primary"), []
    else:
        ends = page.submit("Save the game", Rewrite(rules) if rules else None)
        effects = list(consequences(scene, rules)) if rules else []
    return [
        h.h2["Change the game"],
        nodes,
        rules != scene.rules
        and h.section(".panel.stack", aria_label="What saving does")[
            h.h3["What saving does"],
            [h.p[effect] for effect in effects],
            h.p(".hint")["Prepared scenes follow it too. The log stays as it is."],
            page.cancel(label="Give up these changes"),
        ],
        keeping_and_sharing(page.form, rules),
        next_step(trying, ends, note=tried or " ".join(effects)),
    ]
