"""Links, QR codes and files, from the Narrator's phone to another."""

import io
import re
from dataclasses import replace
from random import Random

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from support.steps import (
    TITLE,
    download,
    expect_cast,
    member,
    paste_box,
    play_the_sample,
    reach,
    remove,
    shelf,
    tap,
    token,
)
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.cards import PERK_DECK
from tableside.table.sharing import links


def address(page, whose="players'"):
    tap(page, "Share")
    return page.get_by_label(f"Address of the {whose} link").input_value()


def test_a_qr_code_in_a_screenshot_opens_a_snapshot_without_secrets(narrator, new_phone):
    tap(narrator, "Cast")
    tap(narrator, "Hide Tollkeeper")
    tap(narrator, "Share")
    expect(narrator.locator("qr-code canvas").first).to_be_visible()
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(narrator.screenshot())))
    assert "Tollkeeper" not in str(links.unpack(code.text.rpartition("/")[2]))

    player = new_phone()
    player.goto(code.text)
    tap(player, "Isa")
    expect(player.get_by_role("heading", level=1)).to_have_text(TITLE)
    expect(player.get_by_text("A snapshot.")).to_be_visible()
    expect_cast(player, has="Hound ×3", lacks=["Tollkeeper"])


def test_a_player_draws_from_a_snapshot_and_keeps_perk_cards_through_an_update(page, site_url):
    def link(encounter, edition):
        document = links.for_players(GAME, encounter, "camp", edition)
        return f"{site_url}#/link/{links.pack(document)}"

    # The card that Isa holds on her own phone is missing from the Narrator's later link.
    sample, perk = GAME.sample(), PERK_DECK[0]
    first = links.for_players(GAME, sample, "camp", 1)
    snapshot = GAME.load(first)
    first |= GAME.save(snapshot.with_character(replace(snapshot["isa"], perks=(perk,))))
    page.goto(f"{site_url}#/link/{links.pack(first)}")
    tap(page, "Isa")
    held = token(page, "Isa")
    expect(held).to_have_accessible_name(re.compile(f"holds.*{perk.label}"))
    tap(page, "Other action")
    expect(page.get_by_role("list", name="Odds")).to_contain_text("Success")
    tap(page, "Draw")
    expect(page.get_by_role("img", name=re.compile(" of ")).first).to_be_visible()

    later = replace(sample, cast=tuple(c for c in sample.cast if c.name != "Tam"))
    gift = PERK_DECK[-1]
    later = later.with_character(replace(later["isa"], perks=(gift,)))
    tap(page, "All campaigns")
    paste_box(page).fill(f"New link! {link(later, 2)} see you soon")
    tap(page, "Open the link")
    expect(page.get_by_role("list", name="Changes")).to_contain_text("Tam leaves.")
    page.reload()
    page.get_by_role("checkbox", name=f"Take {gift.label}").check()
    tap(page, "Update")
    expect(page.get_by_role("link", name="Not Isa?")).to_be_visible()
    for card in (perk, gift):
        expect(held).to_have_accessible_name(re.compile(f"holds.*{card.label}"))
    expect_cast(page, has="Isa", lacks=["Tam"])
    tap(page, "All campaigns")
    expect(shelf(page)).to_have_count(1)


def test_the_narrators_link_adds_to_another_browser_and_a_cut_off_one_does_not(
    narrator, new_phone, site_url
):
    remove(narrator, "Tam")
    url = address(narrator, "Narrator's")
    other = new_phone()
    other.goto(site_url)
    play_the_sample(other)

    other.goto(url[:-20])
    expect(other.get_by_text("This link is cut off or has been changed.")).to_be_visible()
    expect(shelf(other)).to_have_count(1)

    other.goto(url)
    expect_cast(other, has="Isa", lacks=["Tam"])
    expect(reach(other, "Edit Tollkeeper")).to_be_visible()
    other.reload()
    tap(other, "All campaigns")
    expect(shelf(other)).to_have_count(2)


def test_an_encounter_too_big_for_a_code_travels_as_a_file(page, site_url):
    sample, rng = GAME.sample(), Random(0)
    crowd = [replace(sample["isa"], id=f"c{n}", name=rng.randbytes(20).hex()) for n in range(100)]
    document = links.for_narrator(GAME, replace(sample, cast=tuple(crowd)), "camp")
    page.goto(f"{site_url}#/link/{links.pack(document)}")
    tap(page, "Share")
    offer = page.get_by_role("region", name="Players' link")
    expect(offer).to_contain_text("too big for a QR code or a chat message")
    file = download(offer, "Save as a file")

    tap(page, "All campaigns")
    picker = page.get_by_label("Open a file")
    for contents, reason in [(b" " * 10_000_001, "over 10 MB"), (b"", "cut off, damaged")]:
        picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": contents})
        expect(page.get_by_text(reason)).to_be_visible()
    picker.set_input_files(file)
    tap(page, crowd[-1].name)
    tap(page, "Cast")
    expect(member(page, crowd[0].name)).to_be_visible()


def test_the_share_sheet_is_given_the_players_link(page, site_url):
    page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    page.goto(site_url)
    play_the_sample(page)
    url = address(page)
    tap(page, "Share the players' link")
    assert page.wait_for_function("() => window.shared").json_value() == {
        "title": TITLE,
        "url": url,
    }


def test_back_shows_the_table_no_secrets(narrator):
    tap(narrator, "Cast")
    tap(narrator, "Hide Tollkeeper")
    tap(narrator, "Edit Tollkeeper")
    tap(narrator, "Log")
    tap(narrator, "Table's view")
    for landmark in ["only for the Narrator", "Antagonists"]:
        narrator.go_back()
        expect(narrator.get_by_text(landmark)).to_be_visible()
        assert "Tollkeeper" not in narrator.content()
