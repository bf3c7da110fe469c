"""The built site: where it comes from, and how it is written to a folder."""

import json
from collections.abc import Mapping
from pathlib import Path

from tableside.host.builder import build
from tableside.host.errors import HostError
from tableside.host.headers import headers_file
from tableside.table.format import formats
from tableside.table.model.refusals import require
from tableside.table.sharing.live.invites import Broker, Offer

Site = Mapping[str, bytes]
"""Each file's contents, by its path from the site's root."""

PACKAGED = Path(__file__).with_name("built")
RECORD = ".tableside-files"
PUBLIC = Offer(Broker("wss://test.mosquitto.org:8081/mqtt"), "the Eclipse Mosquitto project")
"""Its operators allow any application, and ask that it be neither abused nor relied on."""


def load() -> Site:
    """The site inside an installed wheel or, in a checkout, a fresh build of its sources."""
    if not PACKAGED.is_dir():
        return build()
    return {name: (PACKAGED / name).read_bytes() for name in _recorded(PACKAGED)}


def with_broker(site: Site, broker: Broker | None, offer: Offer | None = None) -> Site:
    """`site`, telling its page which broker to open live tables on, or else which to offer."""
    preset = formats.plain(broker) if broker else {"offer": formats.plain(offer)} if offer else {}
    return {**site, "broker.json": json.dumps(preset).encode()}


def with_headers(site: Site) -> Site:
    return {**site, "_headers": headers_file().encode()}


def offer_of(url: str, operator: str) -> Offer | None:
    """What a site's owner means by these options, each of which may be empty."""
    if url == "none":
        return None
    require(bool(url) == bool(operator), "An offered broker needs an address and an operator.")
    return Offer(Broker(url), operator) if url else PUBLIC


def write(site: Site, directory: Path) -> None:
    """Put `site` in `directory`, replacing an earlier build and touching no other file."""
    try:
        ours = _recorded(directory)
        for name in site.keys() - ours:
            if (directory / name).exists():
                raise HostError(
                    f"{directory / name} is not from an earlier build, so nothing was written. "
                    "Move it, or choose another folder."
                )
        directory.mkdir(parents=True, exist_ok=True)
        # Recorded first, so that an interrupted build can be run again.
        _record(directory, ours | site.keys())
        # The page goes last, so that it never names a file that is not there yet.
        for name in sorted(site, key=lambda name: name.startswith("index.html")):
            (directory / name).parent.mkdir(exist_ok=True)
            (directory / name).write_bytes(site[name])
        for name in ours - site.keys():
            (directory / name).unlink(missing_ok=True)
        _record(directory, set(site))
    except OSError as error:
        raise HostError(f"Cannot write the site to {directory}: {error.strerror}.") from error


def _recorded(directory: Path) -> set[str]:
    """The files inside `directory` that a build put there."""
    record = directory / RECORD
    names = record.read_text("utf-8").splitlines() if record.exists() else []
    return {name for name in names if directory.resolve() in (directory / name).resolve().parents}


def _record(directory: Path, names: set[str]) -> None:
    (directory / RECORD).write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")
