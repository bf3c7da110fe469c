"""The docs lead where they say, and the guides name buttons that exist."""

import re

import pytest

from support.serving import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
FOR_USERS = sorted(ROOT.glob("docs/*/*.md"))


def name_of(page):
    return str(page.relative_to(ROOT))


def targets(page):
    """Its links and pictures within the repository, each as a file and an anchor."""
    for target in re.findall(r'(?:\]\(|<img src=")(?!https?:)([^)"]+)', page.read_text()):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_leads_somewhere(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in targets(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_every_screenshot_is_shown():
    shown = {file for page in PAGES for file, _ in targets(page) if file.suffix == ".png"}
    assert shown == {file.resolve() for file in ROOT.glob("docs/**/*.png")}


@pytest.fixture(scope="module")
def source():
    return "".join(file.read_text() for file in ROOT.glob("py/tableside/**/*.py"))


@pytest.mark.parametrize("page", FOR_USERS, ids=name_of)
def test_a_guide_names_no_button_that_is_gone(page, source):
    in_bold = re.findall(r"\*\*(.+?)\*\*", " ".join(page.read_text().split()))
    # The page fills in names and numbers.
    labels = (re.split(r" (?:Tam|\d|…)", each)[0] for each in in_bold)
    assert [label for label in labels if f'"{label}' not in source] == []
