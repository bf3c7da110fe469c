"""Work for idle moments: code is slow the first time that it runs, and no tap should pay for it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from tableside.table import formats
from tableside.table.commands import Actor
from tableside.web.library.tables import Table


class Rehearsal:
    def __init__(self) -> None:
        self._done: set[object] = set()

    def step(self, table: Table, actor: Actor, html: str) -> bool:
        """Do one short chore, or return False if none is left. `html` is the screen on show."""
        for subject, chore in _chores(table, actor, html):
            if subject not in self._done:
                self._done.add(subject)
                # Nobody asked for this. If it fails, the tap that needs it will say why.
                with suppress(Exception):
                    chore()
                return True
        return False


def _chores(table: Table, actor: Actor, html: str) -> Iterator[tuple[object, Callable[[], object]]]:
    def draw(name: str, *arguments: str) -> None:
        table.ui.screens[name](table.page(actor, {}), *arguments)

    for link in re.findall(f'href="{table.url}/([^"]+)"', html):
        name, *arguments = link.split("/")
        if name in table.ui.screens:
            yield (table.game.key, name), partial(draw, name, *arguments)
    for kind in table.game.saved_types:
        yield kind, partial(formats.prepare, kind)
