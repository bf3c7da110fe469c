"""The forecast in a real browser, where its code is a download of its own."""

from playwright.sync_api import expect

from support.steps import member, play_the_sample, tap

PATIENCE = 60_000


def test_it_is_fetched_when_opened_then_tuned_and_applied(page, site_url):
    asked = []
    page.on("request", lambda request: "/forecast-" in request.url and asked.append(request))
    page.route("**/forecast-*", lambda route: route.fulfill(body="cut short"), times=1)
    page.goto(site_url)
    play_the_sample(page)
    tap(page, "Cast")
    expect(member(page, "Hound 3")).to_be_visible()
    assert not asked

    tap(page, "Forecast")
    expect(page.get_by_text("The forecast did not download")).to_be_visible()
    tap(page, "Try again", "Raise Hound")
    expect(page.get_by_text("From 4,000 sampled fights")).to_be_visible(timeout=PATIENCE)

    page.reload()
    expect(page.get_by_role("spinbutton", name="Hound")).to_have_value("4", timeout=PATIENCE)
    tap(page, "Apply numbers", "Cast")
    expect(member(page, "Hound 4")).to_be_visible()
