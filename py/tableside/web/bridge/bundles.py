"""Each game's code is a download of its own, fetched when that game is first played."""

from pyodide.ffi import JsException
from pyscript.js_modules import boot

from tableside.web.bridge import importer


async def fetch_game(package: str) -> None:
    """Make `tableside.games.<package>` and `tableside.web.games.<package>` importable.

    Raises `OSError` if the bundle cannot be fetched; a later call tries again.
    """
    if f"tableside/games/{package}/__init__.py" in importer.modules:
        return
    try:
        bundle = await boot.gameBundle(package)
    except JsException as error:
        raise OSError(f"The game {package!r} did not download: {error.message}.") from error
    importer.install(bundle.to_bytes())
