"""The oldest browsers that Tableside claims to run in."""

import re
import subprocess

import pytest

from support.serving import ROOT

CSS = "".join(sheet.read_text("utf-8") for sheet in ROOT.glob("static/css/*.css"))
RULES = re.findall(r"([^{}]+)\{([^{}]*)\}", re.sub(r"(?s)/\*.*?\*/", "", CSS))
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
    # Not in use, and too new to use without raising the claims.
    "safe center": (17.6, 115, 63),
    "light-dark(": (17.5, 123, 120),
    "@starting-style": (17.5, 117, 129),
    "@property": (16.4, 85, 128),
    " &": (16.5, 112, 117),
}


@pytest.mark.parametrize("path", CLAIMS)
def test_each_claim_names_the_first_versions_that_have_all_the_css(path):
    in_use = [versions for feature, versions in FEATURES.items() if feature in CSS]
    text = (ROOT / path).read_text("utf-8")
    claimed = re.findall(r"(?i)(?:safari|chrome|firefox)\s?(\d+(?:\.\d+)?)", text)
    assert list(map(float, claimed)) == list(map(max, *in_use))


def test_content_is_aligned_only_in_a_grid_or_a_flexbox():
    """On a block it needs Safari 17.4, Chrome 123 or Firefox 125, and the older ones ignore it."""
    boxes = {
        selector.strip()
        for selectors, rules in RULES
        for selector in selectors.split(",")
        if re.search(r"display: (inline-)?(grid|flex)", rules)
    }
    aligned = [
        selector.strip()
        for selectors, rules in RULES
        for selector in selectors.split(",")
        if re.search(r"(align|place)-content", rules)
    ]

    def subject(selector):
        return re.sub(r":.*", "", selector).split()[-1]

    assert aligned
    assert [each for each in aligned if not {each, subject(each)} & boxes] == []


@pytest.mark.parametrize(
    ("standalone", "matches", "is_installed"),
    [("true", "false", "true"), ("undefined", "true", "true"), ("false", "false", "false")],
    ids=["an iPhone's home screen", "Android's", "a tab in Safari"],
)
def test_an_installed_app_is_recognised_by_either_sign(standalone, matches, is_installed):
    script = f"""
        Object.defineProperty(globalThis, "navigator", {{ value: {{ standalone: {standalone} }} }});
        globalThis.matchMedia = () => ({{ matches: {matches} }});
        globalThis.addEventListener = () => {{}};
        const {{ storage }} = await import("./static/js/page/storage.js");
        process.stdout.write(String(storage.isInstalled()), () => process.exit());
    """
    command = ["node", "--input-type=module", "--eval", script]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == is_installed
