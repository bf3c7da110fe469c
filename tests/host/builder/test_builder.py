import fnmatch
import io
import marshal
import os
import re
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from support.serving import ROOT, tableside
from tableside.downloads import Download
from tableside.games import GAMES
from tableside.host.builder import cuts
from tableside.host.builder.bundles import IMPORTER, WORKBOOK_READER
from tableside.host.builder.in_pyodide.bytecode import compiled
from tableside.host.builder.in_pyodide.imports import imported_by
from tableside.host.errors import HostError
from tableside.host.site import Site


def bundle(site: Site, name: str) -> set[str]:
    """The paths of the modules in one of the site's bundles."""
    [content] = [site[path] for path in fnmatch.filter(site, f"assets/{name}-*.txt")]
    if name == "library":
        content = ZipFile(io.BytesIO(content)).read("library.bundle")
    modules, _generated = marshal.loads(content)
    return set(modules)


def modules_in(*folders: str) -> set[str]:
    files = (file for folder in folders for file in (ROOT / "py/tableside" / folder).rglob("*.py"))
    return {file.relative_to(ROOT / "py").as_posix() for file in files}


def read(folder) -> Site:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_games_bundle_holds_its_rules_and_its_screens(built):
    whole = modules_in("games/storyhammer", "web/games/storyhammer")
    forecast = modules_in("games/storyhammer/forecast", "web/games/storyhammer/forecast")
    assert bundle(built, "storyhammer") == whole - forecast - {
        "tableside/games/storyhammer/columns.py"
    }
    assert bundle(built, "forecast") == forecast


def test_the_core_holds_the_first_screen_and_whatever_reads_old_storage(built):
    core = bundle(built, "core")
    assert core >= modules_in("table/format") | {"tableside/web/screens/campaigns/home.py"}
    assert not core & modules_in("web/screens/play", "web/screens/cast")
    assert not core & {"tableside/table/play/game.py", "tableside/web/ui/page.py"}


def test_the_core_and_the_scenes_hold_the_table_but_no_game_and_no_host(built):
    core = bundle(built, "core") | bundle(built, "scenes")
    assert core >= modules_in("table") - modules_in("table/sharing/live", "table/spreadsheets") | {
        "tableside/web/app/main.py",
        "tableside/games/__init__.py",
    }
    assert not core & (modules_in("host") | bundle(built, "storyhammer"))


def test_every_module_for_the_page_is_in_exactly_one_bundle(built):
    names = ["core", *(game.package for game in GAMES), *(each.bundle for each in Download)]
    ours = [path for name in names for path in bundle(built, name) if path.startswith("tableside/")]
    assert sorted(ours) == sorted(modules_in("") - modules_in("host") - set(IMPORTER))


def test_live_tables_and_spreadsheets_are_bundles_of_their_own(built):
    assert bundle(built, "live") >= modules_in("web/live") | {
        "tableside/table/sharing/live/host.py"
    }
    assert bundle(built, "spreadsheets") >= modules_in("table/spreadsheets") - WORKBOOK_READER


def test_compiled_code_keeps_its_lines_but_not_its_columns(built):
    [core] = fnmatch.filter(built, "assets/core-*.txt")
    code = marshal.loads(built[core])[0]["tableside/downloads.py"]
    python = f"import marshal; print([*marshal.loads({code!r}).co_positions()][-1])"
    script = "(await (await import('pyodide')).loadPyodide()).runPython(process.argv[1])"
    node = ["node", "--input-type=module", "--eval", script, python]
    last = subprocess.check_output(node, cwd=ROOT, text=True)
    assert re.fullmatch(r"\([1-9]\d*, \d+, None, None\)\n", last)


def test_compiled_code_keeps_a_classs_fields_but_not_a_functions_annotations():
    source = b"class Card:\n  rank: int\n  def beats(self, other: int) -> bool:\n    'Aces high.'"
    names = {}
    exec(marshal.loads(compiled("tableside/card.py", source)), names)
    card = names["Card"]
    assert card.__annotations__ == {"rank": int}
    assert (card.beats.__annotations__, card.beats.__doc__) == ({}, None)


@pytest.mark.parametrize(
    ("use", "is_imported"),
    [
        ("def f(x: Card) -> list[Card]: ...", False),
        ("top: Card | None = None", False),
        ("class Hand:\n  top: Card", True),
        ("def f(x: Card = Card()): ...", True),
        ("__all__ = ['Card']", True),
    ],
)
def test_an_import_that_only_names_a_type_for_a_reader_is_dropped(use, is_imported):
    source = f"from tableside.cards import Card\n{use}".encode()
    assert bool(imported_by("tableside/hand.py", source, (), at_once=True)) == is_imported


