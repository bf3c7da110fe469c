"""Choosing a broker for a live table: the site's, an offered one, or the Narrator's own."""

from contextlib import suppress
from dataclasses import astuple

from tableside.table.format import formats
from tableside.table.format.conversion import as_json
from tableside.table.model.refusals import Refused, require
from tableside.table.sharing.live.invites import Broker, Invite, Offer
from tableside.web.library.tabs import LibraryTab, LiveTab
from tableside.web.live import settings
from tableside.web.live.hosting import hosting_of
from tableside.web.live.settings import Hosted
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons


async def usual_broker(tab: LibraryTab) -> Broker | None:
    """The Narrator's own, or else the site's. Whatever the site offers is noted on the way."""
    preset = offer = None
    with suppress(Refused):
        match formats.parse(await tab.browser.wire.preset()):
            case {"offer": offered}:
                offer = formats.typed(offered, Offer)
            case other:
                preset = formats.typed(other, Broker)
    settings.save(tab.library, settings.OFFER, offer)
    return settings.load(tab.library, settings.BROKER, Broker) or preset


async def open_on(tab: LiveTab, broker: Broker) -> None:
    """Under a new link. A table that was open keeps its spare, unless it is moving there."""
    private_key = settings.random_hex(32)
    public_key = await tab.browser.wire.public_key(private_key)
    require(public_key, "The live table's code did not download. Check the connection.")
    hosting = hosting_of(tab)
    spare = None if broker.is_same_as(hosting.spare, tab.browser.address()) else hosting.spare
    hosting.shut()
    invite = Invite(broker, public_key, settings.random_hex(16), spare)
    hosting.keep(Hosted(invite, private_key))


def first_choice(tab: LibraryTab, form: Form) -> Node:
    return h.div(".split")[
        h.div(".stack")[
            h.p["Phones at a live table talk through a server called a broker."],
            _offer(tab, None, "Use the public broker", as_spare=False),
        ],
        h.div(".stack")[
            _own(tab, form, "Open the table"),
            h.p(".hint")[
                "A laptop that runs ",
                h.code["tableside serve --host 0.0.0.0"],
                " has a broker built in. The players' link on the Share screen needs none.",
            ],
        ],
    ]


def moving(tab: LibraryTab, form: Form, invite: Invite) -> Node:
    return [
        h.p["The table gets a new link, and everyone joins again."],
        _own(tab, form, "Move the table"),
        _offer(tab, invite.broker, "Move to the public broker", as_spare=False),
    ]


def spare_choice(tab: LibraryTab, form: Form, invite: Invite) -> Node:
    if invite.spare:
        name = invite.spare.hostname(tab.browser.address())
        return [
            h.p["If the first broker fails, every phone goes on through ", h.b[name], "."],
            buttons(h.button(_drop_spare())["Do without a spare"]),
        ]
    typed = _fields(form, None, "Spare's ")
    return [
        h.p["If the first broker fails, every phone finds the others at the spare by itself."],
        form.nodes,
        buttons(h.button(_use_as_spare(*typed))["Use it as the spare"]),
        _offer(tab, invite.broker, "Use the public broker as the spare", as_spare=True),
    ]


def _offer(tab: LibraryTab, in_use: Broker | None, label: str, *, as_spare: bool) -> Node:
    offer = settings.load(tab.library, settings.OFFER, Offer)
    if offer is None or offer.broker.is_same_as(in_use, tab.browser.address()):
        return None
    choose = (_use_as_spare if as_spare else _use_offered)(*astuple(offer.broker))
    return h.section(".panel.stack")[
        h.h3["A public broker, with nothing to set up"],
        h.p[
            h.b[offer.broker.hostname(tab.browser.address())],
            f" is run by {offer.operator}, and not by Tableside. It can see each phone's internet "
            "address, and the length and time of each message. It cannot read or change them.",
        ],
        h.p["It is shared with strangers, and may be down or restart at any time."],
        buttons(h.button(choose, class_=[in_use is None and "primary"])[label]),
    ]


def _own(tab: LibraryTab, form: Form, opening: str) -> Node:
    old = settings.load(tab.library, settings.BROKER, Broker)
    with form.section("Your broker"):
        typed = _fields(form, old)
        test, use = _use(*typed, opening=False), _use(*typed, opening=True)
        look = [bool(typed[0]) and "primary"]
        form.add(buttons(h.button(test)["Test it"], h.button(use, class_=look)[opening]))
    if old:
        form.add(buttons(h.button(".quiet", _forget_broker())["Forget this broker"]))
    return form.nodes


def _fields(form: Form, old: Broker | None, whose: str = "") -> tuple[str, str, str]:
    url, username, password = astuple(old) if old else ("", "", "")
    url = form.verbatim("url", f"{whose}address".capitalize(), url, kind="url").strip()
    form.hint("Such as wss://broker.example:8884/mqtt")
    labels = [f"{whose}{what}, if it needs one".capitalize() for what in ("user name", "password")]
    username = form.verbatim("username", labels[0], username)
    password = form.verbatim("password", labels[1], password, kind="password")
    form.hint("Join links carry these, so use an account that can do nothing else.")
    return url, username, password


async def _tested(tab: LibraryTab, broker: Broker) -> str:
    """Why it cannot carry a table, if it cannot."""
    tab.notice = "Testing the broker…"
    tab.draw()
    problem = await tab.browser.wire.probe(as_json(broker))
    tab.notice = ""
    return problem


@tap
async def _use(tab: LiveTab, url: str, username: str, password: str, *, opening: bool) -> None:
    broker = Broker(url, username, password)
    problem = await _tested(tab, broker)
    require(not problem, problem)
    settings.save(tab.library, settings.BROKER, broker)
    tab.notice = "" if opening else "The broker works."
    if tab.library.is_unstored(settings.BROKER):
        tab.notice = "The broker works, but storage is full or blocked, so it is not saved."
    if opening:
        await open_on(tab, broker)


@tap
async def _use_offered(tab: LiveTab, url: str, username: str, password: str) -> None:
    """It is not remembered, so each table that uses it does so by the Narrator's choice."""
    broker = Broker(url, username, password)
    require(
        not await _tested(tab, broker),
        "The public broker cannot be reached. It may be down, or this network may block it. "
        "Try again later, or enter another.",
    )
    await open_on(tab, broker)


@tap
async def _use_as_spare(tab: LiveTab, url: str, username: str, password: str) -> None:
    spare, hosting = Broker(url, username, password), hosting_of(tab)
    first = hosting.hosted.invite.broker if hosting.hosted else None
    is_first = spare.is_same_as(first, tab.browser.address())
    require(not is_first, "The table is on that broker already. A spare must be another.")
    problem = await _tested(tab, spare)
    require(not problem, problem)
    hosting.name_spare(spare)


@tap
def _drop_spare(tab: LiveTab) -> None:
    hosting_of(tab).name_spare(None)


@tap
def _forget_broker(tab: LibraryTab) -> None:
    settings.save(tab.library, settings.BROKER, None)
    tab.discard_draft(tab.url)
    tab.notice = "Forgotten. The next table opens on the site's own broker, if it has one."
