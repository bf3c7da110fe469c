"""Filling in the headless app's forms by their labels, as a person does."""

import html
import re
from random import Random

from support.headless import Headless, finish
from tableside.web.app.app import App


def _field(phone, label):
    """The markup of the first field with this label."""
    words = re.escape(label)
    shapes = (
        rf"<legend>{words}</legend>.*?</fieldset>",
        rf'<label for="[^"]*">{words}</label>.*?(<input[^>]*>|</select>|</textarea>)',
        rf'<input type="checkbox"[^>]*>{words}</label>',
    )
    page = re.sub("&#(x27|39);", "'", phone.browser.html)
    found = re.search("|".join(shapes), page, re.DOTALL)
    assert found, f"No field is labelled {label} in: {phone.text}"
    return found[0]


def _attribute(markup, name):
    found = re.search(rf' {name}="([^"]*)"', markup)
    return html.unescape(found[1]) if found else ""


def _options(field):
    """The attributes of each chip or menu entry, by its words."""
    options = re.findall(r"<(?:option|input)([^>]*)>(?:<span>)?([^<]+)<", field)
    return {html.unescape(words): attributes for attributes, words in options}


def enter(phone, label, text):
    """Type `text`, or choose the option whose words start with it."""
    field = _field(phone, label)
    if "<select" in field or 'type="radio"' in field:
        option = next(found for words, found in _options(field).items() if words.startswith(text))
        text = _attribute(option, "value")
    phone.handle("input", _attribute(field, "name"), str(text))


def shown(phone, label):
    """What a field holds, or the words of its chosen option. None if no chip is chosen."""
    field = _field(phone, label)
    if options := _options(field):
        chosen = (w for w, found in options.items() if re.search(" (checked|selected)", found))
        return next(chosen, None)
    return _attribute(field, "value")


def reloaded(phone):
    """A new page at the same address, with the same storage."""
    again = Headless()
    again.browser.storage = phone.browser.storage
    again.app = App(again.browser, Random(0))
    finish(again.app.start(phone.app.url))
    return again
