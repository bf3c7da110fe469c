"""The Narrator's forms for a handout, and for the scene's picture."""

from tableside.table.model.handouts import Handout
from tableside.table.model.notes import LONGEST_TEXT
from tableside.table.play.handout_rules import (
    PictureScene,
    RemoveHandout,
    TakeHandoutBack,
    WriteHandout,
    handout_in,
)
from tableside.web.screens.journal.handouts import is_held_up
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.pictures import picture_field
from tableside.web.ui.widgets import buttons, next_step

_LATER = "-"


def handout(page: AnyPage, handout_id: str = "") -> Node:
    page.require_narrator()
    form, was = page.form, handout_in(page.view, handout_id) if handout_id else None
    text = form.prose("text", "Words", was.text if was else "", LONGEST_TEXT, rows=4)
    picture = picture_field(form, "picture", was.picture if was else None)
    title = form.text("title", "Title, if it has one", was.title if was else "", required=False)
    to = _LATER
    if not (was or page.is_prepared):
        alone = {each.id: f"{each.name} alone" for each in page.view.protagonists}
        to = form.choice("to", "Show it", {_LATER: "Later", "": "To the table"} | alone)
    command, then = None, ("handouts",)
    if text or picture:
        new = Handout(title=title, text=text, picture=picture)
        command = WriteHandout(new, was, None if to == _LATER else to)
        if to != _LATER and is_held_up(page, new, to):
            then = ("shown",)
    else:
        form.incomplete("Write something, or add a picture.")
    if was:
        back = page.sending(TakeHandoutBack(was.id), page.url("handouts"))
        removing = page.sending(RemoveHandout(was.id), page.url("handouts"))
        form.add(
            buttons(
                was.is_given and h.button(".quiet", back)["Take it back from the players"],
                h.button(".quiet", removing)["Remove"],
            )
        )
    return [
        h.h2["Edit the handout" if was else "New handout"],
        form.nodes,
        next_step(
            page.cancel("handouts"), page.submit("Save" if to == _LATER else "Show", command, *then)
        ),
    ]


def scene_picture(page: AnyPage) -> Node:
    page.require_narrator()
    picture = picture_field(page.form, "picture", page.view.picture)
    page.form.hint("The table sees it for as long as the scene is in play.")
    return [
        h.h2["The scene's picture"],
        page.form.nodes,
        next_step(page.cancel("handouts"), page.submit("Save", PictureScene(picture), "handouts")),
    ]
