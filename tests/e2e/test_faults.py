"""Second tabs, failing storage, damage and bugs: none of them may lose a move."""

from playwright.sync_api import expect

from support.steps import (
    TITLE,
    another_tab,
    download,
    expect_cast,
    member,
    open_altered,
    open_from_shelf,
    play_the_sample,
    reach,
    remove,
    stored,
    tap,
)
from tableside.table.format import formats
from tableside.table.storage.store import PREFIX

FILL_STORAGE = """() => {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}"""

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""

# As when the tab dies: after so many changes, nothing more reaches storage, and nothing throws.
CUT_OFF_AFTER = """(changes) => {
  for (const name of ["setItem", "removeItem"]) {
    const real = Storage.prototype[name];
    Storage.prototype[name] = function (...details) {
      if (changes-- > 0) real.apply(this, details);
    };
  }
}"""

# As when a phone freezes a tab in the background.
MISS_NEWS = "addEventListener('storage', (e) => window.asleep && e.stopImmediatePropagation())"


def head_key(page):
    return PREFIX + page.url.partition("#/e/")[2].partition("/")[0]


def spoil(page, key, old, new):
    text = stored(page, key)[key]
    assert old in text
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text.replace(old, new)])


def test_a_second_tab_watches_until_it_takes_over(narrator):
    remove(narrator, "Tam")
    tab = another_tab(narrator)
    expect(reach(tab, "Remove Odo")).to_be_disabled()
    remove(narrator, "Odo")
    expect_cast(tab, has="Isa", lacks=["Tam", "Odo"])

    tap(tab, "Play here")
    remove(tab, "Wren")
    expect(narrator.get_by_text("This one only watches")).to_be_visible()
    expect_cast(narrator, has="Isa", lacks=["Wren"])

    tab.close()
    tap(narrator, "Undo")
    expect_cast(narrator, has="Wren", lacks=["Tam", "Odo"])


def test_without_locks_tabs_take_turns_and_a_clash_is_kept_as_a_copy(page, plain_http_url):
    page.add_init_script(MISS_NEWS)
    page.goto(plain_http_url)
    assert page.evaluate("navigator.locks") is None
    play_the_sample(page)
    tab = another_tab(page)
    remove(tab, "Tam")
    expect_cast(page, has="Isa", lacks=["Tam"])
    remove(page, "Hound 1")
    expect_cast(tab, has="Isa", lacks=["Hound 1"])

    page.evaluate("window.asleep = true")
    remove(tab, "Odo")
    head = tab.evaluate("(key) => localStorage[key]", head_key(tab))
    page.wait_for_function("([key, head]) => localStorage[key] === head", arg=[head_key(tab), head])
    remove(page, "Wren")
    expect(page.get_by_text("goes on as a copy")).to_be_visible()

    tap(tab, "All campaigns")
    open_from_shelf(tab, f"{TITLE} (copy)")
    expect_cast(tab, has="Odo", lacks=["Tam", "Hound 1", "Wren"])
    tap(tab, "All campaigns")
    open_from_shelf(tab, TITLE)
    expect_cast(tab, has="Wren", lacks=["Tam", "Hound 1", "Odo"])


def test_an_old_tab_leaves_a_newer_versions_data_alone_and_keeps_its_own_moves(narrator, site_url):
    remove(narrator, "Tam")
    key, newer = head_key(narrator), narrator.context.new_page()
    newer.goto(f"{site_url}broker.json")
    spoil(newer, key, f'"version":{formats.VERSION}', f'"version":{formats.VERSION + 1}')
    untouched = stored(newer, key)
    expect(narrator.get_by_text("saved by a newer Tableside")).to_be_visible()

    remove(narrator, "Odo")
    narrator.reload()
    expect(narrator.get_by_role("heading", level=1)).to_have_text(f"{TITLE} (copy)")
    expect_cast(narrator, has="Isa", lacks=["Tam", "Odo"])
    tap(narrator, "All campaigns")
    open_from_shelf(narrator, TITLE)
    expect(narrator.get_by_text("Update the page to open it. It is kept as it is.")).to_be_visible()
    assert stored(narrator, key) == untouched


