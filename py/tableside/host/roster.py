"""`tableside roster`: the characters in a spreadsheet, as the page would read them."""

import json
import logging
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from tableside.host.errors import HostError
from tableside.table.format.files import LARGEST_FILE
from tableside.table.model.encounter import Character, Role
from tableside.table.model.refusals import Refused
from tableside.table.model.words import listed
from tableside.table.play.game import AnyGame
from tableside.table.spreadsheets import opening, reading, writing
from tableside.table.spreadsheets.columns import layout_of
from tableside.table.spreadsheets.grid import Grid
from tableside.table.spreadsheets.jobs import finished
from tableside.table.spreadsheets.picking import cataloguing
from tableside.table.spreadsheets.problems import quoted

log = logging.getLogger(__name__)


def show(path: Path, game: AnyGame, role: str, sheet: str | None, searches: Sequence[str]) -> None:
    """JSON goes to standard output, and the reader's notes to standard error."""
    cast = characters_in(path, game, _role(role, game), sheet, searches)
    spelled = [writing.spelled_out(character, game) for character in cast]
    # JSON is UTF-8, whatever the terminal's encoding.
    sys.stdout.buffer.write(f"{json.dumps(spelled, ensure_ascii=False, indent=2)}\n".encode())


def characters_in(
    path: Path,
    game: AnyGame,
    role: Role = Role.PROTAGONIST,
    sheet: str | None = None,
    searches: Sequence[str] = (),
) -> tuple[Character, ...]:
    text = _chosen(finished(opening.sheets_in(contents_of(path), game)), sheet)
    found = reading.read(_matching(text, game, searches) if searches else text, game, role=role)
    if found.problems:
        advice = ["Pick some of them with --find."] if found.overfull else []
        problems = [*map(str, found.problems), *advice]
        raise HostError("\n".join([f"Nothing was read from {path}.", *problems]))
    for note in found.notes:
        log.info(note)
    if found.roleless and role is Role.PROTAGONIST:
        log.info("The table sees the scores of players' characters. For foes, add --role enemy.")
    return found.characters


def _role(word: str, game: AnyGame) -> Role:
    try:
        role: Role = layout_of(game).roles.read(word)
    except Refused as refused:
        raise HostError(f"--role: {refused}") from refused
    return role


def contents_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise HostError(f"Cannot read {path}: {error.strerror}.") from error


def _chosen(sheets: Mapping[str, str], title: str | None) -> str:
    first, *others = sheets
    if title is None:
        if others:
            rest = listed(map(quoted, others), "or")
            log.info(f"This is the sheet {quoted(first)}. To read {rest}, name it with --sheet.")
        return sheets[first]
    if title not in sheets:
        choices = f"Name {listed(map(quoted, sheets), 'or')}." if first else "This is no workbook."
        raise HostError(f"--sheet: no sheet called {quoted(title)} lists characters. {choices}")
    return sheets[title]


def _matching(text: str, game: AnyGame, searches: Sequence[str]) -> Grid:
    catalogue = finished(cataloguing(text, game))
    picked: set[int] = set()
    for words in searches:
        if not (rows := catalogue.search(words)):
            raise HostError(f"--find: no row holds {quoted(words)}.")
        picked.update(rows)
    return catalogue.only(picked)
