"""Trying a form's command on the view, so that the rules themselves say what would happen."""

from random import Random

from tableside.games.no_dice.scene import Scene
from tableside.table.commands import Command, Context
from tableside.web.ui.page import Page


def tried(page: Page[Scene], command: Command[Scene]) -> Scene | None:
    """The view as `command` would leave it. A refusal is shown on the form instead."""
    return page.form.attempt(lambda: command.run(page.view, Context(page.actor, Random(0))))