def test_with_storage_full_play_goes_on_and_the_last_save_stays_whole(narrator):
    tap(narrator, "Cast")
    key = head_key(narrator)
    before = stored(narrator, key)
    narrator.evaluate(FILL_STORAGE)
    tap(narrator, "Copy Isa")
    expect(narrator.get_by_text("Not saved.")).to_be_visible()
    assert stored(narrator, key) == before
    assert "Isa 2" in download(narrator, "Back up everything").read_text("utf-8")

    with narrator.expect_event("dialog") as leaving:
        narrator.close(run_before_unload=True)
    leaving.value.dismiss()

    narrator.evaluate("localStorage.removeItem('filler')")
    remove(narrator, "Tam")
    expect(narrator.get_by_text("Not saved.")).to_be_hidden()
    narrator.reload()
    expect_cast(narrator, has="Isa 2", lacks=["Tam"])


def test_with_storage_blocked_play_goes_on_and_a_backup_carries_it_away(page, new_phone, site_url):
    page.add_init_script(BLOCK_STORAGE)
    page.goto(site_url)
    play_the_sample(page)
    remove(page, "Tam")
    tap(page, "All campaigns")
    open_from_shelf(page, TITLE)
    remove(page, "Odo")
    expect(page.get_by_text("Not saved.")).to_be_visible()
    backup = download(page, "Back up everything")

    other = new_phone()
    other.goto(site_url)
    other.get_by_label("Open a file").set_input_files(backup)
    tap(other, "Dismiss")
    open_from_shelf(other, TITLE)
    expect_cast(other, has="Isa", lacks=["Tam", "Odo"])


def test_a_save_cut_off_before_its_last_write_leaves_the_one_before_whole(narrator):
    remove(narrator, "Tam")
    key = head_key(narrator)
    before = stored(narrator, key)
    narrator.evaluate(CUT_OFF_AFTER, 2)
    remove(narrator, "Odo")
    assert stored(narrator, key).items() > before.items()

    narrator.reload()
    expect_cast(narrator, has="Odo", lacks=["Tam"])
    tap(narrator, "Undo")
    expect(member(narrator, "Tam")).to_be_visible()


def test_a_damaged_encounter_is_kept_for_export_and_the_others_open(narrator):
    key = head_key(narrator)
    tap(narrator, "All campaigns")
    play_the_sample(narrator, "Story Arc")
    healthy = narrator.get_by_role("heading", level=1).inner_text()
    tap(narrator, "All campaigns")
    spoil(narrator, key, '"cast":[', '"cast":[[[')
    narrator.reload()

    open_from_shelf(narrator, "Unreadable scene")
    exported = formats.read(download(narrator, "Save the campaign to a file").read_text("utf-8"))
    assert exported["unreadable"] == [{"": stored(narrator, key)[key]}]
    tap(narrator, "All campaigns")
    open_from_shelf(narrator, healthy)
    expect(narrator.get_by_role("navigation", name="Scene")).to_be_visible()


def test_an_unexpected_python_error_is_shown_and_loses_nothing(page, site_url):
    bug = (
        "from tableside.web.bridge.real_browser import RealBrowser; "
        "await RealBrowser().fetch_game('storyhammer'); "
        "from tableside.table.play.cast import Copy; Copy.run = lambda *_: 1 / 0"
    )
    open_altered(page, site_url, bug)
    play_the_sample(page)
    remove(page, "Tam")
    before = stored(page, PREFIX)

    tap(page, "Copy Isa")
    expect(page.get_by_text("Your scene is as it was.")).to_be_visible()
    page.get_by_text("Details").click()
    expect(page.get_by_text("ZeroDivisionError")).to_be_visible()
    assert stored(page, PREFIX) == before
    tap(page, "Undo")
    expect(member(page, "Tam")).to_be_visible()
