"""What the app needs of a browser. `real_browser` supplies the real one."""

from collections.abc import Mapping
from typing import Protocol

from tableside.downloads import Download
from tableside.table.storage.store import Storage


class Wire(Protocol):
    """An encrypted connection through a broker. `static/js/page/wire.js` is the real one.

    Brokers and connections are passed as JSON. What it hears comes back as "live" events.
    """

    def open(self, connection: str) -> None: ...

    def send(self, peer: str, text: str) -> None: ...

    def close(self) -> None: ...

    def farewell(self, connection: str, text: str) -> None:
        """Leave `text` at a table's brokers for each of its `phones`, even those now offline."""

    async def public_key(self, private_key: str) -> str: ...

    async def preset(self) -> str:
        """The site's own broker, the one that it offers, or "{}"."""

    async def probe(self, broker: str) -> str:
        """Why the broker cannot carry a table, or "" if it can."""


class Pictures(Protocol):
    """Pictures' bytes, as base64. `static/js/page/pictures.js` is the real one."""

    def missing(self) -> str:
        """The names of those on the screen that this browser lacks."""

    async def read(self, name: str) -> str:
        """Nothing, if this browser lacks it."""

    async def keep(self, name: str, text: str) -> bool:
        """False if they are not the bytes of that name, or cannot be stored."""


class Browser(Protocol):
    storage: Storage
    pictures: Pictures
    wire: Wire

    def address(self) -> str:
        """The page's URL without its fragment."""

    def paint(self, html: str, title: str) -> None: ...

    def announce(self, text: str) -> None:
        """Have a screen reader say it, in place of what was said before."""

    def explain(self, terms: Mapping[str, str]) -> None:
        """Make these words tappable, each for its line."""

    def redraw_soon(self) -> None:
        """Draw once the browser has had a moment, in which it sends what is waiting to go."""

    async def pause(self) -> None:
        """Let the browser paint and answer taps, in the middle of a long job."""

    def go(self, url: str) -> None:
        """Open a new screen, as a link would. An "arrive" event follows."""

    def leave_for(self, url: str) -> None:
        """Like `go`, but Back will not return to the screen being left."""

    def replace_url(self, url: str) -> None:
        """Correct the address bar, and no more."""

    async def fetch_game(self, package: str) -> None:
        """Raises `OSError` if it cannot."""

    def has(self, feature: Download) -> bool:
        """Whether its modules can be imported."""

    async def fetch(self, feature: Download) -> None:
        """Raises `OSError` if it cannot. A later call tries again."""

    def request(self, feature: Download) -> None:
        """Fetch it without waiting. A "redraw" event follows.

        If that fails, this raises the `OSError` until `fetch` has been tried.
        """

    async def claim(self, record_id: str, *, steal: bool = False) -> bool:
        """Try to be the one tab that writes a record. "lock" events tell of later changes."""

    def release(self) -> None: ...

    def download(self, name: str, text: str) -> None: ...

    def keep_storage(self) -> None:
        """Ask the browser not to clear this site's storage when it is short of space."""

    def is_storage_kept(self) -> bool:
        """Whether the browser has promised that."""

    def is_installed(self) -> bool: ...

    async def share_file(self, name: str, text: str) -> str:
        """Says "shared" or "cancelled", or "" if no share sheet will take the file."""

    def can_share(self) -> bool: ...

    async def share(self, title: str, url: str, text: str = "", /) -> None:
        """Open the share sheet for a link, or with no link for some text."""

    async def copy(self, text: str) -> bool: ...
