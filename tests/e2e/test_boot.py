"""The page before Python paints: its progress, and each way that it can fail to start."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import Page, Route, expect

from support.serving import tableside
from tableside.games import GAMES


def wait_until_ready(page: Page) -> None:
    page.wait_for_function("() => performance.getEntriesByName('tableside-ready').length")


def run_instead_of_the_app(page: Page, site_url: str, *lines: str) -> None:
    """Open the page with `lines` of Python in place of the call that starts Tableside."""

    def edit(route: Route) -> None:
        response = route.fetch()
        code = "\n      ".join(lines)
        route.fulfill(response=response, body=response.text().replace("await start()", code))

    page.route(site_url, edit)
    page.goto(site_url)


def test_python_paints_over_the_frame(page, site_url):
    page.goto(site_url)
    wait_until_ready(page)
    expect(page.get_by_role("button", name="Play the sample").first).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_nothing_fails_on_the_way(page, site_url):
    errors = []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.goto(site_url)
    wait_until_ready(page)
    assert errors == []


def test_the_bar_shows_the_share_of_bytes_received(page, site_url):
    held = []
    page.route("**/library-*", lambda route: held.append(route))
    page.goto(site_url)

    page.wait_for_function(
        """() => {
          const { wasm, library } = JSON.parse(document.getElementById("downloads").text);
          const share = wasm.size / (library.size + wasm.size);
          return Math.abs(document.querySelector("progress").value - 0.8 * share) < 1e-6;
        }"""
    )
    expect(page.get_by_role("status")).to_have_text("Downloading…")

    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    wait_until_ready(page)


def test_each_large_file_is_fetched_once_in_the_order_of_need(page, site_url):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(site_url)
    wait_until_ready(page)
    large = re.findall(r"/(\w+)[-.]\w+\.(?:wasm|txt|zip)", " ".join(requested))
    assert large[:3] == ["pyodide", "library", "core"]
    assert len(large) == len(set(large))


def test_it_starts_from_a_sub_path_of_a_plain_static_host(page, tmp_path):
    assert tableside("build", tmp_path / "games/tableside").returncode == 0
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{host.server_port}/games/tableside/")
        expect(page.get_by_role("button", name="Play the sample").first).to_be_visible()
        host.shutdown()


def test_python_starts_with_storage_blocked(page, site_url):
    page.add_init_script(
        """const refuse = () => { throw new DOMException("Access is denied", "SecurityError"); };
        Object.defineProperty(window, "localStorage", { get: refuse });
        IDBFactory.prototype.open = refuse;"""
    )
    run_instead_of_the_app(page, site_url, "import js", "js.document.title = 'Started'")
    expect(page).to_have_title("Started")


@pytest.mark.parametrize(
    "file", ["*.wasm", "library-*", "core-*.txt", "core-*.js", "page-*", "error-*", "pyodide-*.js"]
)
def test_a_failed_download_is_explained_and_can_be_retried(page, site_url, file):
    page.route(f"**/assets/{file}", lambda route: route.abort())
    page.goto(site_url)
    expect(page.get_by_role("alert")).to_contain_text("did not download")

    page.unroute_all()
    page.get_by_role("button", name="Try again").tap()
    wait_until_ready(page)


@pytest.mark.parametrize("file", ["*.wasm", "library-*"])
def test_a_cut_off_download_is_not_blamed_on_the_browser(page, site_url, file):
    page.route(
        f"**/{file}", lambda route: route.fulfill(body="\0a", content_type="application/wasm")
    )
    page.goto(site_url)
    expect(page.get_by_role("alert")).to_contain_text("did not download")
    expect(page.locator("pre")).to_contain_text("came with 2 bytes")


@pytest.mark.parametrize("file", ["core-*.js", "pyodide-*.js"])
def test_a_script_that_is_damaged_on_the_host_is_not_blamed_on_the_browser_alone(
    page, site_url, file
):
    page.route(
        f"**/assets/{file}",
        lambda route: route.fulfill(body="if (", content_type="text/javascript"),
    )
    page.goto(site_url)
    expect(page.get_by_role("alert")).to_contain_text("a file on the site is damaged")


def test_a_missing_start_up_script_is_explained(page, site_url):
    page.route("**/assets/boot-*", lambda route: route.abort())
    page.goto(site_url)
    expect(page.get_by_text("The page's script has not started")).to_be_visible()


def test_without_javascript_the_page_says_so(new_phone, site_url):
    page = new_phone(java_script_enabled=False)
    page.goto(site_url)
    expect(page.locator("noscript p")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_without_webassembly_the_page_says_so(page, site_url):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(site_url)
    expect(page.get_by_role("alert")).to_contain_text("WebAssembly turned off")


def test_a_browser_that_cannot_compile_python_is_told_that_it_is_too_old(page, site_url):
    page.add_init_script(
        "WebAssembly.compileStreaming = () => WebAssembly.compile(new Uint8Array(8))"
    )
    page.goto(site_url)
    expect(page.get_by_role("alert")).to_contain_text("too old")


def test_a_python_exception_is_shown_and_the_page_is_never_ready(page, site_url):
    run_instead_of_the_app(page, site_url, "raise ValueError('<b>no deck</b>')")
    expect(page.get_by_role("alert")).to_contain_text("hit an error while starting")
    page.get_by_text("Technical details").tap()
    expect(page.get_by_text("ValueError: <b>no deck</b>")).to_be_visible()
    assert page.evaluate("performance.getEntriesByName('tableside-ready')") == []


def test_a_game_that_failed_to_download_can_be_fetched_again(page, site_url):
    page.route("**/storyhammer-*", lambda route: route.fulfill(status=503), times=1)
    run_instead_of_the_app(
        page,
        site_url,
        "import js",
        "from tableside.web.bridge.real_browser import RealBrowser",
        "try: await RealBrowser().fetch_game('storyhammer')",
        "except OSError as error: reason = error",
        "await RealBrowser().fetch_game('storyhammer')",
        "import tableside.games.storyhammer, tableside.web.games.storyhammer",
        "js.document.body.append(str(reason))",
    )
    expect(page.locator("body")).to_contain_text("The game did not download")
    expect(page.locator("body")).to_contain_text("answered HTTP 503")


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_loading_and_saving_a_game_compiles_nothing(page, site_url, listing):
    run_instead_of_the_app(
        page,
        site_url,
        "import js",
        "from tableside import games",
        "from tableside.web.bridge import importer, real_browser",
        f"await real_browser.RealBrowser().fetch_game({listing.package!r})",
        "importer.compile = None  # Any use of it now fails.",
        f"game = games.find({listing.key!r}).rules()",
        "js.document.title = game.load(game.save(game.sample())).title",
    )
    expect(page).to_have_title(listing.rules().sample().title)


def test_the_last_game_downloads_before_python_asks(page, site_url):
    page.add_init_script("localStorage.setItem('tableside/last-game', 'storyhammer')")
    page.route("**/*.wasm", lambda route: None)
    with page.expect_response("**/storyhammer-*") as bundle:
        page.goto(site_url)
    assert bundle.value.ok


def test_a_phone_reports_uncaught_errors_and_policy_violations(page, site_url, problems):
    page.goto(site_url)
    page.evaluate("document.body.setAttribute('style', 'color: red')")
    wait_until_ready(page)
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => { throw new Error('oops'); })")

    # The header's policy and the page's own each report it.
    assert problems == [*["Policy: style-src-attr blocked inline"] * 2, "Uncaught: oops"]
    problems.clear()


def test_a_phone_reports_a_request_to_another_origin(new_phone, site_url, problems):
    page = new_phone(bypass_csp=True)
    page.goto(site_url)
    same_server = site_url.replace("127.0.0.1", "localhost")
    with page.expect_response(same_server):
        page.evaluate("url => { fetch(url, { mode: 'no-cors' }); }", same_server)

    assert problems == [f"Request to another origin: {same_server}"]
    problems.clear()
