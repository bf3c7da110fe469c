"""A Narrator and three players, each on a phone of their own, in every game."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from games.storyhammer.playing import lead
from support import brokers
from support.live_tables import agreed_log, banner, join, open_table, preset
from support.steps import (
    build_an_action,
    control,
    next_step,
    open_sheet,
    outcome,
    pick,
    play_the_sample,
    tap,
    token,
)
from tableside.games.storyhammer.game import GAME as STORYHAMMER
from tableside.games.storyhammer.model.fight import Fight
from tableside.table.sharing import links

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
        plays = [*zip(SEATS.items(), [storyhammer, story_arc, ghostburn, no_dice], strict=True)]
        # A broker cannot tell one game from another, so one is enough for the second.
        for (game, seats), play in plays if broker == "embedded" else plays[:1]:
            play_the_sample(narrator, game)
            link = open_table(narrator)
            for player, seat in zip(players, seats, strict=True):
                join(player, link, seat)
            expect(banner(narrator, "3 phones here")).to_be_visible()
            play(narrator, *players)
            tap(narrator, "All campaigns")


def count(lines, pattern):
    return sum(bool(re.search(pattern, line)) for line in lines)


def storyhammer(narrator, isa, tam, odo):
    tap(narrator, "Start a fight")
    pick(narrator, "Hound 2", "Wren")
    for player, name, target in [(isa, "Isa", "Deckhand 1"), (tam, "Tam", "Hound 3")]:
        expect(player.get_by_role("heading", name="Round 1")).to_be_visible()
        expect(token(player, name)).to_have_attribute("aria-pressed", "true")
        expect(token(player, target)).to_have_accessible_name(re.compile(r"target, ≈\d+%$"))
        pick(player, target)
    expect(odo.get_by_role("heading", name="Round 1")).to_be_visible()
    build_an_action(odo, "Odo")
    tap(odo, "Declare")
    pick(isa, "Wren")
    expect(isa.get_by_role("heading", name="Wren")).to_be_visible()
    expect(control(isa, "Pass")).to_be_hidden()
    tap(narrator, "Confirm", "The rest pass")  # Only Odo's is not straight from a sheet.

    expect(control(isa, "As planned for Isa")).to_be_visible()
    tap(isa, "Slower")
    expect(token(narrator, "Isa")).to_have_accessible_name(re.compile("Boat hook, slower"))
    tap(narrator, "Resolve")
    play_the_stage(narrator, tam, "Tam", until="On to regular actions")
    play_the_stage(narrator, odo, "Odo", until="On to slow actions")
    play_the_stage(narrator, isa, "Isa", until="End the round")
    expect(odo.get_by_role("heading", name="Round 2")).to_be_visible()
    lines = agreed_log(narrator, isa, tam, odo)
    assert [count(lines, f"^{name} drew") for name in SEATS["StoryHammer"]] == [1, 1, 1]


def play_the_stage(narrator, player, name, until):
    """The cards fall as they will, and whoever they call on takes the next step."""
    expect(control(player, f"Draw for {name}")).to_be_in_viewport()
    while not control(narrator, until).count():
        if next_step(narrator).count():
            next_step(narrator).click()
            continue
        expect(narrator.get_by_text(f"Waiting for {name}.")).to_be_in_viewport()
        table, step = narrator.locator("#table").text_content(), next_step(player).text_content()
        next_step(player).click()
        expect(narrator.locator("#table")).not_to_have_text(table)
        expect(next_step(player).filter(has_text=step)).to_be_hidden()
    tap(narrator, until)


def story_arc(narrator, kit, mabel, bram):
    pick(kit, "Butler")
    kit.get_by_role("checkbox", name="Butler").uncheck()
    for rival in ("Mabel", "Bram"):
        kit.get_by_role("checkbox", name=rival).check()
    tap(kit, "Ask the Narrator")
    tap(narrator, "Confirm")
    players = {"Kit": kit, "Mabel": mabel, "Bram": bram}
    for name, player in players.items():
        expect(control(player, f"Roll for {name}")).to_be_in_viewport()
    for name, player in players.items():
        tap(player, f"Roll for {name}")
    expect(narrator.locator("#middle .dealt")).to_have_count(3)
    for player in players.values():
        expect(outcome(player)).to_have_text(outcome(narrator).text_content())
    lines = agreed_log(narrator, *players.values())
    assert [count(lines, f"^{name} rolled") for name in players] == [1, 1, 1]


def ghostburn(gm, kit, marlo, juno):
    pick(kit, "Kit")
    tap(kit, "Sneak")
    pick(kit, "Orderly 1")
    expect(gm.get_by_text("Waiting for Kit.")).to_be_visible()
    expect(marlo.get_by_text("Waiting for Kit.")).to_be_visible()
    expect(control(marlo, "Roll for Kit")).to_be_hidden()
    tap(kit, "Roll for Kit")
    for phone in (gm, kit, marlo, juno):
        expect(phone.get_by_role("img", name="d10 showing")).to_have_count(4)
        expect(outcome(phone)).to_have_text(outcome(gm).text_content())
    spend_luck(gm, kit, marlo)
    assert count(agreed_log(gm, kit, marlo, juno), "^Kit spends Luck") == 1


def spend_luck(gm, kit, marlo):
    """The GM taps in the dice, so that Kit's Presence 3 and Persuade 2 fall 3 short of Hard."""
    build_an_action(gm, "Kit")
    gm.get_by_label("Trick", exact=True).select_option(label="Sweet-talk")
    tap(gm, "Real dice", "3", "9", "Use these dice")
    expect(outcome(marlo)).to_contain_text("only just works: a Fade")
    expect(marlo.get_by_text("17 against Hard")).to_be_visible()
    expect(control(marlo, "Luck +3: Success")).to_be_hidden()
    tap(kit, "Luck +3: Success")
    for phone in (gm, kit, marlo):
        expect(outcome(phone)).to_contain_text("succeeds")
        expect(token(phone, "Kit")).to_have_accessible_name(re.compile("2 Luck"))


