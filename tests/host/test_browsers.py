"""The oldest browsers that Tableside claims to run in."""

import re

import pytest

from support.serving import ROOT

CLAIMS = [
    "README.md",
    "docs/hosting.md",
    "static/js/boot-screen.js",
    "py/tableside/host/builder/bundle.mjs",
]

# The newest CSS that the layout depends on, and the first Safari, Chrome and Firefox to have it.
FEATURES = {
    ":has(": (15.4, 105, 121),
    "subgrid": (16, 117, 71),
    "lh + ": (16.4, 109, 120),
    "color-mix(": (16.2, 111, 113),
}


@pytest.mark.parametrize("path", CLAIMS)
def test_each_claim_names_the_first_versions_that_have_all_the_css(path):
    css = "".join(sheet.read_text("utf-8") for sheet in ROOT.glob("static/css/*.css"))
    in_use = [versions for feature, versions in FEATURES.items() if feature in css]
    text = (ROOT / path).read_text("utf-8")
    claimed = re.findall(r"(?i)(?:safari|chrome|firefox)\s?(\d+(?:\.\d+)?)", text)
    assert list(map(float, claimed)) == list(map(max, *in_use))
