"""A Narrator and three players, each on a phone of their own, in every game."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import brokers
from live_tables import agreed_log, banner, control, join, open_table, play_the_sample, preset, tap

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
    actions = [(isa, "Isa", "Boat hook"), (tam, "Tam", "Sling"), (odo, "Odo", "Declare")]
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
        assert count(lines, f"^{name} drew") == 1 + count(lines, f"^{name} resists")


def draw_and_close(narrator, player, name):
    expect(banner(player, f"Draw for {name}")).to_be_visible()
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
    expect(control(marlo, "Roll")).to_be_hidden()
    tap(kit, "Roll")
    verdict = gm.get_by_role("article").get_by_role("status")
    expect(verdict).to_be_visible()
    for player in (kit, marlo, juno):
        roll = player.get_by_role("article")
        expect(roll.get_by_role("img", name="d10 showing")).to_have_count(4)
        expect(roll.get_by_role("status")).to_have_text(verdict.text_content())
    agreed_log(gm, kit, marlo, juno)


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
    agreed_log(gm, marit, jory, sabe)
