"""The Narrator's screen for a live table: the broker, the QR code and who is here."""

from contextlib import suppress

from tableside.table import formats
from tableside.table.live import invites
from tableside.table.live.invites import Broker, Invite
from tableside.table.refusals import Refused, require
from tableside.table.words import counted
from tableside.web.library.tabs import LibraryTab, LiveTab
from tableside.web.live import settings
from tableside.web.live.hosting import Hosting, hosting_of
from tableside.web.live.settings import Hosted
from tableside.web.screens.share import link_offer
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, fold, tag


def host_screen(tab: LiveTab, page: AnyPage) -> Node:
    page.require_narrator()
    hosting = hosting_of(tab)
    if hosting.hosted is None:
        form = _broker_form(tab, page.form, "Open the table")
        return [h.h2["Live table"], h.div(".split")[_ways_to_play(), form]]
    return [
        h.h2["Live table"],
        h.div(".split")[
            _invitation(tab, hosting.hosted.invite),
            h.div(".stack")[_seats(page, hosting), _rare_steps(tab, page.form)],
        ],
    ]


async def open_table(tab: LiveTab) -> None:
    """Open the table at once if a broker is known. Otherwise the screen asks for one."""
    hosting = hosting_of(tab)
    if hosting.hosted is None and (broker := await _usual_broker(tab)):
        await _open(tab, broker)
    tab.go(f"{hosting.saved.url}/live")


def _invitation(tab: LibraryTab, invite: Invite) -> Node:
    address = tab.browser.address()
    return h.section(".panel.stack")[
        h.p["Players scan this, and pick their characters."],
        link_offer(tab, "join link", f"{address}#/join/{invites.pack(invite)}"),
        h.p(".hint")[
            f"Carried, encrypted, by the broker at {invite.broker.hostname(address)}. "
            "Play waits whenever this phone sleeps or leaves the encounter."
        ],
    ]


def _seats(page: AnyPage, hosting: Hosting) -> Node:
    present = hosting.host.present if hosting.host else set()
    watching = present.difference(hosting.seats.get(each.id) for each in page.view.protagonists)

    def seat(who: str, name: str) -> Node:
        if (phone := hosting.seats.get(who)) is None:
            return h.li(".panel", aria_label=name)[h.span[h.b[name], " ", tag("Free")]]
        state = tag("Here", "good") if phone in present else tag("Away", "far")
        free = h.button(".quiet", _free(who), aria_label=f"Free the seat: {name}")["Free the seat"]
        return h.li(".panel", aria_label=name)[h.span[h.b[name], " ", state], free]

    return h.section(".stack")[
        h.h3["Who is here"],
        h.ul(".list.seating")[[seat(each.id, each.name) for each in page.view.protagonists]],
        bool(watching)
        and h.p(".hint")[f"{counted(len(watching), 'phone')} watching, with no seat."],
    ]


def _rare_steps(tab: LibraryTab, form: Form) -> Node:
    return [
        fold(
            "broker",
            "Use another broker",
            h.p["The table gets a new link, and everyone joins again."],
            _broker_form(tab, form, "Move the table"),
        ),
        fold(
            "closing",
            "Close the table",
            h.p["Everyone is sent away, and the link stops working. The encounter stays as it is."],
            buttons(h.button(_shut())["Close it"], h.button(_reopen())["Reopen under a new link"]),
        ),
    ]


def _broker_form(tab: LibraryTab, form: Form, opening: str) -> Node:
    old = settings.load(tab.library, settings.BROKER, Broker)
    with form.section("Your broker"):
        url = form.verbatim("url", "Address", old.url if old else "", kind="url").strip()
        form.hint("Such as wss://broker.example:8884/mqtt")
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
    if old:
        form.add(buttons(h.button(".quiet", _forget_broker())["Forget this broker"]))
    return form.nodes


def _ways_to_play() -> Node:
    return h.div(".stack")[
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
            h.li["Enter a broker of your own here. Any that speaks MQTT over WebSocket will do."],
            h.li["Do without: the players' link on the Share screen needs no broker."],
        ],
    ]


async def _usual_broker(tab: LibraryTab) -> Broker | None:
    if broker := settings.load(tab.library, settings.BROKER, Broker):
        return broker
    with suppress(Refused):
        return formats.typed(formats.parse(await tab.browser.wire.preset()), Broker)
    return None


async def _open(tab: LiveTab, broker: Broker) -> None:
    private_key = settings.random_hex(32)
    public_key = await tab.browser.wire.public_key(private_key)
    require(public_key, "The live table's code did not download. Check the connection.")
    hosting = hosting_of(tab)
    hosting.shut()
    invite = Invite(broker, public_key, settings.random_hex(16))
    hosting.keep(Hosted(invite, private_key, hosting.saved.record.id))


@tap
async def _use(tab: LiveTab, url: str, username: str, password: str, *, opening: bool) -> None:
    broker = Broker(url, username, password)
    tab.notice = "Testing the broker…"
    tab.draw()
    problem = await tab.browser.wire.probe(formats.write(formats.plain(broker)))
    require(not problem, problem)
    settings.save(tab.library, settings.BROKER, broker)
    tab.notice = "" if opening else "The broker works."
    if tab.library.is_unstored(settings.BROKER):
        tab.notice = "The broker works, but storage is full or blocked, so it is not saved."
    if opening:
        await _open(tab, broker)


@tap
def _forget_broker(tab: LibraryTab) -> None:
    settings.save(tab.library, settings.BROKER, None)
    tab.discard_draft(tab.url)
    tab.notice = "Forgotten. The next table opens on the site's own broker, if it has one."


@tap
def _free(tab: LiveTab, who: str) -> None:
    hosting = hosting_of(tab)
    hosting.reseat({each: phone for each, phone in hosting.seats.items() if each != who})


@tap
def _shut(tab: LiveTab) -> None:
    hosting_of(tab).shut()
    tab.finish(f"{tab.current.url}/share")


@tap
async def _reopen(tab: LiveTab) -> None:
    if old := hosting_of(tab).hosted:
        await _open(tab, old.invite.broker)
