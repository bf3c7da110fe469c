"""The built site: where it comes from, and how it is written to a folder."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from tableside.host.builder import build
from tableside.host.errors import HostError
from tableside.table.live.invites import Broker

Site = Mapping[str, bytes]
"""Each file's contents, by its path from the site's root."""

PACKAGED = Path(__file__).with_name("built")
RECORD = ".tableside-files"


def load() -> Site:
    """The site inside an installed wheel or, in a checkout, a fresh build of its sources."""
    if not PACKAGED.is_dir():
        return build()
    return {name: (PACKAGED / name).read_bytes() for name in _recorded(PACKAGED)}


def with_broker(site: Site, broker: Broker | None) -> Site:
    """`site`, telling its page which broker to open live tables on."""
    fields = {name: value for name, value in asdict(broker).items() if value} if broker else {}
    return {**site, "broker.json": json.dumps(fields).encode()}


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
