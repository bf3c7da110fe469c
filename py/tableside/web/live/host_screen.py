"""The Narrator's screen for a live table: the broker, the QR code and who is here."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from tableside.table import formats
from tableside.table.live import invites
from tableside.table.live.invites import Broker, Invite
from tableside.table.refusals import Refused, require
from tableside.table.words import counted
from tableside.web import html as h
from tableside.web.forms import Form
from tableside.web.html import Node
from tableside.web.live import settings
from tableside.web.live.hosting import Hosting, hosting_of
from tableside.web.live.settings import Hosted
from tableside.web.page import AnyPage
from tableside.web.screens.share import link_offer
from tableside.web.taps import tap
from tableside.web.widgets import buttons, fold, tag

if TYPE_CHECKING:
    from tableside.web.app import App

_LOOPBACK = re.compile(r"https?://(localhost|127\.[0-9.]+|\[::1\])[:/]")


def host_screen(app: "App", page: AnyPage) -> Node:
    page.require_narrator()
    hosting = hosting_of(app)
    if hosting.hosted is None:
        return [h.h2["Live table"], _ways_to_play(), _broker_form(app, page.form, "Open the table")]
    address, invite = app.browser.address(), hosting.hosted.invite
    return [
        h.h2["Live table"],
        h.div(".split")[
            h.section(".panel.stack")[
                h.p["Players scan this, and pick their characters."],
                link_offer(app, "join link", f"{address}#/join/{invites.pack(invite)}"),
                bool(_LOOPBACK.match(address))
                and h.p(".hint")[
                    "This address reaches only this computer. For phones, run ",
                    h.code["tableside serve --host 0.0.0.0"],
                    " and open the address that it prints.",
                ],
                h.p(".hint")[
                    f"Carried, encrypted, by the broker at {invite.broker.host(address)}. "
                    "Play waits whenever this phone sleeps or leaves the encounter."
                ],
            ],
            h.section(".stack")[h.h3["Who is here"], _seats(page, hosting)],
        ],
        fold(
            "broker",
            "Use another broker",
            h.p["The table gets a new link, and everyone joins again."],
            _broker_form(app, page.form, "Move the table"),
        ),
        fold(
            "closing",
            "Close the table",
            h.p["Everyone is sent away, and the link stops working. The encounter stays as it is."],
            buttons(h.button(_shut())["Close it"], h.button(_reopen())["Reopen under a new link"]),
        ),
    ]


async def open_table(app: "App") -> None:
    """Open the table at once if a broker is known. Otherwise the screen asks for one."""
    hosting = hosting_of(app)
    if hosting.hosted is None and (broker := await _usual_broker(app)):
        await _open(app, broker)
    app.go(f"{hosting.table.url}/live")


def _seats(page: AnyPage, hosting: Hosting) -> Node:
    present = hosting.host.present if hosting.host else set()
    watching = present.difference(hosting.seats.get(each.id) for each in page.view.protagonists)

    def seat(who: str, name: str) -> Node:
        phone = hosting.seats.get(who)
        state = (
            tag("Here", "good")
            if phone in present
            else tag("Away", "far")
            if phone
            else tag("Free")
        )
        free = h.button(".quiet", _free(who), aria_label=f"Free the seat: {name}")["Free the seat"]
        return h.li(".panel.line.spread", aria_label=name)[
            h.span[h.b[name], " ", state], phone and free
        ]

    return [
        h.ul(".list")[[seat(each.id, each.name) for each in page.view.protagonists]],
        bool(watching)
        and h.p(".hint")[f"{counted(len(watching), 'phone')} watching, with no seat."],
    ]


def _broker_form(app: "App", form: Form, opening: str) -> Node:
    old = settings.load(app.library, settings.BROKER, Broker)
    with form.section("Your broker"):
        url = form.verbatim("url", "Address", old.url if old else "", kind="url").strip()
        username = form.verbatim(
            "username", "User name, if it needs one", old.username if old else ""
        )
        password = form.verbatim(
            "password", "Password, if it needs one", old.password if old else "", kind="password"
        )
        form.hint("Join links carry these, so use an account that can do nothing else.")
        typed = (url, username, password)
        form.add(
            buttons(
                h.button(_use(*typed, opening=False))["Test it"],
                h.button(".primary", _use(*typed, opening=True))[opening],
            )
        )
    return [
        form.nodes,
        old is not None and buttons(h.button(".quiet", _forget_broker())["Forget this broker"]),
    ]


def _ways_to_play() -> Node:
    return [
        h.p[
            "Phones at a live table talk through an MQTT broker, which sees only ciphertext. "
            "There are three ways to play together:"
        ],
        h.ul(".log")[
            h.li[
                "Run ",
                h.code["tableside serve --host 0.0.0.0"],
                " on a laptop. It has a broker built in.",
            ],
            h.li["Enter a broker of your own below. Any that speaks MQTT over WebSocket will do."],
            h.li["Do without: the players' link on the Share screen needs no broker."],
        ],
    ]


async def _usual_broker(app: "App") -> Broker | None:
    if broker := settings.load(app.library, settings.BROKER, Broker):
        return broker
    with suppress(Refused):
        return formats.typed(formats.parse(await app.browser.wire.preset()), Broker)
    return None


async def _open(app: "App", broker: Broker) -> None:
    private_key = settings.random_hex(32)
    public_key = await app.browser.wire.public_key(private_key)
    require(public_key, "The live table's code did not download. Check the connection.")
    hosting = hosting_of(app)
    hosting.shut()
    invite = Invite(broker, public_key, settings.random_hex(16))
    hosting.keep(Hosted(invite, private_key, hosting.table.record.id))


@tap
async def _use(app: "App", url: str, username: str, password: str, *, opening: bool) -> None:
    broker = Broker(url, username, password)
    app.notice = "Testing the broker…"
    app.draw()
    problem = await app.browser.wire.probe(formats.write(formats.plain(broker)))
    require(not problem, problem)
    settings.save(app.library, settings.BROKER, broker)
    app.notice = "" if opening else "The broker works."
    if opening:
        await _open(app, broker)


@tap
def _forget_broker(app: "App") -> None:
    settings.save(app.library, settings.BROKER, None)
    app.discard_draft(app.url)
    app.notice = "Forgotten. The next table opens on the site's own broker, if it has one."


@tap
def _free(app: "App", who: str) -> None:
    hosting = hosting_of(app)
    hosting.reseat({each: phone for each, phone in hosting.seats.items() if each != who})


@tap
def _shut(app: "App") -> None:
    hosting_of(app).shut()
    app.finish(f"{app.open_table.url}/share")


@tap
async def _reopen(app: "App") -> None:
    if old := hosting_of(app).hosted:
        await _open(app, old.invite.broker)
