"""Describing a game on the form, and passing it on."""

import base64
import json
import os
import re
from random import Random

import pytest

from support.any_game import any_game
from support.filling import enter, reloaded
from support.headless import Headless
from tableside.games.own import STARTS, chances
from tableside.games.own.description.starts import start
from tableside.games.own.sharing import alone
from tableside.table.sharing import links


def making(source):
    phone = Headless()
    phone.handle("arrive", f"#/own/{source}")
    return phone


def started(phone):
    phone.tap("Start playing")
    return phone.session.encounter.rules


def chart(phone):
    return dict(
        re.findall(r'<li><b>([^<]*)</b><svg role="img" aria-label="([^"]*)"', phone.browser.html)
    )


def part(phone, name):
    return re.search(f'aria-label="{name}">(.*?)</section>', phone.browser.html, re.DOTALL)[1]


def test_a_newcomer_makes_a_first_roll_in_six_taps():
    phone = Headless()
    for name in ("New campaign", "Describe it", "2d6", "Start playing", "Wren", "Wits"):
        phone.tap(name)
    assert re.search("Wren's Wits: (Trouble|At a price|Clean)", phone.text)


@pytest.mark.parametrize("rules", [*map(start, STARTS), *(any_game(Random(n)) for n in range(12))])
def test_an_untouched_form_gives_back_the_game_that_it_was_given(rules):
    assert started(making(links.pack(alone(rules)))) == rules


def test_the_sentence_and_the_chart_follow_every_change():
    phone = making("2d6")
    assert "Roll 2d6, add a score, and read the total, with no difficulty." in phone.text
    assert chart(phone)["+1"] == "Trouble 27.8%, At a price 44.4%, Clean 27.8%"
    phone.tap("Raise Clean from")
    assert chart(phone)["+1"] == "Trouble 27.8%, At a price 55.6%, Clean 16.7%"
    phone.tap("2d6")
    enter(phone, "Their size", "d10")
    assert "Roll 2d10, add" in phone.text and chart(phone)["+1"].startswith("Trouble 10%")
    assert chart(reloaded(phone)) == chart(phone)


def test_a_roll_can_be_tried():
    phone = making("2d6")
    phone.tap("Try a roll")
    *dice, label = re.search(r"Rolled (\d) and (\d), .*? 0: (.*?)</p>", phone.browser.html).groups()
    total = sum(map(int, dice))
    assert label == ("Trouble" if total < 7 else "At a price" if total < 10 else "Clean")


def test_a_fault_is_told_beside_its_field_and_stops_the_start():
    phone = making("2d6")
    enter(phone, "Clean from", 6)
    assert "Clean must start higher than At a price" in part(phone, "Outcomes")
    phone.tap("Start playing")
    assert phone.app.opened is None
    enter(phone, "Clean from", 16)
    assert "Clean can never come up without a modifier." in part(phone, "How it will play")
    phone.tap("2d6")
    enter(phone, "How many dice", 26)
    enter(phone, "Their size", "d20")
    phone.tap("26d20")
    assert "can have 500 sides in all, so at most 25 of that size." in part(phone, "The roll")


def test_a_number_that_is_being_retyped_keeps_its_field():
    phone = making("2d6")
    enter(phone, "Clean from", "")
    enter(phone, "Clean from", 11)
    assert started(phone).kinds[0].lowests == (7, 11)


def test_special_faces_and_targets_follow_what_is_renamed_or_moved():
    phone = making("d20")
    enter(phone, "Kind of roll", "Attack")
    phone.tap("Rename or add")
    phone.tap("Add a worse outcome")
    enter(phone, "Track name", "Hit points")
    field = re.search(r'name="([^"]*)" type="text" value="Defence"', phone.browser.html)[1]
    phone.handle("input", field, "Guard")
    attack = started(phone).kinds[1]
    assert (attack.against, attack.track) == ("Guard", "Hit points")
    assert [attack.outcomes[each.outcome].label for each in attack.specials] == ["Critical", "Miss"]


