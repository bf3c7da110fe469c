"""Plays docs/guides/first-evening.md on a built site, and retakes the docs' screenshots."""

import asyncio
import io
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from aiohttp import web
from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from support import chromium
from support.live_tables import banner, join, open_table
from support.serving import ROOT, tableside
from support.steps import control, next_step, open_altered, outcome, pick, play_the_sample, tap
from tableside.host import server

FOLDER = ROOT / "docs/screenshots"
IN_README = {"table-dark", "table-light", "watcher"}
PHONE = {"viewport": {"width": 390, "height": 800}, "device_scale_factor": 1.5, "has_touch": True}
TV = {"viewport": {"width": 1280, "height": 720}}
PATIENCE = 60_000

# The Narrator's phone makes every draw, so this fixes all of the cards.
SEEDED = (
    "import random, tableside.web.app.main as main; main.SystemRandom = lambda: random.Random(1)"
)


def retake() -> None:
    expect.set_options(timeout=PATIENCE)
    with built_site() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.launch_options(playwright))
        narrator = device(browser, PHONE)
        open_altered(narrator, url, SEEDED)
        prepare(narrator)

        link = open_table(narrator)
        isa, tam, watcher = (device(browser, each) for each in (PHONE, PHONE, TV))
        join(isa, link, "Isa")
        tam.goto(link)
        tap(tam, "Join")
        expect(control(tam, "Ask for it: Isa")).to_be_visible()
        shoot(tam, "seats")
        tap(tam, "Tam")
        watcher.goto(link)
        tap(watcher, "Join", "Just watch")
        expect(banner(narrator, "3 phones here")).to_be_visible()

        fight(narrator, {"Isa": isa, "Tam": tam}, watcher)
        wind_down(narrator)


def prepare(narrator: Page) -> None:
    play_the_sample(narrator)
    tap(narrator, "Cast")
    shoot(narrator, "cast")
    tap(narrator, "Forecast")
    expect(narrator.get_by_text("From 4,000 sampled fights")).to_be_visible()
    shoot(narrator, "forecast")
    tap(narrator, "Play")


def fight(narrator: Page, players: dict[str, Page], watcher: Page) -> None:
    tam = players["Tam"]
    tap(narrator, "Start a fight")
    expect(tam.get_by_role("heading", name="Round 1")).to_be_visible()
    shoot(tam, "aiming")
    pick(narrator, "Hound 1")
    shoot(narrator, "declaring")
    pick(narrator, "Hound 1")

    play_until(narrator, players, "Draw for Tam")
    take_a_step(narrator, players)
    for screen in (tam, watcher):
        expect(outcome(screen)).to_contain_text("Tam")
    shoot(tam, "drawn")
    shoot(watcher, "watcher")
    shoot(narrator, "table-dark")
    narrator.emulate_media(color_scheme="light")
    shoot(narrator, "table-light")
    narrator.emulate_media(color_scheme="dark")

    while not narrator.get_by_role("heading", name="Round 3").count():
        take_a_step(narrator, players)


def wind_down(narrator: Page) -> None:
    tap(narrator, "Scenes", "End the scene", "Let time pass")
    shoot(narrator, "rest")
    tap(narrator, "Pass 8 hours", "Scenes", "Recap")
    shoot(narrator, "recap")


def play_until(narrator: Page, players: dict[str, Page], step: str) -> None:
    while not next_step(whose_turn(narrator, players)).inner_text().startswith(step):
        take_a_step(narrator, players)


def take_a_step(narrator: Page, players: dict[str, Page]) -> None:
    """Take the suggested step, and wait until it has been made."""
    phone = whose_turn(narrator, players)
    before = {each: each.locator("#table").text_content() or "" for each in (narrator, phone)}
    next_step(phone).click()
    for each, text in before.items():
        expect(each.locator("#table")).not_to_have_text(text)


def whose_turn(narrator: Page, players: dict[str, Page]) -> Page:
    if next_step(narrator).count():
        return narrator
    waiting = narrator.locator("#next").get_by_text("Waiting for").inner_text()
    return next(phone for name, phone in players.items() if name in waiting)


def device(browser: Browser, kind: dict) -> Page:
    page = browser.new_page(
        **kind, color_scheme="dark", reduced_motion="reduce", service_workers="block"
    )
    page.set_default_timeout(PATIENCE)
    return page


def shoot(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_timeout(400)  # Terms are underlined a moment after the paint.
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    # Every phone stores the guides' pictures, so they give up a smooth felt for far fewer bytes.
    if name not in IN_README:
        picture = picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    picture.save(FOLDER / f"{name}.png", optimize=True)
    print(f"docs/screenshots/{name}.png", flush=True)


@contextmanager
def built_site() -> Iterator[str]:
    """The files from `tableside build` on a loopback port, with the embedded broker beside them."""
    with TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"127.0.0.1:{listener.getsockname()[1]}"
        build = tableside("build", folder, "--broker", f"ws://{address}/mqtt")
        assert build.returncode == 0, build.stderr

        async def serve() -> None:
            runner = web.AppRunner(server.application(Path(folder)))
            await runner.setup()
            await web.SockSite(runner, listener).start()
            await asyncio.Event().wait()

        Thread(target=asyncio.run, args=[serve()], daemon=True).start()
        yield f"http://{address}/"


if __name__ == "__main__":
    retake()
