"""Playing with no network, installing, updating from one build to the next, and staying awake."""

import io
import threading
from collections import Counter
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import Page, expect

from support.serving import tableside
from support.steps import control, download, play_the_sample, remove, tap
from tableside.games import GAMES
from tableside.host import site
from tableside.host.headers import CONTENT_SECURITY_POLICY

NEXT_TITLE = "From the next build"

REFUSE_WRITES = """() => {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError") };
  window.allowWrites = () => { Storage.prototype.setItem = setItem };
}"""


class Host(ThreadingHTTPServer):
    """A plain static host that says nothing about caching, with the site under a sub-path."""

    class Handler(SimpleHTTPRequestHandler):
        def end_headers(self):
            self.send_header("Content-Security-Policy", CONTENT_SECURITY_POLICY)
            super().end_headers()

        def log_request(self, code):
            self.server.asked[self.path.removeprefix("/club/")] += 1

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(self.Handler, directory=root))
        self.folder = root / "club"
        self.url = f"http://127.0.0.1:{self.server_port}/club/"
        self.asked = Counter()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture
def host(built, tmp_path):
    host = Host(tmp_path / "host")
    site.write(built, host.folder)
    yield host
    host.stop()


@pytest.fixture
def page(new_phone):
    return new_phone(service_workers="allow")


def visit(page: Page, url: str) -> None:
    page.goto(url)
    expect(page.get_by_text("works with no signal")).to_be_visible(timeout=60_000)


def expect_a_qr_code(page: Page) -> None:
    tap(page, "Share")
    expect(page.locator("qr-code canvas").first).to_be_visible()


def come_back_to(page: Page) -> None:
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def build_of(page: Page) -> str:
    return page.locator("html").get_attribute("data-build")


def test_an_emptied_cache_is_filled_again_even_after_a_dropped_download(page, host):
    visit(page, host.url)
    page.evaluate("async () => Promise.all((await caches.keys()).map((key) => caches.delete(key)))")
    page.context.route(
        "**/*.wasm",
        lambda route: route.fulfill(body="\0a", content_type="application/wasm"),
        times=1,
    )

    visit(page, host.url)
    host.stop()

    page.reload()
    play_the_sample(page)


def test_after_one_visit_everything_works_with_the_server_gone(page, host, built):
    visit(page, host.url)
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto(f"{host.url}?from=a-chat-app")
    for game in GAMES:
        play_the_sample(page, game.title)
        expect_a_qr_code(page)
        tap(page, "All campaigns")
    assets = {
        path: len(content)
        for path, content in built.items()
        if path.startswith("assets/") and not path.endswith((".br", ".gz"))
    }
    size = "async (path) => (await (await fetch(path)).blob()).size"
    assert {path: page.evaluate(size, path) for path in assets} == assets


def test_the_worker_starts_late_fetches_nothing_twice_and_leaves_the_broker_alone(
    browser_type, browser_type_launch_args, tmp_path, host
):
    # A profile on disk, because a private window's cache has no room for the wasm.
    launch = partial(browser_type.launch_persistent_context, **browser_type_launch_args)
    with launch(tmp_path / "profile") as context:
        page = context.new_page()
        page.add_init_script(
            """const { register } = ServiceWorkerContainer.prototype;
            ServiceWorkerContainer.prototype.register = function (url) {
              window.wasReady = performance.getEntriesByName("tableside-ready").length === 1;
              return register.call(this, url);
            };"""
        )
        visit(page, host.url)
        assert page.evaluate("wasReady")
        # The browser asks for the tab's icon on its own account.
        code = (".wasm", ".txt", ".js", ".css")
        assert {times for path, times in host.asked.items() if path.endswith(code)} == {1}

        host.asked.clear()
        visit(page, host.url)
        for name in ["broker.json", "mqtt"]:
            (host.folder / name).write_text("fresh")
            assert page.evaluate("async (name) => (await fetch(name)).text()", name) == "fresh"
        assert host.asked.keys() - {"service-worker.js"} == {"broker.json", "mqtt"}


def test_a_return_takes_the_wasm_from_the_browsers_own_cache_or_else_from_the_worker(
    browser_type, browser_type_launch_args, tmp_path, host
):
    launch = partial(browser_type.launch_persistent_context, **browser_type_launch_args)
    with launch(tmp_path / "profile") as context:
        page = context.new_page()
        visit(page, host.url)
        host.stop()
        asked = "performance.getEntriesByType('resource').some(({ name }) => /wasm$/.test(name))"
        visit(page, host.url)
        assert not page.evaluate(asked)
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        visit(page, host.url)
        assert page.evaluate(asked)


