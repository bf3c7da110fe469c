"""The Narrator's screen for a live table: the QR code, who is here, and what they ask for."""

from tableside.table.model.refusals import Refused
from tableside.table.model.words import counted, listed
from tableside.table.sharing.live import invites, wishes
from tableside.table.sharing.live.company import Member
from tableside.table.sharing.live.invites import Invite
from tableside.web.library.tabs import LibraryTab, LiveTab
from tableside.web.live import broker_forms, settings
from tableside.web.live.hosting import Hosting, hosting_of
from tableside.web.live.settings import Hosted
from tableside.web.screens.sharing.share import link_offer
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.sheets import to_read
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, fold, next_step, tag


def host_screen(tab: LiveTab, page: AnyPage, asker: str = "") -> Node:
    page.require_narrator()
    hosting = hosting_of(tab) if _has_table(tab) else None
    if hosting is None or hosting.hosted is None:
        return [h.h2["Live table"], broker_forms.first_choice(tab, page.form)]
    if asker:
        return _review(page, hosting, asker)
    invite = hosting.hosted.invite
    return [
        h.h2["Live table"],
        hosting.host is not None and _at_the_door(hosting.host.outside),
        h.div(".split")[
            _invitation(tab, invite),
            h.div(".stack")[
                _seats(hosting),
                hosting.host is not None and _phones(page, hosting),
                _rare_steps(tab, page.form, invite),
            ],
        ],
    ]


async def open_table(tab: LiveTab) -> None:
    """Open the table at once if a broker is known. Otherwise the screen asks for one."""
    saved = tab.saved
    if not _has_table(tab) and (broker := await broker_forms.usual_broker(tab)):
        await broker_forms.open_on(tab, broker)
    tab.go(f"{saved.url}/live")


def _has_table(tab: LiveTab) -> bool:
    return settings.load(tab.library, tab.saved.hosted_key, Hosted) is not None


def _at_the_door(waiting: dict[str, int]) -> Node:
    def row(phone: str, number: int) -> Node:
        name = f"Phone {number}"
        away = h.button(".quiet", _remove(phone), aria_label=f"Turn away {name}")["Turn away"]
        let_in = h.button(_let_in(phone), aria_label=f"Let in {name}")["Let in"]
        return h.li(".panel", aria_label=name)[h.b[name], h.span[away, let_in]]

    return (
        bool(waiting)
        and h.section(".stack")[
            h.h3["At the door"],
            h.p(".hint")["Each phone shows its number. Ask your player for theirs."],
            h.ul(".list.seating")[[row(*each) for each in waiting.items()]],
        ]
    )


def _invitation(tab: LibraryTab, invite: Invite) -> Node:
    address = tab.browser.address()
    return h.section(".panel.stack")[
        h.p["Players scan this, and pick or make their characters."],
        link_offer(tab, "join link", f"{address}#/join/{invites.pack(invite)}"),
        h.p(".hint")[
            f"Carried, encrypted, by the broker at {invite.broker.hostname(address)}. "
            "Play waits whenever this phone sleeps."
        ],
    ]


def _seats(hosting: Hosting) -> Node:
    players = hosting.session.encounter.protagonists
    present = hosting.host.present if hosting.host else set()
    watching = present.difference(hosting.seats.get(each.id) for each in players)

    def seat(who: str, name: str) -> Node:
        if (phone := hosting.seats.get(who)) is None:
            return h.li(".panel", aria_label=name)[h.span[h.b[name], " ", tag("Free")]]
        state = tag("Here", "good") if phone in present else tag("Away", "far")
        free = h.button(".quiet", _free(who), aria_label=f"Free the seat: {name}")["Free the seat"]
        return h.li(".panel", aria_label=name)[h.span[h.b[name], " ", state], free]

    return h.section(".stack")[
        h.h3["Who is here"],
        h.ul(".list.seating")[[seat(each.id, each.name) for each in players]],
        bool(watching)
        and h.p(".hint")[f"{counted(len(watching), 'phone')} watching, with no seat."],
    ]


