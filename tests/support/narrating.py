"""What a Narrator does with a campaign, on the headless app."""

import base64
import re

from tableside.table.play.cast import Enlist
from tableside.web.screens.campaigns.receiving import open_file


def at_home(phone, *taps):
    phone.handle("arrive", "#/")
    for each in taps:
        phone.tap(each)


def on_scenes(phone, *taps):
    if phone.app.opened is None:
        at_home(phone, "Continue")
    phone.open("scenes")
    for each in taps:
        phone.tap(each)


def play(phone, *commands):
    at_home(phone, "Continue")
    for command in commands:
        phone.app.send(command)
    phone.handle("redraw")


def prepare(phone, title, *cast):
    on_scenes(phone)
    phone.handle("input", "f-scene", title)
    phone.tap("Prepare a scene")
    if cast:
        phone.app.send(Enlist(cast))
    return phone.app.saved.url


def write_note(phone, text, *, secret=True, row=None):
    """Add a campaign note, or rewrite the one in that row."""
    on_scenes(phone, "Write campaign notes")
    if row is None and phone.app.saved.campaign.notes:
        phone.tap("Add note")
    fields = re.findall(r'name="(f-notes-\w+)-text"', phone.browser.html)
    field = fields[-1 if row is None else row]
    phone.handle("input", f"{field}-text", text)
    phone.handle("input", f"{field}-secret", "on" * secret)
    phone.tap("Save", within="next")


def back_up(phone):
    at_home(phone, "Back up everything", "I have the file")
    return phone.browser.downloads[-1][1]


def restore(phone, text):
    at_home(phone)
    return pick_file(phone, text)


def pick_file(phone, text):
    contents = text.encode()
    phone.handle("file", open_file()["data-tap"], len(contents), base64.b64encode(contents))
    return phone.app.notice


def carry(source, target):
    return restore(target, back_up(source))


def narrators_link(phone):
    phone.open("share")
    return re.findall(r"#/link/[\w-]+", phone.browser.html)[-1]


def names(phone):
    return [each.name for each in phone.session.encounter.cast]


def campaigns(phone, *, deleted=False):
    """By title."""
    library = phone.app.library
    return {library.title(each): each for each in library.shelf.all() if each.deleted == deleted}


def titles(phone, ids):
    return [phone.app.library.summary(each).title for each in ids]
