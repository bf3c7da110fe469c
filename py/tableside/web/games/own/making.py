"""Making a game, before there is any campaign: its starting point, its form, and passing it on."""

from typing import Any

from tableside.games.own.description.rules import Rules
from tableside.games.own.description.starts import STARTS, start
from tableside.games.own.game import GAME
from tableside.games.own.sample import sample
from tableside.games.own.scene import Scene
from tableside.games.own.sharing import alone, rules_of
from tableside.table.format import formats
from tableside.table.format.files import file_name
from tableside.table.model.refusals import require
from tableside.table.sharing import links
from tableside.table.storage.records import Kind, Summary
from tableside.web.games.own.game_form import described
from tableside.web.library.library import new_campaign
from tableside.web.library.tabs import LibraryTab
from tableside.web.screens.campaigns import starting
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, fold, next_step

HERE = "#/own"
_LINK = "link"


def making(tab: LibraryTab, source: str = "") -> Node:
    """`source` is a starting point's key, a kept game's record, or a game packed as in a link."""
    require(not tab.table_view, "Leave the table's view first.")
    if not source:
        return _choosing(tab)
    old = _found(tab, source)
    form = Form(tab.draft).about(old)
    rules, nodes, trying, tried = described(form, old)
    with_cast = form.toggle("sample", "Start with a sample cast", default=True)
    ending = _start(formats.plain(rules), with_cast=with_cast) if rules else None
    return [
        h.h1(".unseen")["Your own game"],
        nodes,
        form.nodes,
        keeping_and_sharing(form, rules),
        next_step(trying, form.submit("Start playing", ending, "primary"), note=tried),
    ]


def keeping_and_sharing(form: Form, rules: Rules | None) -> Node:
    if rules is None:
        return None
    plain, link = formats.plain(rules), form.about(rules).unstored().value(_LINK)
    return fold(
        "passing-on",
        "Keep or share this game",
        h.p(".hint")["The link and the file carry its rules, and nothing of any campaign."],
        buttons(
            h.button(_keep(plain))["Keep it for reuse"],
            h.button(_copy(plain))["Copy its link"],
            h.button(_save(plain))["Save as a file"],
        ),
        link and h.input(type="text", readonly=True, value=link, aria_label="The game's link"),
    )


def _choosing(tab: LibraryTab) -> Node:
    def tile(source: str, title: str, blurb: str) -> Node:
        return h.a(".panel", href=f"{HERE}/{source}")[h.b[title], " ", h.span(".hint")[blurb]]

    kept = [
        h.li(".line.spread")[
            h.a(".button", href=f"{HERE}/{each.id}")[each.title],
            h.a(".button.quiet", href=f"#/manage/{each.id}", aria_label=f"Manage {each.title}")[
                "Manage"
            ],
        ]
        for each in _kept(tab)
    ]
    return [
        h.h1(".unseen")["Your own game"],
        bool(kept) and h.section(".stack")[h.h2["Kept games"], h.ul(".stack.tight")[kept]],
        h.section(".stack")[
            h.h2["Which dice are nearest to yours?"],
            h.ul(".starting-points")[[h.li[tile(key, *each[:2])] for key, each in STARTS.items()]],
            h.p(".hint")["You can change any of it next, and in mid-campaign too."],
        ],
    ]


def _kept(tab: LibraryTab) -> list[Summary]:
    return sorted(tab.library.of_kind(Kind.GAME), key=lambda each: each.title.casefold())


def _found(tab: LibraryTab, source: str) -> Rules:
    if source in STARTS:
        return start(source)
    if any(each.id == source for each in _kept(tab)):
        scene: Scene = tab.library.read(source, GAME).session.encounter
        return scene.rules
    return rules_of(links.unpack(source))


@tap
async def _start(tab: LibraryTab, plain: Any, *, with_cast: bool) -> None:
    rules = formats.typed(plain, Rules)
    await starting.start(
        tab,
        GAME,
        sample(rules) if with_cast else Scene(title="First scene", rules=rules),
        rules.name,
    )


@tap
async def _keep(tab: LibraryTab, plain: Any) -> None:
    """It never takes the place of another, so that no version of a game is lost."""
    rules = formats.typed(plain, Rules)
    if any(_found(tab, each.id) == rules for each in _kept(tab) if each.title == rules.name):
        tab.notice = f"{rules.name} is kept already."
        return
    scene = Scene(title=rules.name, rules=rules)
    saved = await tab.library.create(GAME, scene, new_campaign(Kind.GAME))
    briefly = "only until this tab closes: storage is full or blocked"
    tab.notice = f"{rules.name} is kept {briefly if saved.unsaved else 'under Your own game'}."


@tap
async def _copy(tab: LibraryTab, plain: Any) -> None:
    url = f"{tab.browser.address()}#/link/{links.pack(alone(formats.typed(plain, Rules)))}"
    Form(tab.draft).put(_LINK, url)
    copied = await tab.browser.copy(url)
    tab.notice = (
        "Link copied." if copied else "Copying is blocked here. Select the link to copy it."
    )


@tap
def _save(tab: LibraryTab, plain: Any) -> None:
    rules = formats.typed(plain, Rules)
    tab.browser.download(file_name(rules.name, ".json"), formats.write(alone(rules)))
