"""A Narrator and three players, each on a phone of their own, in every game."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from games.storyhammer.playing import lead
from support import brokers
from support.live_tables import agreed_log, banner, join, open_table, preset
from support.steps import control, play_the_sample, tap
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.game import GAME as STORYHAMMER
from tableside.table import links

SEATS = {
    "StoryHammer": ["Isa", "Tam", "Odo"],
    "Story Arc": ["Kit", "Mabel", "Bram"],
    "Ghostburn": ["Kit", "Marlo", "Juno"],
    "No Dice": ["Marit", "Jory", "Sabe"],
}


@pytest.mark.parametrize("broker", ["embedded", "mosquitto"])
def test_a_round_of_storyhammer_and_a_contest_in_each_other_game(
    broker, new_phone, site_url, tmp_path
):
    """One test, since it takes a phone longer to start than to play."""
    narrator, *players = (new_phone() for _ in range(4))
    with ExitStack() as stack:
        if broker == "mosquitto":
            preset(narrator, stack.enter_context(brokers.mosquitto(tmp_path)).settings)
        narrator.goto(site_url)
        for (game, seats), play in zip(
            SEATS.items(), [storyhammer, story_arc, ghostburn, no_dice], strict=True
        ):
            play_the_sample(narrator, game)
            link = open_table(narrator)
            for player, seat in zip(players, seats, strict=True):
                join(player, link, seat)
            expect(banner(narrator, "3 phones here")).to_be_visible()
            play(narrator, *players)
            tap(narrator, "All encounters")


def count(lines, pattern):
    return sum(bool(re.search(pattern, line)) for line in lines)


def storyhammer(narrator, isa, tam, odo):
    actions = [(isa, "Isa", "Boat hook"), (tam, "Tam", "Sling"), (odo, "Odo", "Other action")]
    tap(narrator, "Start a fight")
    for player, name, action in actions:
        expect(banner(player, f"Declare for {name}")).to_be_visible()
        expect(control(player, "Pass: Wren")).to_be_hidden()
        tap(player, f"{action}: {name}")
    for player, _, _ in actions:
        tap(player, "Declare")
    for player, name, _ in actions:
        expect(control(player, f"Pass: {name}")).to_be_hidden()
        expect(player.get_by_role("heading", name="Round 1")).to_be_visible()
    tap(narrator, "Bite: Hound 1", "Declare", "The rest pass")

    expect(banner(isa, "Choose a pace for Isa")).to_be_visible()
    isa.get_by_role("button", name="Slower").click()
    slower = narrator.get_by_role("group", name="Pace of Isa").get_by_role("button", name="Slower")
    expect(slower).to_have_attribute("aria-pressed", "true")
    tap(narrator, "Confirm 3 difficulties", "Resolve")

    tap(narrator, "Draw for 1 foe")
    close_the_hand(narrator, "Hound 1")
    draw_and_close(narrator, tam, "Tam")
    tap(narrator, "On to regular actions")
    draw_and_close(narrator, odo, "Odo")
    tap(narrator, "On to slow actions")
    draw_and_close(narrator, isa, "Isa")
    tap(narrator, "End the round")
    expect(odo.get_by_role("heading", name="Round 2")).to_be_visible()
    lines = agreed_log(narrator, isa, tam, odo)
    for _, name, _ in actions:
        assert count(lines, f"^{name} drew") == 1 + count(lines, f"^{name} tries to resist")


def draw_and_close(narrator, player, name):
    expect(banner(player, f"Draw for {name}")).to_be_visible()
    expect(narrator.get_by_text(f"Waiting for {name}.").last).to_be_in_viewport()
    tap(player, f"Draw for {name}")
    expect(banner(player, f"Draw for {name}")).to_be_hidden()
    close_the_hand(narrator, name)


def close_the_hand(narrator, name):
    """The cards fall as they will, and the Narrator takes whichever step they call for."""
    step = narrator.get_by_role(
        "button", name=re.compile("^(No, it fails|Keep the cards|Draw Res)")
    )
    expect(control(narrator, f"Draw for {name}")).to_be_hidden()
    hand = narrator.get_by_role("article", name=re.compile(f"^{name}"))
    expect(hand.get_by_role("img", name=" of ").first).to_be_visible()
    while step.count():
        step.first.click()


def story_arc(narrator, kit, mabel, bram):
    tap(kit, "Contest: Kit")
    for rival in ("Mabel", "Bram"):
        kit.get_by_label(rival, exact=True).check()
    tap(kit, "Ask the Narrator")
    tap(narrator, "Confirm")
    players = {"Kit": kit, "Mabel": mabel, "Bram": bram}
    for name, player in players.items():
        expect(banner(player, f"Roll for {name}")).to_be_visible()
        expect(control(player, f"Roll for {name}")).to_be_in_viewport()
    for name, player in players.items():
        tap(player, f"Roll for {name}")
    ranking = narrator.get_by_role("list", name="Ranking")
    expect(ranking).to_be_visible()
    lines = agreed_log(narrator, *players.values())
    assert [count(lines, f"^{name} rolled") for name in players] == [1, 1, 1]


def ghostburn(gm, kit, marlo, juno):
    tap(kit, "Sneak: Kit")
    kit.get_by_label("Orderly 1", exact=True).check()
    tap(kit, "Ask the GM")
    tap(gm, "Confirm")
    expect(banner(kit, "Roll for Kit")).to_be_visible()
    expect(gm.get_by_text("Waiting for Kit to roll.")).to_be_visible()
    expect(control(marlo, "Roll")).to_be_hidden()
    tap(kit, "Roll")
    verdict = gm.get_by_role("article").get_by_role("status")
    expect(verdict).to_be_visible()
    for player in (kit, marlo, juno):
        roll = player.get_by_role("article")
        expect(roll.get_by_role("img", name="d10 showing")).to_have_count(4)
        expect(roll.get_by_role("status")).to_have_text(verdict.text_content())
    spend_luck(gm, kit, marlo)
    assert count(agreed_log(gm, kit, marlo, juno), "^Kit spends Luck") == 1


def spend_luck(gm, kit, marlo):
    """The GM types the dice, so that Kit's Presence 3 and Persuade 2 fall 3 short of Hard."""
    tap(gm, "Sweet-talk: Kit", "Real dice")
    gm.get_by_label("Die 1", exact=True).fill("3")
    gm.get_by_label("Die 2", exact=True).fill("9")
    tap(gm, "Use these dice")
    expect(marlo.get_by_role("article").get_by_role("status")).to_have_text("17: Fade")
    expect(control(marlo, "Luck +3: Success")).to_be_hidden()
    tap(kit, "Luck +3: Success")
    for phone in (gm, kit, marlo):
        expect(phone.get_by_role("article").get_by_role("status")).to_have_text("20: Success")
        expect(phone.get_by_role("img", name="Luck: 2 of 3")).to_be_visible()