def test_the_library_is_trimmed(built):
    library = bundle(built, "library")
    assert {"fractions.py", "pyscript/__init__.py"} <= library
    assert not {"pydoc.py", "unittest/__init__.py"} & library
    assert not {"socket.py", "subprocess.py", "zipfile/__init__.py"} & library


def test_a_cut_that_no_longer_fits_the_library_fails_the_build():
    with pytest.raises(HostError, match="has changed"):
        cuts.cut("html/__init__.py", "import re")


def test_the_workbook_reader_and_what_only_it_needs_are_a_bundle_of_their_own(built):
    workbooks = bundle(built, "workbooks")
    assert {*WORKBOOK_READER, "openpyxl/__init__.py", "xml/etree/ElementTree.py"} <= workbooks
    assert not workbooks & (bundle(built, "core") | bundle(built, "library"))


def test_pyodide_is_shipped_as_published(built):
    for name in ["pyodide.asm.mjs", "pyodide.asm.wasm"]:
        assert (ROOT / "node_modules/pyodide" / name).read_bytes() in built.values()


def test_the_licences_of_what_is_redistributed_are_shipped(built):
    text = built["licenses.txt"].decode()
    for name in ["openpyxl", "@pyscript/core", "idiomorph", "Pyodide", "@iconify-json/game-icons"]:
        assert f"\n{name} " in text
    assert "Apache License" in text
    assert "Copyright (c) 2010 openpyxl" in text
    assert "SIL OPEN FONT LICENSE" in text
    assert "https://game-icons.net, by Lorc" in text


def test_an_edit_renames_only_the_asset_that_it_changes(built, checkout, tmp_path):
    (checkout / "py/tableside/games/storyhammer/house_rules.py").write_text("JOKERS = 2")

    assert tableside("build", tmp_path / "site", checkout=checkout).returncode == 0

    before, after = (
        {item for item in site.items() if item[0].startswith("assets/")}
        for site in [built, read(tmp_path / "site")]
    )
    assert {name.split("-")[0] for name, _ in before ^ after} == {"assets/storyhammer"}
    assert not dict(before - after).keys() & dict(after - before).keys()


def test_an_import_inside_a_function_brings_its_module_along(built, checkout, tmp_path):
    (checkout / "py/tableside/table/tints.py").write_text("def tint():\n    import colorsys")

    assert tableside("build", tmp_path / "site", checkout=checkout).returncode == 0

    assert bundle(read(tmp_path / "site"), "library") - bundle(built, "library") == {"colorsys.py"}


def test_a_module_trimmed_by_mistake_fails_the_build(checkout, tmp_path):
    (checkout / "py/tableside/table/tints.py").write_text("__import__('colorsys')")

    result = tableside("build", tmp_path / "site", checkout=checkout)

    assert result.returncode == 1
    assert "No module named 'colorsys'" in result.stderr
    assert not (tmp_path / "site").exists()


def test_a_syntax_error_is_reported_with_its_place(checkout, tmp_path):
    (checkout / "py/tableside/web/broken.py").write_text("\ndef (")
    result = tableside("build", tmp_path / "site", checkout=checkout)
    assert result.stderr == "tableside: py/tableside/web/broken.py, line 2: invalid syntax.\n"


def test_a_pyodide_that_does_not_look_for_iphones_fails_the_build(checkout, tmp_path):
    packages = checkout / "node_modules"
    packages.unlink()
    shutil.copytree(ROOT / "node_modules/pyodide", packages / "pyodide")
    for package in (ROOT / "node_modules").iterdir():
        if package.name != "pyodide":
            (packages / package.name).symlink_to(package)
    script = packages / "pyodide/pyodide.asm.mjs"
    script.write_bytes(re.sub(rb"let isIOS=.*?\{return 0\}", b"", script.read_bytes()))

    result = tableside("build", tmp_path / "site", checkout=checkout)

    assert result.returncode == 1
    assert "lacks the check that keeps some iPhones from crashing" in result.stderr


def test_building_without_node_says_so(tmp_path):
    result = tableside("build", tmp_path / "site", PATH="")
    assert result.returncode == 1
    assert "Building the site needs Node 20.19 or newer" in result.stderr


def test_a_wheel_carries_the_site_and_needs_no_node(built, checkout, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "--target", "wheel"],
        cwd=checkout,
        env=os.environ | {"PYTHONPATH": ""},
        check=True,
    )
    [wheel] = checkout.glob("dist/*.whl")
    ZipFile(wheel).extractall(tmp_path / "installed")

    result = tableside("build", tmp_path / "site", PYTHONPATH=str(tmp_path / "installed"), PATH="")

    assert result.returncode == 0, result.stderr
    assert read(tmp_path / "site").items() >= built.items()
