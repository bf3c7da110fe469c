"""Phones for the browser tests. Each fails its test if the page misbehaves."""

from collections.abc import Callable, Iterator
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import BrowserContext, Page, Playwright, Request, expect

from support import chromium
from support.steps import play_the_sample

PHONE = {
    "viewport": {"width": 360, "height": 740},
    "has_touch": True,
    "is_mobile": True,
    # The worker would copy the whole site for each test, and hide requests from `page.route`.
    "service_workers": "block",
}

LAN_HOST = "tableside.test"

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  reportViolation(`${event.effectiveDirective} blocked ${event.blockedURI}`));
"""

# Long enough for Python to start on a busy machine.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args: dict, playwright: Playwright) -> dict:
    options = browser_type_launch_args | chromium.launch_options(playwright)
    resolving = f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1"
    return options | {"args": [*options.get("args", []), resolving, *chromium.thrift(playwright)]}


@pytest.fixture(scope="session")
def base_url() -> None:
    """Tests give whole addresses. pytest warns of the way that Playwright's own is defined."""


@pytest.fixture(scope="session")
def plain_http_url(site_url: str) -> str:
    """The site as on a local network. Browsers trust loopback, but not a name that leads there."""
    return site_url.replace("127.0.0.1", LAN_HOST)


@pytest.fixture
def problems() -> list[str]:
    """What the phones did wrong. A test that provokes a problem checks this list and clears it."""
    return []


@pytest.fixture
def new_phone(
    new_context: Callable[..., BrowserContext], problems: list[str]
) -> Iterator[Callable[..., Page]]:
    """Opens a blank tab on a phone with its own storage. Keywords are Playwright's for a context.

    An uncaught error, a policy violation or a request to another origin, in any tab of any phone,
    fails the test.
    """

    def check_origin(request: Request) -> None:
        if request.is_navigation_request() or not request.url.startswith("http"):
            return
        sender = request.service_worker or request.frame
        if urlsplit(request.url)[:2] != urlsplit(sender.url)[:2]:
            problems.append(f"Request to another origin: {request.url}")

    def report_violation(text: str) -> None:
        problems.append(f"Policy: {text}")

    def open_phone(**options: object) -> Page:
        context = new_context(**PHONE | options)
        context.on("weberror", lambda event: problems.append(f"Uncaught: {event.error}"))
        context.on("request", check_origin)
        context.expose_function("reportViolation", report_violation)
        context.add_init_script(REPORT_VIOLATIONS)
        return context.new_page()

    yield open_phone
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(new_phone: Callable[..., Page]) -> Page:
    return new_phone()


@pytest.fixture
def narrator(page: Page, site_url: str) -> Page:
    """A phone that is playing StoryHammer's sample."""
    page.goto(site_url)
    play_the_sample(page)
    return page


@pytest.fixture
def still_page(new_phone: Callable[..., Page], site_url: str) -> Page:
    """The site with its styles and no scripts, for screens that the headless app has drawn."""
    page = new_phone(is_mobile=False, reduced_motion="reduce")
    page.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.goto(site_url)
    return page