def no_dice(gm, marit, jory, sabe):
    tap(gm, "Act: Marit")
    gm.get_by_label("Against").select_option(label="Jory")
    gm.get_by_role("radio", name="Unknown", exact=True).check()
    tap(gm, "Declare")
    for player, name, fate in [(marit, "Marit", "1"), (jory, "Jory", "2")]:
        expect(banner(player, f"Seal a number for {name}")).to_be_visible()
        tap(player, f"Seal {name}'s number")
        player.get_by_label("Fate points", exact=True).fill(fate)
    # Rigging 3 and Smarts 3, against Sneaking 3 and Agility 4, and the Fate that each spends.
    tap(marit, "Seal 7")
    tap(jory, "Seal 9")
    expect(sabe.get_by_role("article").get_by_text("Sealed", exact=True)).to_have_count(2)
    tap(gm, "Reveal")
    for phone in (gm, marit, jory, sabe):
        expect(phone.get_by_role("article")).to_contain_text("Failure by 2 degrees")
    share_out_pools(gm, sabe)
    agreed_log(gm, marit, jory, sabe)


def share_out_pools(gm, sabe):
    """Two actions want Sabe's Bluffing 3 and Appearance 4, each against the usual 2."""
    for what in ("Flatter", "Haggle"):
        tap(sabe, "Act: Sabe")
        sabe.get_by_label("What they do (optional)").fill(what)
        tap(sabe, "Declare")
        tap(gm, "Set the difficulty", "Set")
    expect(banner(sabe, "Share out Sabe's pools")).to_be_visible()
    tap(sabe, "Share out the pools", "Do earlier: Haggle")
    sabe.get_by_role("group", name="2. Flatter").get_by_label("Appearance", exact=True).fill("0")
    tap(sabe, "Resolve in this order")
    for phone in (gm, sabe):
        expect(phone.get_by_role("article", name="Haggle")).to_contain_text("Success by 2 degrees")
        expect(phone.get_by_role("article", name="Flatter")).to_contain_text("Failure by 1 degree")
        expect(phone.get_by_role("img", name="Appearance: 2 of 4 left")).to_be_visible()
    tap(gm, "New period")
    expect(sabe.get_by_role("heading", name="Period 2")).to_be_visible()
    tap(sabe, "Repeat (Sabe: Flatter)")
    expect(control(gm, "Set the difficulty")).to_be_visible()


def test_a_player_plays_a_perk_card_from_their_own_phone(new_phone, site_url):
    narrator, ann = new_phone(), new_phone()
    fight = Fight(title="Test", cast=(lead("Ann", Labor=3, perks="JS"),))
    narrator.goto(f"{site_url}#/link/{links.pack(links.for_narrator(STORYHAMMER, fight, 'test'))}")
    join(ann, open_table(narrator), "Ann")
    tap(narrator, "Act: Ann")
    narrator.get_by_role("spinbutton", name="Target difficulty").fill("5")
    tap(narrator, "Real cards")
    tap(narrator.get_by_role("group", name="Ann's cards"), "4", "3", "2")
    tap(narrator, "Reveal")
    tap(ann, "Play J♠ to succeed")
    for phone in (narrator, ann):
        expect(phone.get_by_role("article")).to_contain_text("Success: 5 against 5")
    agreed_log(narrator, ann)