def _phones(page: AnyPage, hosting: Hosting) -> Node:
    host, company = hosting.running, hosting.company

    def row(phone: str, member: Member) -> Node:
        name = f"Phone {member.number}"
        plays = hosting.session.encounter.names(host.seats_of(phone))
        away = phone not in host.present and [" ", tag("Away", "far")]
        return h.li(".panel", aria_label=name)[
            h.span[h.b[name], f" plays {plays}" if plays else " has no seat", away],
            member.wish is not None and page.link("See what it asks", "live", member.number),
            h.button(".quiet", _remove(phone), aria_label=f"Remove {name}")["Remove"],
        ]

    if company.is_open:
        door, step = "Anyone who has the link can join.", "Shut the door"
    else:
        door, step = "The door is shut: you let in each new phone.", "Open the door"
    return h.section(".stack")[
        h.h3["Phones"],
        h.ul(".list.seating")[[row(*each) for each in company.members.items()]],
        h.p[door],
        not company.removed and buttons(h.button(_set_door(shut=company.is_open))[step]),
    ]


def _review(page: AnyPage, hosting: Hosting, asker: str) -> Node:
    numbered = {str(each.number): (phone, each) for phone, each in hosting.company.members.items()}
    phone, member = numbered.get(asker, ("", Member(0)))
    if (wish := member.wish) is None:
        raise Refused("That phone is not asking for anything now.")
    decline = h.button(".quiet", _answer(phone, member.wishes, granting=False))["Decline"]
    accept = h.button(".primary", _answer(phone, member.wishes, granting=True))["Accept"]
    heading, encounter = h.h2[hosting.asking(member)], hosting.session.encounter
    try:
        wishes.check(wish, page.game, encounter, hosting.running.seats_of(phone))
    except Refused as refused:
        return [heading, h.p[str(refused)], next_step(decline)]
    if not wish.character:
        is_held = hosting.seats.get(wish.seat) in hosting.running.present
        holder = "The phone that has that seat is still here. " * is_held
        told = "It will read what you told that character alone. "
        told *= hosting.session.has_told_alone(wish.seat)
        advice = f"{holder}{told}Check that the player's Seat screen says “phone {asker}”."
        return [heading, h.p[advice], next_step(decline, accept)]
    sheets = {"Proposed": wishes.character(wish, page.game, encounter)}
    changes = None
    if wish.seat:
        now, proposed = sheets.setdefault("Now", encounter[wish.seat]), sheets["Proposed"]
        parts = [*wishes.changed_own(now, proposed), *wishes.changed_parts(now, proposed)]
        changes = h.p[f"This changes {listed(parts).replace('_', ' ') if parts else 'nothing'}."]
    panels = [
        h.section(".stack")[
            h.h3[f"{when}: {each.name}"], to_read(each, page.ui.sheet(each), page.ui.narrator)
        ]
        for when, each in sheets.items()
    ]
    return [heading, changes, h.div(".split")[panels], next_step(decline, accept)]


def _rare_steps(tab: LibraryTab, form: Form, invite: Invite) -> Node:
    spare = broker_forms.spare_choice(tab, form.within("spare").aside(), invite)
    return [
        fold("spare", "Spare broker", spare),
        fold("broker", "Use another broker", broker_forms.moving(tab, form, invite)),
        fold(
            "closing",
            "Close the table",
            h.p["Everyone is sent away, and the link stops working. The scene stays as it is."],
            buttons(h.button(_shut())["Close it"], h.button(_reopen())["Reopen under a new link"]),
        ),
    ]


@tap
def _free(tab: LiveTab, who: str) -> None:
    hosting = hosting_of(tab)
    hosting.reseat({each: phone for each, phone in hosting.seats.items() if each != who})


@tap
def _set_door(tab: LiveTab, *, shut: bool) -> None:
    hosting_of(tab).running.set_door(shut=shut)


@tap
def _let_in(tab: LiveTab, phone: str) -> None:
    hosting_of(tab).running.let_in(phone)


@tap
def _remove(tab: LiveTab, phone: str) -> None:
    hosting_of(tab).running.remove(phone)
    tab.notice = "That phone still has the link, so from now on you let in each new phone."


@tap
def _answer(tab: LiveTab, phone: str, as_read: int, *, granting: bool) -> None:
    host = hosting_of(tab).running
    (host.grant if granting else host.decline)(phone, as_read)
    tab.finish(tab.current.url)


@tap
def _shut(tab: LiveTab) -> None:
    hosting_of(tab).shut()
    tab.finish(f"{tab.current.url}/share")


@tap
async def _reopen(tab: LiveTab) -> None:
    if old := hosting_of(tab).hosted:
        await broker_forms.open_on(tab, old.invite.broker)
