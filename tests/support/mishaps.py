"""The screens that are seen only when something is amiss, as `gallery` gives the usual ones."""

from dataclasses import replace
from random import Random

from support.flaky_storage import Flaky
from support.gallery import LiveTable, long_winded, players_link, press, shown
from support.headless import Headless
from tableside.table.sharing import links
from tableside.table.sharing.live.messages import TableState
from tableside.web.app import frame
from tableside.web.ui.html import render


def screens(game):
    encounter = long_winded(game)
    return [
        *_odd_links(game, encounter),
        *_odd_storage(game, encounter),
        *_odd_live(game, encounter),
    ]


def _saying(phone, words):
    assert words
    assert words in phone.text
    return shown(phone)


def _odd_links(game, encounter):
    phone = Headless()
    phone.handle("arrive", players_link(game, encounter, made=2))
    press(phone, encounter.protagonists[0].name)
    phone.handle("arrive", players_link(game, replace(encounter, cast=encounter.cast[:-1]), made=1))
    yield _saying(phone, "older than your snapshot")
    phone.handle("arrive", players_link(game, encounter, made=3)[:-20])
    yield _saying(phone, links.BROKEN)
    phone.handle("arrive", "#/link/" + links.pack(links.for_narrator(game, encounter, "other")))
    yield _saying(phone, "Table")
    noise, first = Random(0), encounter.cast[0]
    crowd = (replace(first, id=f"c{n}", name=noise.randbytes(15).hex()) for n in range(99))
    phone.begin(game, replace(encounter, cast=tuple(crowd))).open("share")
    yield _saying(phone, "too big for a QR code")


def _odd_storage(game, encounter):
    storage = Flaky()
    phone = Headless(storage=storage).begin(game, encounter)
    record_id = phone.app.saved.record.id
    phone.handle("lock", "lost")
    yield _saying(phone, "Another tab is playing")
    press(phone, "Play here")

    other_tab = Headless(storage=storage)
    other_tab.handle("arrive", f"#/manage/{record_id}")
    press(other_tab, "Delete")
    phone.handle("storage")
    yield _saying(phone, "has been deleted")

    storage.quota = 0
    phone.begin(game, encounter)
    yield _saying(phone, "Not saved")
    yield phone.app.url, render(frame.broken_page(phone.app))

    damaged = Headless(storage={key: text[:-9] for key, text in storage.items()})
    for url in ("#/", f"#/manage/{record_id}"):
        damaged.handle("arrive", url)
        yield _saying(damaged, damaged.app.library.summaries()[0].problem)


def _odd_live(game, encounter):
    table = LiveTable(game, encounter)
    host, guest = table.host, table.guest
    list(table.joining())
    guest.handle("live", "message", host.browser.wire.name, '{"protocol": 99}')
    yield _saying(guest, "Update needed")
    for state in (TableState.FULL, TableState.AWAY, TableState.CLOSED):
        host.app.live.host.announce(state)
        table.settled()
        yield _saying(guest, f"is {state}.")
    host.open("scenes")
    press(host, "Prepare a scene")
    yield _saying(host, "The party joins when you open it.")
