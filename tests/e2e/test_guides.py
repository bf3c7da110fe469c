"""The docs' guides, as the page shows them."""

from playwright.sync_api import expect

from support.steps import play_the_sample, tap

PLAYERS, NARRATORS = "A guide for players", "Running a first evening"


def test_a_guide_is_fetched_when_opened_and_again_if_that_fails(page, site_url):
    asked = []
    page.on("request", lambda request: "/players-" in request.url and asked.append(request))
    page.route("**/players-*", lambda route: route.fulfill(body="cut short"), times=1)
    page.goto(site_url)
    play_the_sample(page)
    tap(page, "Rules")
    fold = page.get_by_text(PLAYERS, exact=True)
    expect(fold).to_be_visible()
    assert not asked

    fold.click()
    expect(page.get_by_text("The guide did not download.")).to_be_visible()
    fold.press("Enter")
    fold.press("Enter")
    expect(page.get_by_role("heading", name="Join the table")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_narrator_reads_our_rulings_apart_from_the_rules(page, site_url):
    page.goto(site_url)
    play_the_sample(page)
    tap(page, "Rules")
    page.get_by_text("Our rulings", exact=True).click()
    rulings = page.get_by_role("group").filter(has_text="Our rulings").get_by_role("listitem")
    expect(rulings.filter(has_text="A natural 10 is the 10♠")).to_be_visible()
    expect(rulings.filter(has_text="The same effect again")).to_be_visible()


def test_a_guide_and_its_pictures_open_with_no_network(new_phone, site_url):
    page = new_phone(service_workers="allow")
    page.goto(site_url)
    expect(page.get_by_text("works with no signal")).to_be_visible()
    page.context.set_offline(True)
    page.reload()
    page.get_by_text(NARRATORS, exact=True).click()
    expect(page.get_by_role("heading", name="Forecast the fight")).to_be_visible()
    pictures = page.locator("guide-text img")
    widths = "all => Promise.all(all.map((img) => img.decode().then(() => img.naturalWidth)))"
    assert min(pictures.evaluate_all(widths)) >= 360
