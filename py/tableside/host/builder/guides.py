"""The parts of the docs that static/js/page/guide-text.js shows in the page, as HTML."""

import re

from markdown_it import MarkdownIt

from tableside.games import GAMES
from tableside.host.builder.assets import Assets
from tableside.host.builder.checkout import ROOT

DOCS = ROOT / "docs"
GUIDES = ("players", "first-evening")
_PREFACE = "Where a game's own rules are silent, Tableside decides like this."


def as_html(assets: Assets) -> dict[str, bytes]:
    """The guides and each game's rulings, by name. Their pictures are added to `assets`."""
    texts = {name: _guide(name) for name in GUIDES}
    for game in GAMES:
        parts = (_PREFACE, _rulings(game.key), "### In every game", _rulings("README"))
        texts[f"rulings-{game.key}"] = "\n\n".join(parts)
    return {name: _rendered(text, assets) for name, text in texts.items()}


def _guide(name: str) -> str:
    _title, _, text = (DOCS / f"guides/{name}.md").read_text("utf-8").partition("\n")
    return text


def _rulings(page: str) -> str:
    _, rest = (DOCS / f"games/{page}.md").read_text("utf-8").split("\n## Our rulings\n")
    return rest.partition("\n## ")[0]


def _rendered(markdown: str, assets: Assets) -> bytes:
    html: str = MarkdownIt().enable("table").render(markdown)
    # The rest of the docs are not in the site, so a link keeps only its words.
    html = re.sub(r"</?a\b[^>]*>", "", html)
    html = re.sub(
        r'(?<=<img src=")[^"]+', lambda path: assets.add_file(DOCS / "guides" / path[0]), html
    )
    return html.encode()
