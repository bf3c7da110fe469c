"""The forecast screen. Its work goes on between drawings, a slice at a time."""

from collections.abc import Mapping, Sequence
from weakref import WeakKeyDictionary

from tableside.games.storyhammer.forecast import Assumptions, Forecast, Tactic, tuning
from tableside.games.storyhammer.forecast.assumptions import MOST_ROUNDS, left_out
from tableside.games.storyhammer.forecast.sampling import worse_tactic
from tableside.games.storyhammer.forecast.tuning import Counts, FoeGroup, Wanted
from tableside.games.storyhammer.model.fight import Fight
from tableside.table.model.encounter import LARGEST_CAST, Role
from tableside.table.model.words import counted
from tableside.web.games.storyhammer.forecast import pictures
from tableside.web.games.storyhammer.forecast.workshop import (
    FIGHTS_FOR_A_VERDICT,
    Workshop,
    goal_after,
)
from tableside.web.library.tabs import LibraryTab
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.taps import Tab, tap
from tableside.web.ui.widgets import next_step

_ASSUMED = (
    "The verdict follows whichever of the foes' tactics is worse for the party.",
    "Those who gang up attack whoever has the least Vim left.",
    "Everyone uses their best attack that reaches, and closes in when none does.",
    "A near miss hits if the attack lists it, or if the campaign always grazes.",
    "Wounds, armor, vulnerabilities, stages, zones, cover and effects all count.",
    "The party wins if one of them stands when every foe is felled.",
    f"A fight is cut off at {MOST_ROUNDS} rounds.",
)

_workshops: WeakKeyDictionary[Tab, Workshop] = WeakKeyDictionary()


def screen(tab: LibraryTab, page: Page[Fight]) -> Node:
    fight, assuming = page.view, page.form.aside()
    assumptions = _assumptions(assuming, fight)
    foes = tuning.foe_groups(fight, assumptions)
    present = [member.id for group in foes for member in group.members]
    numbers = page.form.aside().within("count").about(present).until_left()
    counts = _counts(page, numbers, foes)
    asked = numbers.attempt(lambda: _worked(tab, fight, assumptions, counts))
    workshop = asked or _worked(tab, fight, assumptions, tuning.counts_of(foes))
    if workshop.found and workshop.found[1] != counts:
        for group, count in zip(foes, workshop.found[1], strict=True):
            numbers.put(group.members[0].id, str(count))
        tab.background = None
        tab.browser.redraw_soon()
    outlooks = workshop.samples.so_far()
    worse = outlooks[worse_tactic(outlooks)] if outlooks else None
    outlook = worse if worse and not 0 < worse.fights < FIGHTS_FOR_A_VERDICT else None
    command = tuning.recount(foes, counts) if numbers.is_valid else None
    return [
        h.h2["Forecast"],
        h.div("#forecast.forecast", aria_busy=str(workshop.is_busy).lower())[
            _results(page, workshop, outlooks, outlook),
            h.div(".stack")[
                bool(foes)
                and _section("Tune it", numbers.nodes, _suggestions(workshop, foes, outlook)),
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
        tab.background = workshop.work
        tab.browser.redraw_soon()
    return workshop


def _assumptions(form: Form, fight: Fight) -> Assumptions:
    any_hidden = any(each.hidden and each.role is Role.ANTAGONIST for each in fight.cast)
    return Assumptions(
        party=form.choice("party", "The party", pictures.TACTICS),
        perks=form.toggle("perks", "Perk Cards turn misses into hits", default=True),
        hidden=not any_hidden or form.toggle("hidden", "Hidden foes join in", default=True),
    )


def _counts(page: Page[Fight], form: Form, foes: Sequence[FoeGroup]) -> Counts:
    pages, shown = page.paged("foes", foes, size=6)
    form.add(pages)

    def count(group: FoeGroup) -> int:
        key, now = group.members[0].id, len(group.members)
        if any(group is each for each in shown):
            return form.number(key, group.name, range(LARGEST_CAST), now)
        typed = form.value(key)
        return int(typed) if typed in map(str, range(LARGEST_CAST) if typed else ()) else now

    return tuple(map(count, foes))


def _results(
    page: Page[Fight],
    workshop: Workshop,
    outlooks: Mapping[Tactic, Forecast],
    judged: Forecast | None,
) -> Node:
    """`judged` is the worse of the outlooks, once there are enough fights for a verdict."""
    if judged and judged.plain_answer:
        return h.div(".stack")[pictures.verdict(judged)]
    pages, names = page.paged("the party", [each.name for each in page.view.protagonists], size=5)
    tactic = worse_tactic(outlooks) if outlooks else Tactic.SPREAD
    worse = outlooks.get(tactic)
    played = worse.fights if worse else 0
    goal = goal_after(played)
    if not judged:  # The figures of a few fights would be read as the answer.
        outlooks, worse = {}, None
    return h.div(".stack")[
        h.section(".felt.stack", aria_label="Verdict")[
            pictures.verdict(judged),
            pictures.endings(worse),
            h.p(".hint")[
                f"From {played:,}{f' of {goal:,}' * (played < goal)} sampled fights",
                f" in which the foes {pictures.TACTICS[tactic].lower()}. ",
                "The ± margins hold 19 times in 20.",
            ],
            h.progress(value=str(played), max=str(goal), aria_label="Fights played"),
        ],
        _section("Who falls", pages, pictures.side_by_side(outlooks, names)),
        _section("How many rounds", pictures.lengths(worse)),
    ]


def _suggestions(workshop: Workshop, foes: Sequence[FoeGroup], outlook: Forecast | None) -> Node:
    status = "Or ask for a fight that is:"
    if tried := workshop.tried:
        status = f"Attempt {len(tried)}: trying {counted(sum(tried[-1]), 'foe')}…"
    elif workshop.found and outlook and not workshop.is_busy:
        wanted, counts = workshop.found
        status = f"{wanted}, with {counted(sum(counts), 'foe')}."
        if outlook.verdict.name != wanted:
            status = f"No numbers tried were {wanted.lower()}. These come nearest."
    return [
        h.p(".hint", role="status")[status],
        h.div(".buttons.even")[[h.button(_seek(each))[each.value] for each in Wanted]],
        any(group.is_unique for group in foes)
        and h.p(".hint")[
            "A foe who is one of a kind is left alone, unless you raise their number."
        ],
    ]


def _in_brief(outlook: Forecast | None) -> str:
    """It stays in sight while numbers are stepped, wherever the screen has scrolled to."""
    if outlook is None:
        return "Playing it out…"
    if outlook.plain_answer:
        return outlook.verdict.name
    wins, dies = (pictures.chance(outlook, c) for c in (outlook.party_wins, outlook.anyone_dies))
    return f"{outlook.verdict.name}: a win {wins}, a death {dies}"


def _section(title: str, *nodes: Node) -> Node:
    return h.section(".panel.stack", aria_label=title)[h.h3[title], nodes]


def _points(lines: Sequence[str]) -> Node:
    return h.ul(".points")[[h.li[line] for line in lines]]


@tap
def _seek(tab: Tab, wanted: str) -> None:
    _workshops[tab].seek(Wanted(wanted))
