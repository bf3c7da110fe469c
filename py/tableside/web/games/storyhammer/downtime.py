"""The screens for letting time pass, and for awarding and spending points."""

from dataclasses import replace

from tableside.games.storyhammer.model.characters import POINTS, Character, Points
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.rules import downtime
from tableside.games.storyhammer.rules.downtime import Award, PassTime, SetPoints
from tableside.table.model.refusals import require
from tableside.table.model.words import counted
from tableside.table.play.game import write_command
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.taps import Tab, tap
from tableside.web.ui.widgets import next_step, tag, workbench

_UNITS = {1: "Minutes", downtime.HOUR: "Hours", downtime.DAY: "Days"}


def pass_time(page: Page[Fight], then: str = "") -> Node:
    page.require_narrator()
    fight, form = page.view, page.form
    require(fight.round is None, "End the fight before time passes.")
    count = form.number("count", "How long", range(1, 366), 8)
    minutes = count * form.choice("unit", "Counted in", _UNITS, downtime.HOUR)
    is_long = minutes >= downtime.DORMANCY
    dormant = is_long and form.choice("spent", "Spent", {True: "Dormant", False: "Awake"})
    if not is_long:
        form.hint("Less than 8 hours is spent awake.")
    fed = form.choice("food", "Food", {True: "They eat as usual", False: "They go hungry"})
    command = PassTime((), minutes, dormant, fed, form.toggle("medic", "A medic tends them"))
    with form.fold("more", "Who, and how much is restored"):
        living = {each.id: each.name for each in fight.cast if not each.is_dead}
        who = form.choices("who", "Who", living, [lead.id for lead in fight.protagonists])
        meal, rest = (
            form.optional_number(key, label, downtime.RESTORED, None, "all") if applies else None
            for key, label, applies in (
                ("meal", "Hunger that the meal restores", fed),
                ("rest", "Fatigue that the dormancy restores", dormant),
            )
        )
    if not who:
        form.incomplete("Choose whom the time passes for.")
    command = replace(command, who=tuple(who), meal=meal, rest=rest)
    pairs = [(each, command.after(each).reviewed()) for each in fight.characters(who)]
    dying = fight.names(after.id for _, after in pairs if after.is_dead)
    preview = h.ul(".list")[[_change(*pair) for pair in pairs]]
    submit = page.submit(f"Pass {downtime.duration(minutes).in_words()}", command, then)
    return [
        workbench("Let time pass", form.nodes, preview, "What it does"),
        next_step(page.cancel(then), submit, note=dying and f"This kills {dying}."),
    ]


def award(page: Page[Fight], then: str = "") -> Node:
    page.require_narrator()
    fight, form, leads = page.view, page.form, downtime.earners(page.view)
    require(leads, "No Lead is alive to earn anything.")
    paid = {lead.id: lead.earned for lead in leads if lead.earned.experience}
    objectives = form.number("objectives", "Objectives met", downtime.OBJECTIVES, 1)
    boss = form.toggle("boss", "They beat a boss")
    names = {lead.id: lead.name for lead in leads}
    who = form.choices("who", "Who earns points", names, names.keys() - paid or names)
    if not who:
        form.incomplete("Choose who earns points.")
    chosen, left_out = {each: names[each] for each in who}, tuple(sorted(names.keys() - who))
    label = "Played in character and moved the story on"
    earned = form.choices("earned", label, chosen) if chosen else []
    best = ""
    if earned:
        options = {"": "Nobody"} | {each: names[each] for each in earned}
        best = form.choice("best", "Did it best", options)
    command = Award(objectives, boss, tuple(earned), best, left_out)
    given = _by_name(fight, command.shares(fight))
    paying = _award(write_command(page.moves.stamped(command)), page.url(then), given)
    submit = form.submit("Award again" if paid.keys() & who else "Award", paying, "primary")
    note = f"{counted(command.experience, 'experience point')} for each Lead."
    return [
        h.h2["Award points"],
        bool(paid)
        and h.p(".banner", role="status")[f"This scene has paid already. {_by_name(fight, paid)}"],
        form.nodes,
        next_step(page.cancel(then), submit, note=note),
    ]


def points(page: Page[Fight], who: str) -> Node:
    page.require_narrator()
    page, lead = page.until_left(), page.view[who]
    experience = page.form.number("experience", "Experience left", POINTS, lead.experience)
    flashbacks = page.form.number("flashbacks", "Flashback Points left", POINTS, lead.flashbacks)
    return [
        h.h2[f"{lead.name}'s points"],
        page.form.nodes,
        next_step(page.cancel(), page.submit("Save", SetPoints(who, experience, flashbacks))),
    ]


def _by_name(fight: Fight, shares: dict[str, Points]) -> str:
    """Such as "Isa and Tam: 5 experience points."."""
    alike: dict[Points, list[str]] = {}
    for who, share in shares.items():
        alike.setdefault(share, []).append(who)
    return " ".join(
        f"{fight.names(ids)}: {downtime.told(each).in_words()}." for each, ids in alike.items()
    )


@tap
def _award(tab: Tab, command: object, then: str, given: str) -> None:
    tab.give(command, then)
    tab.notice = f"Awarded. {given}"


def _change(before: Character, after: Character) -> Node:
    changes = downtime.vim_changes(before, after)
    left = f"Life Support {before.life_support} → {after.life_support}"
    turn = after.life is not before.life
    return h.li[
        h.b[after.name],
        turn and [" ", tag(after.life.capitalize(), "good" if after.can_act else "bad")],
        h.p(".hint")[f"{left}. {changes.in_words()}." if changes else "No change."],
    ]
