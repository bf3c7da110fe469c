"""A view that is more than a broker carries in one message."""

from dataclasses import replace
from random import Random

from playwright.sync_api import expect

from support.live_tables import join, open_table
from support.steps import remove, token
from tableside.games.story_arc.game import GAME
from tableside.host.relay.gate import LARGEST_MESSAGE
from tableside.table.model.notes import Note
from tableside.table.sharing import links


def test_a_player_gets_it_whole_and_then_the_next(new_phone, site_url):
    noise, scene = Random(0), GAME.sample()
    for character in scene.protagonists:
        notes = (Note(noise.randbytes(2000).hex(), secret=False) for _ in range(30))
        scene = scene.with_character(replace(character, notes=tuple(notes)))
    notes = (Note(noise.randbytes(2000).hex(), secret=False) for _ in range(30))
    packed = links.pack(links.for_narrator(GAME, replace(scene, notes=tuple(notes)), "long"))
    assert len(packed) > LARGEST_MESSAGE
    narrator, kit = new_phone(), new_phone()
    narrator.goto(f"{site_url}#/link/{packed}")
    join(kit, open_table(narrator), "Kit")
    expect(token(kit, "Butler")).to_be_visible()
    remove(narrator, "Butler")
    expect(token(kit, "Butler")).to_be_hidden()
