"""A cast coming in from a spreadsheet, and going out to one."""

from playwright.sync_api import expect

from support.serving import ROOT, serving
from support.steps import download, member, open_sheet, play_the_sample, tap

MARSH = ROOT / "tests/fixtures/workbooks/marsh.xlsx"
AWKWARD = '<b>Zoë</b> "龍" 🐉'


def saved(page, button):
    return download(page, button).read_bytes()


def choose(page, contents):
    file = {"name": "cast.csv", "mimeType": "text/csv", "buffer": contents}
    page.get_by_label("Choose a file").set_input_files(file)


def test_pasted_cells_are_put_right_previewed_and_added_in_one_step(narrator):
    tap(narrator, "Cast", "Spreadsheet")
    cells = f"Name\tLabor\tSurge\n{AWKWARD}\t4\t3\n=1+1\tx\t"
    narrator.get_by_label("Or paste cells").fill(cells)
    problem = "Row 3, column B (Labor): “x” is not a whole number"
    expect(narrator.get_by_text(problem)).to_be_visible()
    narrator.get_by_label("What is “Surge”?").select_option("Lobe: Surge")
    narrator.get_by_label("Or paste cells").fill(cells.replace("\tx", "\t5"))
    zoe = member(narrator, AWKWARD)
    expect(zoe).to_contain_text("Surge 3")
    expect(narrator.get_by_role("list", name="Notes")).to_contain_text("Taken as 2")
    expect(narrator.get_by_role("button", name="Undo")).to_be_disabled()

    tap(narrator, "Add 2 characters")
    expect(narrator.get_by_role("heading", name="Cast", exact=True)).to_be_visible()
    expect(open_sheet(narrator, AWKWARD)).to_contain_text("Labor 4")
    expect(open_sheet(narrator, "=1+1")).to_contain_text("Labor 5")
    tap(narrator, "Cast", "Undo")
    expect(zoe).to_have_count(0)
    expect(narrator.get_by_role("button", name="Undo")).to_be_disabled()


def test_files_go_out_and_come_back_and_the_table_gets_no_secrets(narrator):
    tap(narrator, "Cast", "Spreadsheet")
    template, cast = saved(narrator, "Get a template"), saved(narrator, "Save the cast as CSV")
    assert cast.startswith(b"\xef\xbb\xbfName,Role,Communicate,")

    choose(narrator, "Name,Labor\nZoë,3".encode("cp1252"))
    expect(narrator.get_by_text("Row 2, column A: This is not UTF-8 text.")).to_be_visible()
    choose(narrator, bytes(10_000_001))
    expect(narrator.get_by_text("over 10 MB")).to_be_visible()
    choose(narrator, template)
    expect(narrator.get_by_role("button", name="Add 2 characters")).to_be_visible()
    choose(narrator, cast)
    tap(narrator, "Add 10 characters")
    expect(open_sheet(narrator, "Tollkeeper 2")).to_contain_text("Anchor chain")

    tap(narrator, "Cast", "Table's view", "Spreadsheet")
    expect(narrator.get_by_role("heading", name="Take the cast out")).to_be_visible()
    expect(narrator.get_by_label("Or paste cells")).to_have_count(0)
    seen = saved(narrator, "Save the cast as CSV")
    assert b"Boat hook" in seen
    assert b"Anchor chain" not in seen


def test_the_workbook_reader_is_fetched_when_needed_and_again_after_a_failure(page, site_url):
    asked = []
    page.on("request", lambda request: "/workbooks-" in request.url and asked.append(request))
    page.route("**/workbooks-*", lambda route: route.fulfill(body="cut short"), times=1)
    page.goto(site_url)
    play_the_sample(page)
    tap(page, "Cast", "Spreadsheet")
    choose(page, b"Name\nEel")
    expect(member(page, "Eel")).to_be_visible()
    assert not asked

    choose(page, MARSH.read_bytes())
    expect(page.get_by_text("The workbook reader did not download")).to_be_visible()
    choose(page, MARSH.read_bytes())
    tap(page, "Add 2 characters")
    expect(open_sheet(page, "Reed stalker")).to_contain_text("Move 5")


def test_a_workbook_and_a_new_emblem_open_with_the_server_gone(new_phone):
    page = new_phone(service_workers="allow")
    with serving() as url:
        page.goto(url)
        expect(page.get_by_text("works with no signal")).to_be_visible(timeout=60_000)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    play_the_sample(page)
    tap(page, "Cast", "Spreadsheet")
    choose(page, MARSH.read_bytes())
    expect(member(page, "Zoë 龍")).to_be_visible()
    with page.expect_response("**/emblem-kraken-*") as fetched:
        choose(page, b"Name\nKraken")
    assert fetched.value.text().startswith("<svg")


def test_a_few_are_searched_for_and_picked_from_two_thousand(narrator):
    tap(narrator, "Cast", "Spreadsheet")
    choose(narrator, ("Name|Labor\n" + "Newt|1\n" * 1998 + "Heron|3\nBog eel|2\n").encode())
    for words, name in (("her", "Heron"), ("eel", "Bog eel")):
        narrator.get_by_label("Search the 2,000 in this list").fill(words)
        tap(narrator, name)
    narrator.get_by_role("radio", name="Neutral").check()
    tap(narrator, "Add 2 characters")
    expect(narrator.get_by_role("heading", name="Neutrals")).to_be_visible()
    expect(open_sheet(narrator, "Bog eel")).to_contain_text("Labor 2")
