"""Whatever people type stays text."""

from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from tableside.web.ui import html as h


def parsed(markup):
    events, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: events.append((tag, dict(attributes)))
    parser.handle_data = events.append
    parser.feed(markup)
    parser.close()
    return events


@given(st.text("<>&\"'=/ ;#b龍", min_size=1))
def test_text_comes_back_as_typed_from_children_and_attributes(typed):
    markup = h.p({"data-tap": typed}, title=typed, class_=[typed])[[[typed]]]
    assert parsed(markup) == [("p", {"data-tap": typed, "title": typed, "class": typed}), typed]


def test_markup_that_is_joined_to_text_is_text_again():
    assert h.p[h.b["x"] + "<i>"] == "<p>&lt;b&gt;x&lt;/b&gt;&lt;i&gt;</p>"


def test_conditions_show_nothing_but_zero_shows():
    assert h.p[None, False, True, "", 0] == "<p>0</p>"


def test_attributes():
    field = h.input("#a.b.c", aria_label="A", checked=True, disabled=False, list=None, min=0)
    assert h.render(field) == '<input id="a" class="b c" aria-label="A" checked min="0">'
    assert h.render(h.qr_code(class_=["a", False, None, ""])) == '<qr-code class="a"></qr-code>'