def no_dice(gm, marit, jory, sabe):
    build_an_action(gm, "Marit")
    gm.get_by_label("Against").select_option(label="Jory")
    gm.get_by_role("radio", name="Unknown", exact=True).check()
    tap(gm, "Declare")
    for player, name, fate in [(marit, "Marit", "1"), (jory, "Jory", "2")]:
        tap(player, f"Seal {name}'s number")
        player.get_by_label("Fate points", exact=True).fill(fate)
    # Rigging 3 and Smarts 3, against Sneaking 3 and Agility 4, and the Fate that each spends.
    tap(marit, "Seal 7")
    tap(jory, "Seal 9")
    expect(sabe.get_by_role("article").get_by_text("sealed", exact=True)).to_have_count(2)
    tap(gm, "Reveal")
    for phone in (gm, marit, jory, sabe):
        expect(outcome(phone)).to_have_text("Marit loses to Jory by 2 degrees")
    share_out_pools(gm, sabe)
    agreed_log(gm, marit, jory, sabe)


def share_out_pools(gm, sabe):
    """Two actions want Sabe's Bluffing 3 and Appearance 4, each against the usual 2."""
    for what in ("Flatter", "Haggle"):
        build_an_action(sabe, "Sabe")
        sabe.get_by_label("What they do (optional)").fill(what)
        tap(sabe, "Declare")
        tap(gm, "Set the difficulty", "Set")
        expect(next_step(sabe)).to_contain_text("Sabe")
    tap(sabe, "Share out Sabe's pools", "Do earlier: Haggle")
    sabe.get_by_role("group", name="2. Flatter").get_by_label("Appearance", exact=True).fill("0")
    tap(sabe, "Resolve in this order")
    for phone in (gm, sabe):
        for result in ("Sabe: Haggle, +1", "Sabe: Flatter, tie"):
            expect(control(phone, result)).to_be_visible()
        expect(open_sheet(phone, "Sabe")).to_contain_text("Appearance 2/4")
        tap(phone, "Play")
    tap(gm, "More moves", "New period")
    expect(sabe.get_by_role("heading", name="Period 2")).to_be_visible()
    tap(sabe, "Repeat")
    expect(control(gm, "Confirm")).to_be_visible()
    expect(gm.get_by_role("article", name="Sabe: Flatter")).to_be_visible()


def test_a_player_plays_a_perk_card_from_their_own_phone(new_phone, site_url):
    narrator, ann = new_phone(), new_phone()
    fight = Fight(title="Test", cast=(lead("Ann", Labor=3, perks="JS"),))
    narrator.goto(f"{site_url}#/link/{links.pack(links.for_narrator(STORYHAMMER, fight, 'test'))}")
    join(ann, open_table(narrator), "Ann")
    build_an_action(narrator, "Ann")
    narrator.get_by_role("spinbutton", name="Target difficulty").fill("5")
    tap(narrator, "Real cards")
    tap(narrator.get_by_role("group", name="Ann's cards"), "4", "3", "2")
    tap(narrator, "Reveal")
    tap(ann, "Play J♠")
    for phone in (narrator, ann):
        expect(outcome(phone)).to_have_text("Ann's Labor succeeds")
        expect(phone.get_by_role("img", name="4, raised by 1, counts")).to_be_visible()
    agreed_log(narrator, ann)
