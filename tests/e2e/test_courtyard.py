"""Archers on a wall, a player behind a cart, a sergeant closing in, and a poison."""

import json
import re
from dataclasses import replace

from playwright.sync_api import expect

from games.storyhammer.playing import foe, lead
from support.live_tables import agreed_log, join, open_table
from support.steps import control, next_step, pick, tap, token
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.ranges import Range
from tableside.games.storyhammer.model.sheets import Attack
from tableside.table.sharing import links

STAGE = ".track [aria-current]"
SMALL = {"width": 360, "height": 640}
# Nobody can fall in three rounds, however the cards do.
BOW = Attack("Bow", percent=5, one_short=0, two_short=0, greatest_range=Range.LONG)
CAST = (
    lead("Isa", set_max_vim=60, attacks=(replace(BOW, name="Sling"),)),
    foe("Sergeant", attacks=(replace(BOW, name="Maul", greatest_range=None),)),
    *(replace(foe("Archer", attacks=(BOW,)), id=f"a{n}", name=f"Archer {n}") for n in (1, 2)),
)


def test_the_courtyard_is_built_and_fought_for_three_rounds(new_phone, site_url):
    narrator, isa = new_phone(viewport=SMALL), new_phone(viewport=SMALL)
    document = links.for_narrator(GAME, Fight(title="The Courtyard", cast=CAST), "yard")
    narrator.goto(f"{site_url}#/link/{links.pack(document)}")
    set_up(narrator)
    join(isa, open_table(narrator), "Isa")
    assert "Marked" not in isa.content()

    tap(narrator, "Start a fight")
    pick(narrator, "Sergeant")
    expect(token(narrator, "Isa")).to_have_accessible_name(re.compile("too far$"))
    pick(narrator, "Isa")
    expect(narrator.get_by_text("Isa is too far for Sergeant's Maul.")).to_be_visible()
    expect(control(narrator, "Allow it anyway")).to_be_visible()
    tap(narrator, "Move", "Move to Yard, no draw")
    pick(narrator, "Archer 1", "Archer 2", "Isa")
    expect(token(isa, "Isa")).to_have_attribute("aria-pressed", "true")
    pick(isa, "Archer 1")
    finish_round(narrator, isa, 1)
    expect(standing_at(isa, "Yard")).to_have_accessible_name(re.compile("^Sergeant"))
    expect(token(isa, "Isa")).to_have_accessible_name(re.compile(r"Poison \(2 left\)"))

    tap(narrator, "Repeat last round")
    pick(narrator, "Sergeant")
    tap(narrator, "Pass")
    tap(isa, "Move to Yard, no draw")
    finish_round(narrator, isa, 2)
    expect(standing_at(isa, "Yard")).to_have_count(2)

    tap(narrator, "Repeat last round")
    pick(narrator, "Sergeant", "Isa")
    expect(token(isa, "Isa")).to_have_attribute("aria-pressed", "true")
    pick(isa, "Sergeant")
    finish_round(narrator, isa, 3)
    expect(token(isa, "Isa")).not_to_have_accessible_name(re.compile("Poison"))

    tap(narrator, "Log")
    expect(narrator.get_by_text(re.compile(r"Archer \d drew .*cover \+2 = 9"))).to_have_count(4)
    lines = agreed_log(narrator, isa)
    assert lines.count("Poison takes its toll on Isa.") == 3
    assert lines.count("Poison ends for Isa.") == 1
    assert sum(line.startswith("Sergeant drew") for line in lines) in (1, 2)
    assert not any("Marked" in line for line in lines)


def set_up(page):
    tap(page, "More moves", "Zones")
    page.get_by_label("New zones").fill("Wall, Yard, Cart")
    tap(page, "Add zones", "Cart", "Edit Cart")
    tap(page, "Raise Cover", "Raise Cover", "Save", "Back to play")
    tap(page, "Cast", "Edit Sergeant")
    page.get_by_text("Attacks", exact=True).click()
    page.get_by_label("Greatest range").select_option("Immediate")
    tap(page, "Save", "Play", "More moves", "Effects")
    page.get_by_label("Name of the effect").fill("Marked")
    page.get_by_label("Keep it secret").check()
    page.get_by_role("group", name="Who").get_by_label("Isa").check()
    tap(page, "Put it on")
    pick(page, "Isa")
    tap(page, "Effects")
    page.get_by_label("Name of the effect").fill("Poison")
    page.get_by_label("Rounds that it lasts", exact=True).fill("3")
    tap(page, "Raise Trauma each round", "Put it on")


def standing_at(page, zone):
    return page.get_by_role("list", name=zone, exact=True).get_by_role("button")


def finish_round(narrator, player, number):
    """Whoever is called on takes the next step, and neither table ever needs scrolling."""
    tap(narrator, "Adjust")
    expect(control(narrator, "Resolve")).to_be_visible()
    tap(narrator, "Resolve")
    expect(control(narrator, "Resolve")).to_be_hidden()
    while not narrator.get_by_role("heading", name=f"Round {number + 1}").count():
        # Until it has caught up, the player's phone still offers the last stage's step.
        expect(player.locator(STAGE)).to_have_text(narrator.locator(STAGE).text_content())
        table = narrator.locator("#table").text_content()
        phone = narrator if next_step(narrator).count() else player
        # Two steps in a row can have the same words, but never the same command.
        step = json.dumps(next_step(phone).get_attribute("data-tap"), ensure_ascii=False)
        assert phone.evaluate("document.documentElement.scrollHeight") <= SMALL["height"]
        next_step(phone).click()
        expect(narrator.locator("#table")).not_to_have_text(table)
        expect(player.locator(f"#next [data-tap={step}]")).to_have_count(0)
    expect(player.get_by_role("heading", name=f"Round {number + 1}")).to_be_visible()
