"""StoryHammer at 360 px. Real cards are tapped in wherever the outcome matters."""

import re

import pytest
from playwright.sync_api import expect

from games.storyhammer.playing import CLUB, foe, lead
from support.steps import member, play_the_sample, tap
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.sheets import Attack
from tableside.table import links

AWKWARD_NAME = '<b>Zoë</b> "龍" 🐉'


@pytest.fixture
def begin(page, site_url):
    """Opens an encounter with the given cast, from a link."""

    def open_link(*cast, snapshot=False):
        fight = Fight(title="Test", cast=cast)
        document = (links.for_players if snapshot else links.for_narrator)(GAME, fight, "test")
        page.goto(f"{site_url}#/link/{links.pack(document)}")

    return open_link


def pick(within, *names):
    for name in names:
        within.get_by_label(name, exact=True).check()


def group(page, name):
    return page.get_by_role("group", name=name, exact=True)


def felt(page, title):
    return page.get_by_role("article", name=title)


def shows(within, *texts):
    for text in texts:
        expect(within.get_by_text(text).first).to_be_visible()


def reveal(page, **hands):
    for name, ranks in hands.items():
        for rank in ranks.split():
            tap(group(page, f"{name}'s cards"), rank)
    tap(page, "Reveal")


def draw(page, title, **hands):
    tap(felt(page, title), "Real cards")
    reveal(page, **hands)


def reload(page):
    """Everything on the screen comes back as it was."""
    before = page.get_by_role("main").text_content()
    page.reload()
    expect(page.get_by_role("main")).to_have_text(before)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_newcomer_draws_in_three_taps_and_can_neither_reload_nor_undo_it_away(page, site_url):
    page.goto(site_url)
    play_the_sample(page)
    tap(page, "Act: Isa")
    shows(page, "Needs 7+ from 4 cards · 56.8%")
    tap(page, "Draw")
    cards = felt(page, "Isa: Labor").locator(".dealt").get_by_role("img")
    expect(cards).to_have_count(4)
    drawn = cards.all_text_contents()
    reload(page)
    tap(page, "Undo")
    expect(cards).to_have_count(0)
    tap(page, "Log")
    entry = page.get_by_role("listitem").filter(has_text="Isa drew")
    expect(entry).to_contain_text(re.compile(f"{' '.join(drawn)}.*Undone"))
    tap(page, "Redo")
    expect(entry).not_to_contain_text("Undone")
    tap(page, "Play")
    expect(cards).to_have_text(drawn)


@pytest.mark.parametrize("view", [None, "Table's view"])
def test_saved_attack_on_a_chosen_target_takes_three_taps(page, site_url, view):
    page.goto(site_url)
    play_the_sample(page)
    if view:
        tap(page, view)
    tap(page, "Sling: Tam")
    pick(group(page, "Target"), "Hound 2")
    tap(page, "Draw")
    dealt = felt(page, "Tam: Sling on Hound 2").locator(".dealt").first
    expect(dealt.get_by_role("img")).to_have_count(4)


def test_bridge(page, begin):
    begin(lead("Ann", Surge=3, Focal=1), lead("Bo", Surge=5, Focal=2))
    tap(page, "Act: Ann")
    page.get_by_label("Kind").select_option("Supporting")
    page.get_by_role("spinbutton", name="Target difficulty").fill("9")
    pick(page, "Surge 3", "Focal 1", "Bo")
    shows(page, "Target 9, Ann's Focal −1, Bo's Focal −2 = 6", "Needs 2 cards of 6+ from 8 cards")
    tap(page, "Real cards")
    reveal(page, Ann="6 2 A", Bo="9 5 4 3 2")
    shows(page, "Success: 6 against 6")
    expect(page.get_by_role("img", name="counts")).to_have_count(2)


def test_arm_wrestling_through_a_stalemate(page, begin):
    begin(lead("Ann", Labor=4, Focal=1), foe("Bo", Labor=2, Focal=2))
    tap(page, "Act: Ann")
    page.get_by_label("Kind").select_option("Opposing")
    pick(page, "Focal 1")
    shows(page, "Contest 3, against Bo +4, Focal −1 = 6", "Ann: Needs 6+ from 4 cards")
    shows(page, "Contest 3, against Ann +5, Focal −2 = 6", "Bo: Needs 6+ from 2 cards")
    # Ann reaches 6 with 1 − C(20,4)/C(28,4), and Bo with 1 − C(20,2)/C(28,2).
    expect(page.get_by_label("Contest odds")).to_have_text("Win 38.4%Stalemate 49.9%Lose 11.8%")
    tap(page, "Real cards")
    reveal(page, Ann="6 2 2 2", Bo="7 2")
    tap(page, "Draw again")
    draw(page, "Ann: Labor against Bo", Ann="6 2 2 2", Bo="5 2")
    shows(page, "Ann wins")


