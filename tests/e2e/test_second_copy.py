"""A browser that is killed loses no move, and recovering brings back nothing else."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from support import chromium
from support.steps import (
    TITLE,
    another_tab,
    build_an_action,
    expect_cast,
    log_lines,
    open_from_shelf,
    play_the_sample,
    remove,
    shelf,
    stored,
    tap,
)
from tableside.table.storage.store import PREFIX

PUT_BACK = "(earlier) => { localStorage.clear(); Object.assign(localStorage, earlier); }"

BROKEN_INDEXED_DB = {
    "blocked": "indexedDB.open = () => { throw new DOMException('Denied', 'SecurityError'); }",
    "silent": "indexedDB.open = () => ({})",
}


@pytest.fixture
def doomed(playwright, site_url, tmp_path):
    """Opens the site in a browser of its own, which gets SIGKILL a second after the block ends."""

    @contextmanager
    def run():
        command = [
            chromium.launch_options(playwright)["executable_path"],
            *("--headless", "--no-sandbox", "--disable-background-networking"),
            *("--remote-debugging-port=0", f"--user-data-dir={tmp_path}", "about:blank"),
        ]
        with subprocess.Popen(
            command, stderr=subprocess.PIPE, text=True, start_new_session=True
        ) as process:
            try:
                found = (re.search(r"ws://\S+", line) for line in process.stderr)
                browser = playwright.chromium.connect_over_cdp(next(filter(None, found))[0])
                page = browser.contexts[0].new_page()
                page.goto(site_url)
                yield page
                page.wait_for_timeout(1000)
            finally:
                os.killpg(process.pid, signal.SIGKILL)

    return run


def log_of(page):
    tap(page, "Log")
    expect(log_lines(page).first).to_be_visible()
    return log_lines(page).all_inner_texts()


def test_a_killed_browser_keeps_every_move_and_every_deletion(doomed):
    with doomed() as page:
        play_the_sample(page)
        build_an_action(page, "Isa")
        tap(page, "Draw")
        for name in ("Tam", "Odo", "Wren", "Hound 1"):
            remove(page, name)
        log, saved = log_of(page), stored(page, PREFIX)

    with doomed() as page:
        assert log_of(page) == log
        assert stored(page, PREFIX) == saved
        tap(page, "Undo")
        expect_cast(page, has="Hound 1", lacks=["Tam", "Odo", "Wren"])
        # Chromium's first write comes after five seconds, and its next a minute later.
        page.wait_for_timeout(6000)
        tap(page, "All campaigns", f"Manage {TITLE}", "Delete")
        page.get_by_text("Deleted (1)").click()
        page.get_by_role("list", name="Deleted").get_by_role("link").click()
        page.get_by_text("Delete for good", exact=True).click()
        tap(page, "Yes, delete for good")
        expect(page.get_by_role("heading", name="Your game, on one table")).to_be_visible()

    with doomed() as page:
        expect(page.get_by_role("heading", name="Your game, on one table")).to_be_visible()
        assert stored(page, PREFIX) == {}


def test_two_tabs_that_reopen_together_recover_one_encounter(narrator, site_url):
    earlier, url = stored(narrator, ""), narrator.url
    remove(narrator, "Tam")
    tap(narrator, "All campaigns")
    narrator.goto(f"{site_url}licenses.txt")
    narrator.evaluate(PUT_BACK, earlier)

    narrator.goto(url, wait_until="commit")
    tab = another_tab(narrator)
    for each in (narrator, tab):
        expect_cast(each, has="Isa", lacks=["Tam"])
    tap(tab, "All campaigns")
    expect(shelf(tab)).to_have_count(1)


def test_storage_that_was_emptied_on_purpose_stays_empty(narrator):
    remove(narrator, "Tam")
    tap(narrator, "All campaigns")
    narrator.evaluate("localStorage.clear()")
    narrator.reload()
    expect(narrator.get_by_role("heading", name="Your game, on one table")).to_be_visible()
    assert stored(narrator, PREFIX) == {}


@pytest.mark.parametrize("fault", BROKEN_INDEXED_DB)
def test_play_is_saved_without_indexed_db(page, site_url, fault):
    page.add_init_script(BROKEN_INDEXED_DB[fault])
    page.goto(site_url)
    play_the_sample(page)
    remove(page, "Tam")
    tap(page, "All campaigns")
    page.reload()
    open_from_shelf(page, TITLE)
    expect_cast(page, has="Isa", lacks=["Tam"])
