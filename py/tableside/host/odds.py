"""`tableside odds`: the exact odds of a roll in a group's own game, as JSON."""

import json
import os
import sys
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path

from tableside.games.own import STARTS
from tableside.games.own.description.rules import Rules
from tableside.games.own.description.starts import start
from tableside.games.own.game import GAME
from tableside.games.own.sharing import NOT_A_GAME, rules_of
from tableside.host import roster
from tableside.table.format import files, formats
from tableside.table.model.refusals import require
from tableside.table.storage import backups


def is_a_game(name: str) -> bool:
    """Whether it is a starting point's key, or seems to be a file."""
    # Unlike pathlib, this does not raise for a name that is too long.
    return name in STARTS or bool(Path(name).suffix) or os.path.isfile(name)  # noqa: PTH113


def rules_in(game: str) -> Rules:
    """A starting point's key, or else a file that holds the game, a scene or a campaign."""
    if game in STARTS or not is_a_game(game):
        return start(game)
    document = formats.read(files.text_of(roster.contents_of(Path(game))))
    if "records" not in document:
        return rules_of(document)
    backup = backups.read(document)
    parties = (backup.records.get(each.party) for each in backup.campaigns if not each.deleted)
    found = {rules_of(p) for p in parties if isinstance(p, dict) and p.get("game") == GAME.key}
    require(found, NOT_A_GAME)
    require(len(found) == 1, "This holds several games. Save the one that you mean as a file.")
    return found.pop()


def show(chances: Mapping[str, Fraction]) -> None:
    answer = [{"outcome": label, "chance": str(chance)} for label, chance in chances.items()]
    # JSON is UTF-8, whatever the terminal's encoding.
    sys.stdout.buffer.write(f"{json.dumps(answer, ensure_ascii=False, indent=2)}\n".encode())
