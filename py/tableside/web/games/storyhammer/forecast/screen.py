"""The forecast screen. Each drawing does a slice of the work, and asks for the next."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from tableside.games.storyhammer.forecast import Assumptions, Forecast, tuning
from tableside.games.storyhammer.forecast.assumptions import MOST_ROUNDS, left_out
from tableside.games.storyhammer.forecast.tuning import Counts, Kind, Wanted
from tableside.games.storyhammer.model.fight import Fight
from tableside.table.model.encounter import LARGEST_CAST, Role
from tableside.table.model.words import counted
from tableside.web.games.storyhammer.forecast import pictures
from tableside.web.games.storyhammer.forecast.workshop import Workshop
from tableside.web.library.tabs import LibraryTab
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.taps import Tab, tap
from tableside.web.ui.widgets import next_step

_ASSUMED = (
    "Those who gang up attack whoever has the least Vim left.",
    "Everyone uses their best attack that reaches, and closes in when none does.",
    "Near misses that an attack lists hit, and others miss.",
    "Wounds, armor, vulnerabilities, stages, zones, cover and effects all count.",
    "The party wins if one of them stands when every foe is felled.",
    f"A fight is cut off at {MOST_ROUNDS} rounds.",
)

_workshops: WeakKeyDictionary[Tab, Workshop] = WeakKeyDictionary()


def screen(tab: LibraryTab, page: Page[Fight]) -> Node:
    fight, assuming = page.view, page.form.aside()
    assumptions = _assumptions(assuming, fight)
    foes = tuning.kinds(fight, assumptions)
    present = [member.id for kind in foes for member in kind.members]
    numbers = page.form.aside().within("count").about(present).until_left()
    counts = _counts(page, numbers, foes)
    asked = numbers.attempt(lambda: _worked(tab, fight, assumptions, counts))
    workshop = asked or _worked(tab, fight, assumptions, tuning.counts_of(foes))
    if workshop.found and workshop.found[1] != counts:
        for kind, count in zip(foes, workshop.found[1], strict=True):
            numbers.put(kind.members[0].id, str(count))
        tab.browser.redraw_soon()
    outlook = workshop.outlooks()[assumptions.foes]
    command = tuning.recount(foes, counts) if numbers.is_valid else None
    return [
        h.h2["Forecast"],
        h.div("#forecast.forecast", aria_busy=str(workshop.is_busy).lower())[
            _results(page, workshop, outlook),
            h.div(".stack")[
                bool(foes) and _section("Tune it", numbers.nodes, _suggestions(workshop, outlook)),
                _section("What it assumes", assuming.nodes, _points(_ASSUMED)),
                _section("What it leaves out", _points([*left_out(workshop.scene, assumptions)])),
            ],
        ],
        next_step(
            page.link("Back to play"),
            command is not None and page.button("Apply numbers", command, look="primary"),
            note=_in_brief(outlook),
        ),
    ]


def _worked(tab: LibraryTab, fight: Fight, assumptions: Assumptions, counts: Counts) -> Workshop:
    """The workshop for this question, one slice further on."""
    workshop = before = _workshops.get(tab)
    if workshop is None or workshop.question != (fight, assumptions, counts):
        workshop = _workshops[tab] = Workshop(fight, assumptions, counts)
        if before and before.found and (*before.question[:2], before.found[1]) == workshop.question:
            workshop.found = before.found
    workshop.work()
    if workshop.is_busy:
        tab.browser.redraw_soon()
    return workshop


def _assumptions(form: Form, fight: Fight) -> Assumptions:
    any_hidden = any(each.hidden and each.role is Role.ANTAGONIST for each in fight.cast)
    return Assumptions(
        foes=form.choice("foes", "Foes, in the verdict", pictures.TACTICS),
        party=form.choice("party", "The party", pictures.TACTICS),
        perks=form.toggle("perks", "Perk Cards turn misses into hits", default=True),
        hidden=not any_hidden or form.toggle("hidden", "Hidden foes join in", default=True),
    )


def _counts(page: Page[Fight], form: Form, foes: Sequence[Kind]) -> Counts:
    pages, shown = page.paged("foes", foes, size=6)
    form.add(pages)

    def count(kind: Kind) -> int:
        key, now = kind.members[0].id, len(kind.members)
        if any(kind is each for each in shown):
            return form.number(key, kind.name, range(LARGEST_CAST), now)
        typed = form.value(key)
        return int(typed) if typed in map(str, range(LARGEST_CAST) if typed else ()) else now

    return tuple(map(count, foes))


def _results(page: Page[Fight], workshop: Workshop, outlook: Forecast | None) -> Node:
    if outlook and outlook.plain_answer:
        return h.div(".stack")[pictures.verdict(outlook)]
    pages, names = page.paged("the party", [each.name for each in page.view.protagonists], size=5)
    played = f"{outlook.fights if outlook else 0:,}"
    return h.div(".stack")[
        h.section(".felt.stack", aria_label="Verdict")[
            pictures.verdict(outlook),
            pictures.endings(outlook),
            h.p(".hint")[
                f"From {played} sampled fights{' so far' * workshop.is_busy}. ",
                h.br,
                "The ± margins hold 19 times in 20.",
            ],
        ],
        _section("Who falls", pages, pictures.side_by_side(workshop.outlooks(), names)),
        _section("How many rounds", pictures.lengths(outlook)),
    ]


def _suggestions(workshop: Workshop, outlook: Forecast | None) -> Node:
    status = "Trying numbers…" if workshop.is_seeking else "Or ask for a fight that is:"
    if workshop.found and outlook and not workshop.is_busy:
        wanted, foes = workshop.found[0], counted(sum(workshop.found[1]), "foe")
        status = f"{wanted}, with {foes}."
        if outlook.verdict.name != wanted:
            status = f"No numbers tried were {wanted.lower()}. These come nearest."
    return [
        h.p(".hint", role="status")[status],
        h.div(".buttons.even")[[h.button(_seek(each))[each.value] for each in Wanted]],
    ]


def _in_brief(outlook: Forecast | None) -> str:
    """It stays in sight while numbers are stepped, wherever the screen has scrolled to."""
    if outlook is None:
        return "Playing it out…"
    if outlook.plain_answer:
        return outlook.verdict.name
    wins = pictures.with_margin(outlook, outlook.party_wins)
    return f"{outlook.verdict.name}: the party wins {wins}"


def _section(title: str, *nodes: Node) -> Node:
    return h.section(".panel.stack", aria_label=title)[h.h3[title], nodes]


def _points(lines: Sequence[str]) -> Node:
    return h.ul(".points")[[h.li[line] for line in lines]]


@tap
def _seek(tab: Tab, wanted: str) -> None:
    _workshops[tab].seek(Wanted(wanted))
