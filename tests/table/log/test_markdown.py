"""The exported log, read back by a real Markdown parser."""

from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tableside.table.log.entries import Line
from tableside.table.log.markdown import log_as_markdown

PARSER = MarkdownIt("commonmark").enable(["strikethrough", "table"])
MARKUP = [
    *"\\`*_[]()<>&~|#!-+=.:; \n1a龍",
    "&amp;",
    "<b>",
    "](x)",
    "---",
    "    ",
    "~~",
    "1. ",
    "1)",
]
names = st.lists(st.sampled_from(MARKUP), max_size=12).map("".join).filter(str.strip)


@given(names)
@example('<b>Zoë</b> "龍" 🐉')
@example("![x](https://a.example) <https://a.example>")
def test_any_name_is_shown_as_text(name):
    tokens = PARSER.parse(log_as_markdown(name, [Line(name), Line(name, undone=True)]))
    heading, item, undone = (
        [(child.type, child.content) for child in token.children if child.content or child.tag]
        for token in tokens
        if token.type == "inline"
    )
    text = ("text", " ".join(name.split()))
    assert heading == item == [text]
    assert undone == [("s_open", ""), text, ("s_close", ""), ("text", " (undone)")]
    assert {token.tag for token in tokens} == {"h1", "ul", "li", "p", ""}
