"""No Dice on a phone."""

import re

import pytest
from playwright.sync_api import expect

from support.steps import (
    build_an_action,
    control,
    next_step,
    open_sheet,
    pick,
    play_the_sample,
    tap,
    token,
)


@pytest.fixture
def phone(page, site_url):
    page.goto(site_url)
    play_the_sample(page, "No Dice")
    return page


def fill(scope, fields):
    for label, value in fields.items():
        scope.get_by_label(label, exact=True).fill(str(value))


def act(phone, who, what, kind="Known", against=None):
    build_an_action(phone, who)
    fill(phone, {"What they do (optional)": what})
    phone.get_by_role("radio", name=kind, exact=True).check()
    if against:
        phone.get_by_label("Against").select_option(label=against)


def card(phone, what):
    return phone.get_by_role("article", name=what)


def expect_pool(phone, who, words):
    expect(open_sheet(phone, who)).to_contain_text(words)
    tap(phone, "Play")


def take_the_phone_back(phone):
    phone.get_by_text("Table's view: no secrets are shown").click()
    tap(phone, "I am the GM: show secrets")


def link_from(phone, name):
    tap(phone, "Share")
    return phone.get_by_label(f"Address of the {name}").input_value()


def test_a_contest_stays_blind_on_one_phone(phone, new_phone):
    def expect_no_secret():
        expect(control(phone, "Play")).to_be_visible()
        expect(phone.get_by_role("main")).not_to_contain_text("73")
        expect(phone.get_by_role("spinbutton")).to_have_count(0)

    act(phone, "Jory", "Pick the lock", "Unknown")
    phone.get_by_label("Locks 2").check()
    tap(phone, "Declare", "Seal the GM's number", "Lift the cover")
    number = phone.get_by_label("Number", exact=True)

    # A form that was left half filled is gone for whoever comes next.
    number.fill("73")
    phone.go_back()
    expect(card(phone, "Pick the lock")).to_be_visible()
    phone.go_forward()
    tap(phone, "Lift the cover")
    expect(number).to_have_value("2")

    number.fill("73")
    sealing = phone.url
    tap(phone, "Seal 73")
    expect(card(phone, "Pick the lock")).to_contain_text("Difficulty: sealed")
    expect(control(phone, "Undo")).to_be_disabled()
    phone.go_forward()
    expect_no_secret()
    phone.goto(sealing)
    expect(phone.get_by_role("main").get_by_text("This number is sealed.")).to_be_visible()
    expect_no_secret()
    tap(phone, "Log")
    expect(phone.get_by_role("main").get_by_text("The difficulty is sealed.")).to_be_visible()
    expect_no_secret()

    tap(phone, "Play", "Seal Jory's number", "Pass the phone to Jory")
    expect(phone.get_by_role("heading", name="For Jory's eyes only")).to_be_visible()
    phone.reload()
    expect(
        phone.get_by_role("main").get_by_text("Table's view: no secrets are shown")
    ).to_be_visible()
    tap(phone, "Lift the cover")
    fill(phone, {"Fate points": 3})
    expect(
        phone.get_by_role("main").get_by_text("Enter a whole number from 0 to 2.")
    ).to_be_visible()
    fill(phone, {"Fate points": 2, "Complications": 1})
    tap(phone, "Seal 8")
    expect_pool(phone, "Jory", "Fate 2")
    take_the_phone_back(phone)
    expect_pool(phone, "Jory", "Agility 4")
    expect_no_secret()

    elsewhere = new_phone()
    elsewhere.goto(link_from(phone, "GM's link"))
    expect(control(elsewhere, "Seal the GM's number")).to_be_visible()
    expect(control(elsewhere, "Seal Jory's number")).to_be_visible()

    tap(phone, "Play", "Reveal")
    expect(card(phone, "Pick the lock")).to_contain_text("Jory fails by 65 degrees")
    expect_pool(phone, "Jory", "Agility 0/4")
    tap(phone, "Details")
    expect(phone.get_by_role("main")).to_contain_text("Locks and Agility applied.")
    tap(phone, "Rule on it")
    phone.get_by_label("Sneaking 3").check()
    tap(phone, "Rule")
    expect(card(phone, "Pick the lock")).to_contain_text("Jory fails by 68 degrees")


def test_a_player_with_a_long_name_plays_a_contest_from_a_link(phone, new_phone):
    name = "W" * 80
    tap(phone, "Cast", "Edit Jory")
    fill(phone, {"Name": name})
    tap(phone, "Save")
    player = new_phone(viewport={"width": 320, "height": 640})

    def expect_to_fit(text):
        expect(player.get_by_role("main").get_by_text(text).first).to_be_visible()
        assert player.evaluate("document.documentElement.scrollWidth") == 320

    player.goto(link_from(phone, "players' link"))
    player.get_by_role("button", name=name).click()
    act(player, name, name, "Unknown", against="Warden")
    expect_to_fit("Each side seals a number")
    tap(player, "Declare")
    expect_to_fit("to seal")
    expect(next_step(player)).to_contain_text(re.compile("^Seal W+…'s number"))
    next_step(player).click()
    expect_to_fit("Complications")
    tap(player, "Seal 7", "Seal the GM's number")
    fill(player, {"Number": 7})
    tap(player, "Seal 7", "Reveal")
    expect_to_fit("The GM says what a tie means.")


def test_a_whole_period_stays_in_sight_on_a_small_phone(phone):
    phone.set_viewport_size({"width": 360, "height": 640})

    def expect_in_sight(words):
        expect(phone.locator("#middle")).to_contain_text(words)
        for part in phone.locator(".token, #middle, .pile, .outcome, .strip, #next").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        assert phone.evaluate("document.documentElement.scrollHeight") == 640

    def aim(who, target, move=None):
        pick(phone, who)
        expect_in_sight("Tap a target")
        if move:
            phone.get_by_role("group", name="Moves").get_by_role("button", name=move).click()
        token(phone, target).click()

    for who, target in (("Marit", "Warden"), ("Sabe", "Warden"), ("Goose", "Marit")):
        aim(who, target)
        expect_in_sight("Automatic")
        next_step(phone).click()
        expect_in_sight(f"{who} beats {target}")
    aim("Jory", "Warden", "Contest")
    expect_in_sight("Each side seals a number.")
    tap(phone, "Seal the GM's number", "Lift the cover", "Seal 5")
    expect_in_sight("Warden: sealed")
    tap(phone, "Seal Jory's number", "Seal for Jory", "Seal 7")
    expect_in_sight("Both numbers are sealed.")
    expect(control(phone, "Reveal")).to_contain_class("final")
    tap(phone, "Reveal")
    expect_in_sight("Jory beats Warden by 2 degrees")
    aim("Warden", "Jory")
    expect_in_sight("Manual")
    next_step(phone).click()
    tap(phone, "Resolve")
    expect_in_sight("Warden loses to Jory by 1 degree")
    tap(phone, "New period")
    expect_in_sight("Pools and Action Points have refilled.")
