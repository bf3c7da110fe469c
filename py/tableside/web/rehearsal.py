"""Work for idle moments: code is slow the first time that it runs, and no tap should pay for it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from tableside.table import formats
from tableside.table.commands import Actor
from tableside.table.refusals import Refused
from tableside.web.tables import Table

Chore = Callable[[], object]


def chores(table: Table, actor: Actor, html: str) -> Iterator[Chore]:
    """Each is short. `html` is the screen on show, whose links lead to the likeliest next ones."""
    linked = [path.split("/") for path in re.findall(f'href="{table.url}/([^"]+)"', html)]
    for name in table.ui.screens:
        if path := next((path for path in linked if path[0] == name), None):
            yield partial(_draw, table, actor, *path)
    for kind in formats.dataclasses_in(table.game.saved_types):
        yield partial(formats.prepare, kind)


def _draw(table: Table, actor: Actor, name: str, *arguments: str) -> None:
    with suppress(Refused):
        table.ui.screens[name](table.page(actor, {}), *arguments)
