"""Turns the docs' two guides into HTML, which static/js/page/guide-text.js shows in the page."""

import re

from markdown_it import MarkdownIt

from tableside.host.builder.assets import Assets
from tableside.host.builder.checkout import ROOT

DOCS = ROOT / "docs"
GUIDES = ("players", "first-evening")


def as_html(name: str, assets: Assets) -> bytes:
    """The guide without its title. Its pictures are added to `assets`."""
    _title, _, markdown = (DOCS / f"{name}.md").read_text("utf-8").partition("\n")
    html: str = MarkdownIt().enable("table").render(markdown)
    # The rest of the docs are not in the site, so a link keeps only its words.
    html = re.sub(r"</?a\b[^>]*>", "", html)
    html = re.sub(r'(?<=<img src=")[^"]+', lambda path: assets.add_file(DOCS / path[0]), html)
    return html.encode()
