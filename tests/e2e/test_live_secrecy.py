"""What reaches a player's phone, and what a holder of the join link can make of it."""

import json
import os
from dataclasses import replace

import pytest
from cryptography.exceptions import InvalidTag
from playwright.sync_api import expect
from websockets.sync.client import connect

from support import mqtt
from support.live_tables import agreed_log, banner, join, open_table, settings
from support.steps import build_an_action, outcome, tap
from support.wiretaps import Keys, seal, unbundle, unseal, wiretap
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.sheets import Ability
from tableside.table.sharing import links
from tableside.table.sharing.live.messages import PROTOCOL

FOES_ABILITY, HIDDEN_NAME, RENAMED = "Keyholding", "Quillfeather", "Ravensworth"
GMS_NUMBER, JORYS_NUMBER = 73, 8
BIDS = {GMS_NUMBER, "points", "complications"}
NOISE = [os.urandom(size) for size in (0, 40, 2**18)]


def planted():
    scene = GAME.sample()
    warden = scene["warden"]
    sheet = replace(warden.sheet, abilities=(Ability(FOES_ABILITY, 2, "Intuition"),))
    hidden = replace(scene["goose"], name=HIDDEN_NAME, hidden=True)
    return scene.with_character(replace(warden, sheet=sheet)).with_character(hidden)


def readable(keys, received):
    """The updates, with each scene unpacked."""
    updates = []
    for topic, sealed in received:
        if sealed in NOISE:
            continue
        is_bundle = topic.endswith("/all")
        for text in unbundle(keys, sealed) if is_bundle else [unseal(keys.inward, sealed)]:
            head, _, packed = text.decode().partition("\n")
            view = {"view": links.unpack(packed)} if packed else {}
            updates.append(json.loads(head)["message"] | view)
    return updates


def values_in(data):
    if isinstance(data, dict):
        data = [*data, *data.values()]
    return {leaf for each in data for leaf in values_in(each)} if isinstance(data, list) else {data}


def test_a_player_learns_no_secret_and_can_pass_as_nobody(new_phone, site_url):
    gm, jory, marit = new_phone(), new_phone(), new_phone()
    (jorys_requests, jorys_updates), (_, marits_updates) = wiretap(jory), wiretap(marit)
    gm.goto(f"{site_url}#/link/{links.pack(links.for_narrator(GAME, planted(), 'bell'))}")
    link = open_table(gm)
    join(jory, link, "Jory")
    join(marit, link, "Marit")

    tap(gm, "Cast", f"Edit {HIDDEN_NAME}")
    gm.get_by_label("Name", exact=True).fill(RENAMED)
    tap(gm, "Save", "Undo", "Redo", "Play")
    build_an_action(gm, RENAMED)
    tap(gm, "Declare", f"Resolve for {RENAMED}")
    build_an_action(gm, "Jory")
    gm.get_by_role("radio", name="Unknown", exact=True).check()
    tap(gm, "Declare", "Seal the GM's number", "Lift the cover")
    gm.get_by_label("Number", exact=True).fill(str(GMS_NUMBER))
    tap(gm, f"Seal {GMS_NUMBER}")
    tap(jory, "Seal Jory's number")
    jory.get_by_label("Fate points", exact=True).fill("2")
    jory.get_by_label("Complications", exact=True).fill("1")
    tap(jory, f"Seal {JORYS_NUMBER}")
    expect(marit.get_by_role("article")).to_contain_text("Jory: sealed")

    hosted = settings(gm, "host")
    invite = hosted["invite"]
    marits, jorys = (Keys(invite, settings(p, "guest")["private_key"]) for p in (marit, jory))

    def known_to_marit():
        updates = readable(marits, marits_updates)
        return json.dumps(updates), values_in([update.get("view") for update in updates])

    text, values = known_to_marit()
    assert {"Warden", "Rigging"} <= values
    for secret in (FOES_ABILITY, HIDDEN_NAME, RENAMED, "goose", "Honking", hosted["private_key"]):
        assert secret not in text
    assert not BIDS & values
    assert not any(str(GMS_NUMBER) in str(value).split() for value in values)

    # The broker, and anyone on it, sees none of even the public words.
    for _, sealed in [*jorys_requests, *jorys_updates, *marits_updates]:
        assert b"protocol" not in sealed
    for cipher in (marits.inward, marits.outward, marits.bundled):
        for sealed in (jorys_requests[-1][1][32:], dict(jorys_updates)[jorys.inbox]):
            with pytest.raises(InvalidTag):
                unseal(cipher, sealed)

    # Marit's phone speaks up as Jory's, as the GM's, with a replay and with noise.
    latest = readable(jorys, jorys_updates)[-1]
    latest.pop("view", None)
    pending = {"id": "forged", "leave": "jory"}
    request = {"challenge": "a", "epoch": latest["epoch"], "count": 10**6, "view_number": 0}
    leaving = {"protocol": PROTOCOL, "message": request | {"pending": pending}}
    closing = {"protocol": PROTOCOL, "message": latest | {"count": 10**6, "state": "closed"}}
    host = f"{marits.room}/host"
    with connect(f"ws{site_url[4:]}mqtt", subprotocols=["mqtt"], proxy=None) as socket:
        socket.send(mqtt.connect())
        for topic, data in [
            (host, jorys.public + seal(marits.outward, leaving)),
            (host, bytes(32) + seal(marits.outward, leaving)),
            (jorys.inbox, seal(marits.inward, closing)),
            (jorys.inbox, jorys_requests[-1][1][32:]),
            *jorys_requests,
            *jorys_updates,
            *(
                (topic, noise)
                for topic in (host, jorys.inbox, f"{jorys.room}/all")
                for noise in NOISE
            ),
        ]:
            socket.send(mqtt.publish(topic, data))
        socket.send(mqtt.PING)
        while socket.recv(20) != mqtt.PONG:
            pass

        tap(gm, "Reveal")
        expect(outcome(jory)).to_have_text("Jory fails by 65 degrees")
        own_sheet = jory.get_by_role("navigation").get_by_role("link", name="Jory")
        expect(own_sheet).to_be_visible()
        agreed_log(gm, jory, marit)
        assert known_to_marit()[1] >= BIDS

        # The same words do count under the right keys, so it was the keys that stopped them.
        socket.send(mqtt.publish(host, jorys.public + seal(jorys.outward, leaving)))
        expect(own_sheet).to_be_hidden()
        socket.send(mqtt.publish(jorys.inbox, seal(jorys.inward, closing)))
        expect(banner(jory, "This table is closed.")).to_be_visible()
