"""`tableside roster`: the characters in a spreadsheet, as the page would read them."""

import json
import logging
import sys
from pathlib import Path

from tableside import games
from tableside.host.errors import HostError
from tableside.table.files import LARGEST_FILE
from tableside.table.spreadsheets import grid, reading, writing

log = logging.getLogger(__name__)


def show(path: Path, game_key: str) -> None:
    """JSON goes to standard output, and the reader's notes to standard error."""
    game = games.find(game_key).rules()
    found = reading.read(_text_of(path), game)
    if found.problems:
        raise HostError("\n".join([f"Nothing was read from {path}.", *map(str, found.problems)]))
    for note in found.notes:
        log.info(note)
    characters = [writing.spelled_out(character, game) for character in found.characters]
    # JSON is UTF-8, whatever the terminal's encoding.
    sys.stdout.buffer.write(f"{json.dumps(characters, ensure_ascii=False, indent=2)}\n".encode())


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return grid.decode(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise HostError(f"Cannot read {path}: {error.strerror}.") from error
