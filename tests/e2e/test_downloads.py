"""A feature's code is fetched only when it is used, and a failed download loses nothing."""

import re

from playwright.sync_api import expect

from support.live_tables import banner, join, join_link, open_table
from support.steps import control, play_the_sample, tap
from tableside.downloads import Download
from tableside.games.story_arc.game import GAME

LIVE = re.compile(r"/live-\w+\.txt")
SCENES = re.compile(r"/scenes-\w+\.txt")


def cut_off(phone):
    phone.route(LIVE, lambda route: route.fulfill(body="cut short"))


def mend(phone):
    expect(phone.get_by_text("The live table did not download")).to_be_visible()
    phone.unroute(LIVE)


def test_plain_play_fetches_no_feature(page, site_url):
    asked = []
    page.on("request", lambda request: asked.extend(re.findall(r"(\w+)-\w+\.txt", request.url)))
    page.goto(site_url)
    play_the_sample(page)
    tap(page, "Cast", "Log", "Share")
    expect(control(page, "Open a live table")).to_be_visible()
    assert "storyhammer" in asked
    assert {feature.bundle for feature in Download} & set(asked) == {"scenes"}


def test_the_sample_is_fetched_while_the_first_screen_is_read(page, site_url):
    with page.expect_request_finished(lambda request: "/storyhammer-" in request.url):
        page.goto(site_url)
    page.route("**/*.txt", lambda route: route.abort())
    play_the_sample(page)


def test_the_first_screen_does_without_the_rest_which_can_be_tried_again(page, site_url):
    page.route(SCENES, lambda route: route.fulfill(body="cut short"))
    page.goto(site_url)
    tap(page, "New campaign", "All campaigns", "Play the sample")
    expect(page.get_by_text("did not download")).to_be_visible()
    page.unroute(SCENES)
    play_the_sample(page)
    expect(control(page, "Cast")).to_be_visible()


def test_opening_a_table_and_its_link_can_be_tried_again(new_phone, site_url):
    narrator, kit = new_phone(), new_phone()
    cut_off(narrator)
    narrator.goto(site_url)
    play_the_sample(narrator, "Story Arc")
    tap(narrator, "Share", "Open a live table")
    mend(narrator)
    tap(narrator, "Open a live table")

    cut_off(kit)
    kit.goto(join_link(narrator).input_value())
    mend(kit)
    tap(kit, "Try again", "Join", "Kit")
    expect(kit.get_by_role("group", name="Moves")).to_be_visible()


def test_a_table_resumes_on_both_phones_after_a_failed_download(new_phone, site_url):
    narrator, kit = new_phone(), new_phone()
    narrator.goto(site_url)
    play_the_sample(narrator, "Story Arc")
    join(kit, open_table(narrator), "Kit")

    cut_off(narrator)
    narrator.reload()
    mend(narrator)
    narrator.get_by_role("link", name=GAME.sample().title).first.click()

    cut_off(kit)
    kit.reload()
    mend(kit)
    tap(kit, "Try again")
    expect(kit.get_by_role("group", name="Moves")).to_be_visible()
    expect(banner(narrator, "Live: 1 phone here")).to_be_visible()
