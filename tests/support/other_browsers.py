"""Debian's WebKit and Firefox, which Playwright cannot drive, and the short game played in both."""

import os
import socket
import subprocess
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from marionette_driver import errors as firefox_errors
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import exceptions as webkit_errors
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.support.wait import WebDriverWait
from urllib3.exceptions import HTTPError

from support.programs import required
from support.steps import TITLE

# Neither browser's window can be as narrow as a phone, so each is as narrow as it will go.
WIDTH, HEIGHT = 360, 840

# A redraw can replace an element between finding it and using it.
REDRAWN = [firefox_errors.StaleElementException, webkit_errors.StaleElementReferenceException]


@dataclass(frozen=True)
class Browser:
    """Both drivers speak WebDriver, and differ here only in their word for opening an address."""

    driver: Any
    goto: Callable[[str], None]

    def wait(self, look: Callable[[], Any], wanted: str) -> Any:
        waiting = WebDriverWait(self.driver, 60, poll_frequency=0.1, ignored_exceptions=REDRAWN)
        return waiting.until(lambda _: look(), f"The page never showed {wanted}")

    def visible(self, xpath: str) -> list[Any]:
        return [each for each in self.driver.find_elements("xpath", xpath) if each.is_displayed()]

    def find(self, xpath: str) -> Any:
        return self.wait(lambda: self.visible(xpath), xpath)[0]

    def tap(self, name: str, within: str = "") -> None:
        """Until Python has started, links have no address and buttons are disabled."""
        control = "*[self::a[@href] or self::button[not(@disabled)]]"
        self.find(
            f'{within}//{control}[@aria-label="{name}" or normalize-space()="{name}"]'
        ).click()

    def cards(self) -> list[str]:
        """The spoken names of the cards on the table."""
        xpath = "//article//*[contains(@class, 'dealt')]//*[@role='img']"
        return self.wait(
            lambda: [card.get_attribute("aria-label") for card in self.visible(xpath)], "any cards"
        )


def draw_reload_and_share(start: Callable[[], AbstractContextManager[Browser]], url: str) -> None:
    with start() as narrator:
        narrator.goto(url)
        narrator.tap("Play the sample")
        drawn = _draw_for_isa(narrator)
        narrator.driver.refresh()
        narrator.tap("Play")
        assert narrator.cards() == drawn
        narrator.tap("Share")
        code = narrator.find("//qr-code").shadow_root
        narrator.wait(lambda: code.find_elements("css selector", "canvas"), "a QR code")
        box = narrator.find("""//*[@aria-label="Address of the players' link"]""")
        link = box.get_property("value")

    with start() as player:
        player.goto(link)
        player.tap("Isa")
        player.find("//*[contains(text(), 'A snapshot.')]")
        player.find(f"//h1[.='{TITLE}']")
        _draw_for_isa(player)


def _draw_for_isa(browser: Browser) -> list[str]:
    browser.find("//button[@id='token-isa'][not(ancestor::fieldset[@disabled])]").click()
    browser.tap("Other action the full form")
    browser.find("//main[contains(., 'Needs 5+ from 4 cards · 91.1%')]")
    browser.tap("Draw")
    browser.wait(lambda: len(set(browser.cards())) == 4, "four different cards")
    card = browser.find("//article//*[@role='img']")
    assert card.get_property("offsetHeight") > 60
    page = browser.find("/html")
    assert page.get_property("scrollWidth") <= page.get_property("clientWidth")
    return browser.cards()


@contextmanager
def firefox(folder: Path) -> Iterator[Browser]:
    """Firefox with empty storage."""
    program = required("firefox-esr", package="firefox-esr")
    with _dead_end() as port:
        prefs = {
            "network.proxy.type": 1,
            "network.proxy.http": "127.0.0.1",
            "network.proxy.http_port": port,
            "network.proxy.ssl": "127.0.0.1",
            "network.proxy.ssl_port": port,
            # Firefox's own services would otherwise go around a proxy that fails.
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.dns.disabled": True,
        }
        driver = Marionette(
            app="fxdesktop",
            bin=program,
            port=0,
            headless=True,
            prefs=prefs,
            workspace=str(folder),
            gecko_log=str(folder),
        )
        try:
            driver.start_session()
            driver.set_window_rect(width=WIDTH, height=HEIGHT)
            yield Browser(driver, driver.navigate)
        finally:
            driver.cleanup()


@contextmanager
def webkit(folder: Path, user_agent: str | None = None) -> Iterator[Browser]:
    """WebKit with empty storage."""
    program = required("WebKitWebDriver", package="webkit2gtk-driver")
    with _dead_end() as port, _display() as display:
        proxy = f"127.0.0.1:{port}"
        options = webdriver.WebKitGTKOptions()
        if user_agent:
            # Any argument replaces the driver's own, which is the first of these.
            options.add_argument("--automation")
            options.add_argument(f"--user-agent={user_agent}")
        options.proxy = webdriver.Proxy(
            {"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]}
        )
        variables = {"PATH": os.environ["PATH"], "HOME": str(folder), "DISPLAY": display}
        with _launched(options, program, variables) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            assert user_agent in (None, driver.execute_script("return navigator.userAgent"))
            yield Browser(driver, driver.get)


@contextmanager
def _launched(options: Any, program: str, variables: dict[str, str]) -> Iterator[Any]:
    """MiniBrowser sometimes crashes as it starts, and its driver then waits for it for ever."""
    for _ in range(3):
        service = webdriver.WebKitGTKService(program, env=variables)
        service.start()
        try:
            patience = ClientConfig(service.service_url, timeout=90)
            try:
                driver = webdriver.Remote(
                    service.service_url, options=options, client_config=patience
                )
            except HTTPError:
                continue
            with driver:
                yield driver
            return
        finally:
            service.process.kill()
            service.process.wait()
    raise AssertionError("WebKit did not start in three tries.")


@contextmanager
def _dead_end() -> Iterator[int]:
    """A port that refuses connections. As a proxy, it keeps a browser from every outside host."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def _display() -> Iterator[str]:
    """An unseen screen, since WebKitGTK has no headless mode."""
    command = [required("Xvfb", package="xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start; its stderr says why"
            yield f":{number}"
        finally:
            server.terminate()
