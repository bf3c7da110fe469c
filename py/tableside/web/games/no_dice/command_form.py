"""What the forms share. Each tries its command on the view, so that the rules say what follows."""

from random import Random

from tableside.games.no_dice.scene import Scene
from tableside.table.play.commands import Command, Context
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step


def tried(page: Page[Scene], command: Command[Scene]) -> Scene | None:
    """The view as `command` would leave it. A refusal is shown on the form instead."""
    return page.form.attempt(lambda: command.run(page.view, Context(page.actor, Random(0))))


def screen(
    page: Page[Scene], title: str, submit: Node, note: Node = None, top: Node = None
) -> Node:
    fields = h.div(".form")[top, page.form.nodes] if top else page.form.nodes
    return [h.h2[title], fields, next_step(page.cancel(), submit, note=note)]
