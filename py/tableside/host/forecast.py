"""`tableside forecast`: how a StoryHammer fight is likely to go, as JSON."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import cast

from tableside.games.storyhammer.forecast import Assumptions, Forecast, forecast
from tableside.games.storyhammer.forecast.assumptions import MOST_ROUNDS, left_out
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.fight import Fight
from tableside.host import roster
from tableside.host.errors import HostError
from tableside.table.format import files, formats
from tableside.table.model.refusals import Refusal, require
from tableside.table.play.cast import Enlist
from tableside.table.play.commands import NARRATOR, AnyCommand
from tableside.table.sharing import links

_DECIMALS = 6


def show(path: Path, fights: int, seed: int, assumptions: Assumptions) -> None:
    fight = scene_in(path)
    answer = _spelled_out(forecast(fight, fights, seed, assumptions))
    answer |= {"seed": seed, "left_out": list(left_out(fight, assumptions))}
    # JSON is UTF-8, whatever the terminal's encoding.
    sys.stdout.buffer.write(f"{json.dumps(answer, ensure_ascii=False, indent=2)}\n".encode())


def scene_in(path: Path) -> Fight:
    """The fight in a Narrator's shared file, or one between the characters in a spreadsheet."""
    contents = roster.contents_of(path)
    if not contents.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"{"):
        return _enlisted(path)
    document = formats.read(files.text_of(contents))
    require("encounter" in document, "This is a backup. Share one scene as a file instead.")
    require(document.get("game") == GAME.key, "Only a StoryHammer fight has a forecast.")
    link = links.read(GAME, document)
    require(link.info.is_whole, "This file is for players, and lacks the foes' scores.")
    return cast(Fight, link.encounter)


def _enlisted(path: Path) -> Fight:
    """As on the page, a name that is taken gets a number."""
    enlist: AnyCommand = Enlist(roster.characters_in(path, GAME))
    applied = GAME.apply(Fight(title="Forecast"), enlist, NARRATOR, Random(0))
    if isinstance(applied, Refusal):
        raise HostError(applied.reason)
    return applied.encounter


def _spelled_out(outlook: Forecast) -> dict[str, object]:
    def rounded(chances: Mapping[str, float]) -> dict[str, float]:
        return {name: round(chance, _DECIMALS) for name, chance in chances.items()}

    return {
        "verdict": f"{outlook.verdict.name}. {outlook.verdict.sentence}",
        "fights": outlook.fights,
        **rounded(
            {
                "party_wins": outlook.party_wins,
                "margin": outlook.margin(outlook.party_wins),
                "anyone_dies": outlook.anyone_dies,
                "rounds": outlook.rounds,
                "unfinished": outlook.unfinished,
            }
        ),
        "most_rounds": MOST_ROUNDS,
        "falls": rounded(outlook.falls),
        "dies": rounded(outlook.dies),
    }
