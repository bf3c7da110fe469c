"""Getting a seat: through the door, with a character of one's own, and from a new browser."""

from playwright.sync_api import expect

from support.live_tables import banner, open_table
from support.steps import tap, token


def test_a_player_makes_a_character_and_asks_for_it_back_through_a_shut_door(narrator, new_phone):
    link, first, second = open_table(narrator), new_phone(), new_phone()
    first.goto(link)
    tap(first, "Join", "Make a character")
    first.get_by_label("Name", exact=True).fill("Quill")
    tap(first, "Send to the Narrator")
    banner(narrator, "Phone 1 has made a character.").click()
    tap(narrator, "Accept")
    expect(token(first, "Quill")).to_be_visible()

    banner(narrator, "1 phone here").click()
    tap(narrator, "Shut the door", "Scenes", "Prepare a scene")
    second.goto(link)
    tap(second, "Join")
    expect(second.get_by_role("heading", name="The door is shut.")).to_be_visible()
    banner(narrator, "1 at the door").click()
    tap(narrator, "Let in Phone 2")
    tap(second, "Ask for it: Quill")
    banner(narrator, "Phone 2 asks to play Quill.").click()
    tap(narrator, "Accept")
    expect(second.get_by_role("navigation").get_by_role("link", name="Quill")).to_be_visible()
    expect(token(second, "Tollkeeper")).to_be_visible()
    expect(first.get_by_text("You no longer play Quill.")).to_be_visible()
