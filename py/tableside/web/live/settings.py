"""What a phone remembers of live tables. It holds keys, so it is in no backup and no link."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from tableside.table.format import formats
from tableside.table.model.refusals import Refused
from tableside.table.sharing.live.company import Company
from tableside.table.sharing.live.invites import Broker, Invite
from tableside.table.sharing.live.messages import PendingRequest
from tableside.web.library.library import Library
from tableside.web.ui import html as h
from tableside.web.ui.html import Node

T = TypeVar("T")

BROKER = "live/broker"
OFFER = "live/offer"


@dataclass(frozen=True)
class Hosted:
    """A campaign's open table."""

    invite: Invite
    private_key: str
    seats: dict[str, str] = field(default_factory=dict)
    company: Company = field(default_factory=Company)


@dataclass(frozen=True)
class Joined:
    invite: Invite
    private_key: str
    pending: PendingRequest | None = None
    closed: bool = False
    form: str = ""
    then: str = ""
    """The address of the form that `pending` came from, and where that form leads."""
    queued: tuple[str, ...] = ()
    """Changes to counts of gear, which were tapped while `pending` was on its way."""
    removed: bool = False
    wish: str = ""
    wish_form: str = ""
    """The id of a wish that the Narrator has yet to answer, and the address that it came from."""
    old_spares: tuple[Broker, ...] = ()
    """Those that the table has given up, which an old link must not bring back."""


def joined_name(table_id: str) -> str:
    return f"live/guest/{table_id}"


def random_hex(length: int) -> str:
    return os.urandom(length).hex()


def load(library: Library, name: str, kind: type[T]) -> T | None:
    with suppress(Refused):
        return formats.typed(formats.read(library.recall(name)).get("settings"), kind)
    return None


def save(library: Library, name: str, settings: object) -> None:
    """Saving None forgets them."""
    document = formats.document(settings=formats.plain(settings))
    library.remember(name, "" if settings is None else formats.write(document))


def not_saved(library: Library, name: str, loss: str) -> Node:
    """A warning, for as long as these keys are held by this tab alone."""
    return (
        library.is_unstored(name)
        and h.div(".banner.warning", role="alert", data_unsaved=True)[
            h.p[
                h.b["The live table is not saved."],
                " This browser's storage is full or blocked.",
                f" If this tab closes or reloads, {loss}.",
            ]
        ]
    )


def connection(invite: Invite, private_key: str, **role: object) -> str:
    return formats.write(formats.plain(invite) | {"privateKey": private_key, **role})