def test_teleporter(page, begin):
    begin(lead("Ann", Labor=4, Focal=1), lead("Bo", Focal=2), foe("Cy", Labor=5, Focal=3))
    tap(page, "Act: Ann")
    page.get_by_label("Kind").select_option("Complex")
    pick(page, "Focal 1")
    pick(group(page, "Together with"), "Bo")
    pick(group(page, "Against"), "Cy")
    shows(page, "Ann and Bo: Needs 2 cards of 8+ from 6 cards", "Cy: Needs 9+ from 5 cards")
    tap(page, "Real cards")
    reveal(page, Ann="8 2 2 2", Bo="8 3", Cy="8 7 7 6 6")
    shows(page, "Ann and Bo win")


def test_fence_and_an_impossible_hand(page, begin):
    begin(lead("Ann", Labor=4, perks="JS 7H"))
    tap(page, "Act: Ann")
    for _ in range(2):
        tap(page, "Lower Target difficulty")
    shows(page, "Success 91.1%", "Success with the Perk Cards in hand: 100%")
    tap(page, "Real cards")
    reveal(page, Ann="7 7 7 2")
    shows(page, "A Probability Deck holds only two 7s.")
    for rank in (7, 7, 2):
        page.get_by_role("button", name=f"Take back {rank}").first.click()
    reveal(page, Ann="4 3 2")
    shows(page, "Success: 7 against 5")
    for play, result in (("Play J♠ to succeed", 5), ("Play 7 of Hearts, counts", 7)):
        tap(page, "Act: Ann")
        page.get_by_role("spinbutton", name="Target difficulty").fill("5")
        tap(page, "Real cards")
        reveal(page, Ann="4 4 3 2")
        shows(page, "1 short: 4 against 5")
        tap(page, play)
        shows(page, f"Success: {result} against 5")


def test_three_round_fight_survives_a_reload_at_every_step(page, begin):
    spear = Attack("Spear", percent=75, one_short=25)
    begin(lead("Ann", attacks=(spear,)), lead("Bo", perks="10H"), foe("Ox"), foe("Yak"))
    tap(page, "Start a fight")

    # Round 1: Bo dives before the foes strike, and Ann bides.
    tap(page, "Declare for Ox")
    pick(group(page, "Target"), "Bo")
    tap(page, "For both")
    shows(page, "Still to declare: Ann and Bo")
    reload(page)
    tap(page, "Declare for Ann")
    tap(page, "Declare")
    tap(page, "Declare for Bo")
    pick(page, "Dive", "Regular")
    tap(page, "Declare")
    tap(page, "Adjust")
    tap(group(page, "Pace of Bo"), "Faster Quick Needs 8 20.6%")
    reload(page)
    tap(group(page, "Pace of Ann"), "Bide Next round Needs 6 49.7%")
    tap(page, "Resolve")
    draw(page, "Bo: Dive", Bo="8 2")
    tap(page, "On to regular actions")
    shows(felt(page, "Ox: Club on Bo"), "Target 7, Bo's dive +1 = 8")
    draw(page, "Yak: Club on Bo", Yak="3 2")
    draw(page, "Ox: Club on Bo", Ox="9 2")
    shows(page, "Needs 10+ from 2 cards")
    reload(page)
    draw(page, "Ox: Club on Bo", Bo="9 2")
    shows(page, "Bo may play Perk Cards")
    reload(page)
    tap(felt(page, "Ox: Club on Bo"), "Keep the cards")
    shows(page, "Taken: 4 × 75% = 3")
    shows(member(page, "Bo"), "Life Support 8 of 8")
    reload(page)
    tap(page, "End the round")
    shows(member(page, "Bo"), "Life Support 5 of 8 · Clot 3")

    # Round 2: Ann's bided spear grazes Ox, and Bo and Yak wrestle to a stalemate.
    tap(page, "Other action: Bo")
    page.get_by_label("Kind").select_option("Opposing")
    pick(group(page, "Against"), "Yak")
    tap(page, "Declare")
    tap(page, "Pass: Ox")
    tap(page, "Resolve")
    shows(felt(page, "Ann: Spear on Ox"), "Target 7, bided −1 = 6")
    draw(page, "Ann: Spear on Ox", Ann="5 2")
    shows(page, "Take a partial hit?")
    reload(page)
    tap(felt(page, "Ann: Spear on Ox"), "Hit for 25%")
    draw(page, "Ann: Spear on Ox", Ox="3 2")
    tap(page, "On to regular actions")
    draw(page, "Bo: Labor against Yak", Bo="5 2", Yak="6 2")
    shows(page, "Stalemate: it carries on next round")
    tap(page, "End the round")

    # Round 3: the spear fells Ox, and Bo's Perk Card wins the contest.
    shows(member(page, "Ox"), "Life Support 6 of 8")
    tap(page, "Repeat last round")
    tap(page, "Pass: Ox")
    tap(page, "Resolve")
    draw(page, "Ann: Spear on Ox", Ann="10 2")
    shows(page, "Resistance 10, natural 10 +1 = 11")
    draw(page, "Ann: Spear on Ox", Ox="8 2")
    draw(page, "Bo: Labor against Yak", Bo="3 2", Yak="3 2")
    tap(group(page, "Perk Cards of Bo"), "Play 10♥ to succeed")
    shows(page, "Bo wins", "Trauma about to land: 6 to Ox")
    tap(page, "End the round")
    shows(member(page, "Ox"), "Dead")
    reload(page)
    tap(page, "Undo")
    shows(page, "Round 3: resolve")
    shows(member(page, "Ox"), "Life Support 6 of 8")


