"""`tableside odds`: the exact odds of a roll in a group's own game, as JSON."""

import json
import sys
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path

from tableside.games.own import STARTS
from tableside.games.own.description.rules import Rules
from tableside.games.own.description.starts import start
from tableside.games.own.sharing import rules_of
from tableside.host import roster
from tableside.table.format import files, formats


def rules_in(game: str) -> Rules:
    """A starting point's key, or else the name of a file."""
    if game in STARTS or not (Path(game).suffix or Path(game).exists()):
        return start(game)
    return rules_of(formats.read(files.text_of(roster.contents_of(Path(game)))))


def show(chances: Mapping[str, Fraction]) -> None:
    answer = [{"outcome": label, "chance": str(chance)} for label, chance in chances.items()]
    # JSON is UTF-8, whatever the terminal's encoding.
    sys.stdout.buffer.write(f"{json.dumps(answer, ensure_ascii=False, indent=2)}\n".encode())
