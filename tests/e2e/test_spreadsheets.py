from playwright.sync_api import expect

AWKWARD = '<b>Zoë</b> "龍" 🐉'


def open_spreadsheet(page):
    encounter = "/".join(page.url.split("/")[:6])
    page.goto(f"{encounter}/spreadsheet")
    expect(page.get_by_role("heading", name="Spreadsheet")).to_be_visible()


def play_the_sample(page, site_url):
    page.goto(site_url)
    page.get_by_role("button", name="Play the sample").first.click()
    expect(page.get_by_role("navigation", name="Encounter")).to_be_visible()
    open_spreadsheet(page)


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().read_bytes()


def choose(page, contents):
    file = {"name": "cast.csv", "mimeType": "text/csv", "buffer": contents}
    page.get_by_label("Choose a file").set_input_files(file)


def test_pasted_cells_are_put_right_previewed_and_added_in_one_step(page, site_url):
    play_the_sample(page, site_url)
    cells = f"Name\tLabor\tSurge\n{AWKWARD}\t4\t3\n=1+1\tx\t"
    page.get_by_label("Or paste cells").fill(cells)
    expect(page.get_by_text("Row 3, column B (Labor): “x” is not a whole number")).to_be_visible()
    page.get_by_label("What is “Surge”?").select_option("Lobe: Surge")
    page.get_by_label("Or paste cells").fill(cells.replace("\tx", "\t5"))
    zoe = page.get_by_role("listitem", name=AWKWARD)
    expect(zoe).to_contain_text("Surge 3")
    expect(page.get_by_role("list", name="Notes")).to_contain_text("Taken as 2")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()

    page.get_by_role("button", name="Add 2 characters").click()
    expect(page.get_by_role("heading", name="Cast", exact=True)).to_be_visible()
    expect(zoe).to_contain_text("Labor 4")
    expect(page.get_by_role("listitem", name="=1+1")).to_contain_text("Labor 5")
    page.get_by_role("button", name="Undo").click()
    expect(zoe).to_have_count(0)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_files_go_out_and_come_back_and_the_table_gets_no_secrets(page, site_url):
    play_the_sample(page, site_url)
    template, cast = saved(page, "Get a template"), saved(page, "Save the cast as CSV")
    assert cast.startswith(b"\xef\xbb\xbfName,Role,Communicate,")

    choose(page, "Name,Labor\nZoë,3".encode("cp1252"))
    expect(page.get_by_text("Row 2, column A: This is not UTF-8 text.")).to_be_visible()
    choose(page, bytes(10_000_001))
    expect(page.get_by_text("over 10 MB")).to_be_visible()
    choose(page, template)
    expect(page.get_by_role("button", name="Add 2 characters")).to_be_visible()
    choose(page, cast)
    page.get_by_role("button", name="Add 10 characters").click()
    expect(page.get_by_role("listitem", name="Tollkeeper 2")).to_contain_text("Anchor chain")

    page.get_by_role("button", name="Table's view").click()
    open_spreadsheet(page)
    expect(page.get_by_label("Or paste cells")).to_have_count(0)
    seen = saved(page, "Save the cast as CSV")
    assert b"Boat hook" in seen
    assert b"Anchor chain" not in seen