def test_a_game_that_is_none_of_the_eight_can_be_made_from_the_form_alone():
    """A pool of d10s from two lists, which counts eights against a number of successes."""
    phone = making("count-sixes")
    enter(phone, "The game's name", "<b>Night</b> shift")
    phone.tap("Add a second list")
    phone.tap("d6s")
    enter(phone, "Their size", "d10")
    phone.tap("as many as a score")
    enter(phone, "A score from Skills is", "How many dice")
    phone.tap("how many show")
    enter(phone, "A die scores from", 8)
    phone.tap("no difficulty")
    enter(phone, "A difficulty", "Is the target")
    enter(phone, "The usual difficulty", 1)
    enter(phone, "Success from", 0)
    enter(phone, "Whoever runs the game is the", "Warden")
    assert "as many as two scores, and read how many show 8 or more, with a target" in phone.text
    rules = started(phone)
    assert [round(n * 1000) for n in chances(rules, (2, 1)).values()] == [343, 630, 27]
    phone.open("rules")
    assert "<b>Night</b> shift" in phone.text and "<b>Night" not in phone.browser.html
    assert "run by the Warden" in phone.text and "Roll d10s, as many as two scores" in phone.text


def test_a_game_travels_alone_in_a_link_or_a_file():
    phone = making("fudge")
    enter(phone, "The game's name", "Salt")
    phone.tap("Copy its link")
    phone.tap("Save as a file")
    link = re.search(r'value="https://[^#]*(#/link/[^"]*)"', phone.browser.html)[1]
    ((name, text),) = phone.browser.downloads
    by_link, by_file = Headless(), Headless()
    by_link.handle("arrive", link)
    picker = re.search('data-file="([^"]*)"', by_file.browser.html)[1].replace("&quot;", '"')
    by_file.handle("file", picker, str(len(text)), base64.b64encode(text.encode()).decode())
    assert name == "Salt.json" and "encounter" not in json.loads(text)
    assert started(by_link) == started(by_file) == started(phone)


def test_a_kept_game_is_offered_again_and_is_in_a_backup():
    phone = making("step-die")
    enter(phone, "The game's name", "Salt")
    phone.tap("Keep it for reuse")
    phone.tap("Keep it for reuse")
    assert phone.app.notice == "Salt is kept already."
    phone.handle("arrive", "#/")
    assert "Continue" not in phone.offered()
    phone.tap("Back up everything")
    ((_, text),) = phone.browser.downloads
    other = Headless()
    picker = re.search('data-file="([^"]*)"', other.browser.html)[1].replace("&quot;", '"')
    other.handle("file", picker, str(len(text)), base64.b64encode(text.encode()).decode())
    other.handle("arrive", "#/own")
    other.tap("Salt")
    assert started(other).name == "Salt"


@pytest.mark.parametrize("seed", range(2 * int(os.environ.get("TABLESIDE_SEEDS", "3"))))
def test_whatever_is_entered_the_form_gives_a_game_or_says_why_not(seed):
    rng = Random(seed)
    phone, sound = making(rng.choice(list(STARTS))), 0
    phone.tap("Start playing")
    phone.open("game")
    for _ in range(150):
        before, events = dict(phone.app.draft), []
        for tag, found in phone.controls():
            if tag == "input" and found.get("type") in ("radio", "checkbox"):
                events.append(("input", found["name"], found.get("value", "on")))
            elif tag == "input" and "name" in found:
                events.append(("input", found["name"], rng.choice(["", "0", "2", "9", "200"])))
            elif "ui.forms.fill" in found.get("data-tap", ""):
                events.append(("tap", found["data-tap"]))
        phone.handle(*rng.choice(events))
        if "blocked" not in phone.browser.html:
            sound += 1
            continue
        phone.tap("Save the game")
        assert re.search('class="error" (role="alert"|id=)', phone.browser.html)
        if rng.random() < 0.9:
            phone.app.draft.clear()
            phone.app.draft.update(before)
            phone.handle("redraw")
    assert sound
