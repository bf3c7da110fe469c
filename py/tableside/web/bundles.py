"""Each game's code is a download of its own, fetched when that game is first played."""

from pathlib import Path

from pyodide.ffi import JsException
from pyscript.js_modules import boot

import tableside.games
import tableside.web


async def fetch_game(package: str) -> None:
    """Make `tableside.games.<package>` and `tableside.web.<package>` importable.

    Raises `OSError` if the bundle cannot be fetched; a later call tries again.
    """
    try:
        bundle = await boot.gameBundle(package)
    except JsException as error:
        raise OSError(f"The game {package!r} did not download: {error.message}.") from error
    archive = Path(f"/lib/game-{package}.zip")
    if not archive.exists():
        archive.write_bytes(bundle.to_bytes())
        tableside.games.__path__.append(f"{archive}/tableside/games")
        tableside.web.__path__.append(f"{archive}/tableside/web")
