"""A cast coming in from a spreadsheet, and going out to one."""

from playwright.sync_api import expect

from support.steps import download, member, tap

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
    expect(zoe).to_contain_text("Labor 4")
    expect(member(narrator, "=1+1")).to_contain_text("Labor 5")
    tap(narrator, "Undo")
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
    expect(member(narrator, "Tollkeeper 2")).to_contain_text("Anchor chain")

    tap(narrator, "Table's view", "Spreadsheet")
    expect(narrator.get_by_role("heading", name="Take the cast out")).to_be_visible()
    expect(narrator.get_by_label("Or paste cells")).to_have_count(0)
    seen = saved(narrator, "Save the cast as CSV")
    assert b"Boat hook" in seen
    assert b"Anchor chain" not in seen