def test_an_update_is_offered_and_each_tab_keeps_to_one_build(page, host, checkout):
    with (checkout / "py/tableside/games/storyhammer/game.py").open("a") as rules:
        rules.write(f"\nGAME.sample = lambda: GAME.encounter_type(title={NEXT_TITLE!r})\n")
    visit(page, host.url)
    old_tab = page.context.new_page()
    visit(old_tab, host.url)
    old_build = build_of(page)
    expect(page.get_by_text("A new version is ready")).to_be_hidden()

    assert tableside("build", host.folder, checkout=checkout).returncode == 0
    come_back_to(page)
    tap(old_tab, "Later")
    visit(page, host.url)
    assert build_of(page) == old_build

    host.stop()
    with page.expect_event("load"):
        tap(page, "Update")
    play_the_sample(page)
    expect(page.get_by_role("heading", level=1)).to_have_text(NEXT_TITLE)
    expect(page.get_by_text("A new version is ready")).to_be_hidden()

    old_tab.context.new_cdp_session(old_tab).send("Network.clearBrowserCache")
    play_the_sample(old_tab)
    expect(old_tab.get_by_role("heading", level=1)).not_to_have_text(NEXT_TITLE)
    expect_a_qr_code(old_tab)
    assert build_of(old_tab) == old_build

    old_tab.close()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text(NEXT_TITLE)
    page.evaluate(
        """async () => {
          for (let tries = 0; tries < 200 && (await caches.keys()).length > 1; tries++) {
            await new Promise((resolve) => setTimeout(resolve, 100));
          }
        }"""
    )
    assert page.evaluate("caches.keys()") == [f"tableside {host.url} {build_of(page)}"]


def test_no_update_is_offered_while_a_move_is_not_saved(page, host):
    visit(page, host.url)
    play_the_sample(page)
    tap(page, "Cast")
    # With no styles, as in a browser that cannot read them all.
    page.evaluate("document.styleSheets[0].disabled = true")
    with (host.folder / "service-worker.js").open("a") as worker:
        worker.write("// A later version.")
    come_back_to(page)
    expect(control(page, "Update")).to_be_visible()

    page.evaluate(REFUSE_WRITES)
    remove(page, "Tam")
    expect(page.get_by_text("Not saved.")).to_be_visible()
    expect(control(page, "Update")).to_be_hidden()

    page.evaluate("allowWrites()")
    remove(page, "Odo")
    expect(control(page, "Update")).to_be_visible()
    tap(page, "Later")
    remove(page, "Wren")
    expect(control(page, "Update")).to_be_hidden()


@pytest.mark.parametrize("spoilt", ["index.html", "assets/storyhammer-*.txt"])
def test_a_half_uploaded_version_is_not_installed(page, host, spoilt):
    next(host.folder.glob(spoilt)).write_text("<p>Back soon")
    page.goto(f"{host.url}licenses.txt")
    state = page.evaluate(
        """async () => {
          const { installing } = await navigator.serviceWorker.register("service-worker.js");
          await new Promise((resolve) => (installing.onstatechange = resolve));
          return installing.state;
        }"""
    )
    assert state == "redundant"


def test_it_can_be_installed_with_icons_of_the_sizes_that_it_names(page, host):
    visit(page, host.url)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert not manifest["errors"]
    assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == host.url
    assert manifest["manifest"]["display"] == "kStandalone"

    app = page.request.get(manifest["url"]).json()
    sizes = {icon["src"]: icon["sizes"] for icon in app["icons"]}
    sizes[page.locator("link[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    assert set(sizes.values()) == {"180x180", "192x192", "512x512"}
    for source, size in sizes.items():
        picture = Image.open(io.BytesIO(page.request.get(urljoin(host.url, source)).body()))
        assert f"{picture.width}x{picture.height}" == size


def test_the_screen_stays_awake_during_play_alone(new_phone, site_url):
    page = new_phone(permissions=["screen-wake-lock"])
    page.add_init_script(
        """const { request } = WakeLock.prototype;
        window.locks = [];
        window.held = () => locks.filter((lock) => !lock.released).length;
        WakeLock.prototype.request = async function (kind) {
          return (locks[locks.length] = await request.call(this, kind));
        };"""
    )
    page.goto(site_url)
    play_the_sample(page)
    page.wait_for_function("() => held() === 1")

    page.evaluate("locks[0].release()")
    come_back_to(page)
    page.wait_for_function("() => held() === 1")

    tap(page, "All campaigns")
    page.wait_for_function("() => held() === 0")
    assert page.evaluate("locks.length") == 2


def test_over_plain_http_it_plays_saves_shares_and_backs_up(page, plain_http_url):
    page.goto(plain_http_url)
    assert not page.evaluate("isSecureContext")
    play_the_sample(page)
    title = page.get_by_role("heading", level=1).inner_text()
    page.reload()
    expect_a_qr_code(page)
    tap(page, "Copy the players' link")
    expect(page.get_by_text("Link copied")).to_be_visible()

    tap(page, "All campaigns")
    expect(page.get_by_text("works with no signal")).to_be_hidden()
    assert title in download(page, "Back up everything").read_text("utf-8")