def test_cast_is_kept_through_bad_input_copies_and_removals(page, site_url):
    page.goto(site_url)
    tap(page.get_by_role("region", name="StoryHammer"), "New encounter")
    tap(page, "Add character")
    labor = page.get_by_role("spinbutton", name="Labor")
    labor.fill("11")
    tap(page, "Add ability")
    page.get_by_label("Ability name").fill("Surge")
    tap(page, "Save")
    expect(labor).to_have_accessible_description("Enter a whole number from 1 to 10.")
    name = page.get_by_label("Name", exact=True)
    expect(name).to_have_accessible_description("Name cannot be empty.")
    name.fill(AWKWARD_NAME)
    labor.fill("4")
    tap(page, "Save")
    shows(member(page, AWKWARD_NAME), AWKWARD_NAME, "Labor 4 · Move 2", "Surge 2", "10 of 10")
    tap(page, f"Copy {AWKWARD_NAME}")
    tap(page, f"Remove {AWKWARD_NAME} 1")
    tap(page, f"Edit {AWKWARD_NAME} 2")
    tap(page, "Raise Size")
    tap(page, "Save")
    shows(member(page, f"{AWKWARD_NAME} 2"), "Size +1")
    expect(member(page, f"{AWKWARD_NAME} 1")).to_have_count(0)


def test_tables_view_is_safe_to_pass_around(page, begin):
    begin(lead("Ann"), foe("Ox", size=2, set_max_vim=777), foe("Spy", hidden=True))
    tap(page, "Club: Ann")
    shows(page, "Target 7, two sizes larger +2 = 9", "Expected trauma")
    tap(page, "Table's view")
    tap(page, "Club: Ann")
    tap(page, "See the odds")
    shows(page, "Set by the Narrator 9")
    draw(page, "Ann: Club on Ox", Ann="9 2")
    shows(page, "Ox resists", "Waiting for the Narrator.", "Looks unhurt")
    reload(page)
    for screen in ("Play", "Cast", "Log"):
        tap(page, screen)
        expect(page.get_by_role("link", name=screen, exact=True)).to_have_attribute(
            "aria-current", "page"
        )
        assert not re.search(
            r"Spy|\b777\b|sizes larger|Expected", page.get_by_role("main").inner_html()
        )


def test_snapshot_player_calls_out_an_attack_and_a_resistance_draw(page, begin):
    begin(lead("Ann", Correl=1), foe("Ox", size=2), snapshot=True)
    tap(page, "Ann")
    tap(page, f"{CLUB.name}: Ann")
    page.get_by_role("spinbutton", name="ask the Narrator").fill("2")
    shows(page, "Target 7, from the Narrator +2 = 9")
    tap(page, "Real cards")
    reveal(page, Ann="10 2")
    shows(page, "Call out 10 with the 10♠")
    tap(page, "Act: Ann")
    pick(page, "Resistance")
    shows(page, "Target 10, Correl −1 = 9")
    tap(page, "Real cards")
    reveal(page, Ann="4 2")
    shows(page, "Call out 4")
    expect(page.get_by_text("earns a Perk Card")).to_have_count(0)
