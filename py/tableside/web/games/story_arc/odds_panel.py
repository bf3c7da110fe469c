"""Before the roll: the ledger, the pool, and the odds."""

from collections.abc import Iterable
from fractions import Fraction

from tableside.games.story_arc import odds
from tableside.games.story_arc.actions import Action, Result
from tableside.games.story_arc.chart import Chart, label
from tableside.games.story_arc.plans import possible_degrees
from tableside.games.story_arc.pools import D20, FACES, LOWEST_SKILL, Pool
from tableside.games.story_arc.scene import Scene
from tableside.table.model.words import numeral, percent
from tableside.web.ui import html as h
from tableside.web.ui import widgets
from tableside.web.ui.dice import die
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import Share, bar, exactly


def pool_dice(pool: Pool) -> list[Node]:
    """Every die of the Attribute, with those that the spill took crossed out."""
    return [die(D20, look="" if at < pool.dice else "lost") for at in range(pool.attribute.amount)]


def fallen_dice(result: Result) -> list[Node]:
    if result.pool and not result.dice:
        return pool_dice(result.pool)
    return [die(D20, face, "scores" if result.scores(face) else "") for face in result.dice]


def ledger(pool: Pool) -> Node:
    """The Skill and its modifiers, and beside them the Attribute and what spilled into it."""
    skill = pool.skill.lines
    attribute = [(pool.attribute.label, str(pool.attribute.amount))]
    notes = []
    if pool.spill:
        attribute.append(("Spill", numeral(-pool.spill)))
        notes.append(f"The Skill stops at {LOWEST_SKILL}, and {numeral(-pool.spill)} spills over.")
    elif pool.skill.value >= FACES:
        notes.append(f"A {FACES} never scores.")
    return [
        h.div(".sums")[
            _sum("Skill ledger", skill, ("Skill", numeral(pool.skill.value + pool.spill))),
            _sum("Dice ledger", attribute, ("Dice", str(pool.dice))),
        ],
        [h.p(".hint")[note] for note in notes],
    ]


def degree_chart(pool: Pool, chart: Chart) -> Node:
    chances = odds.shares(odds.ways(pool.dice, pool.target))
    tallest, rows, at_least = max(chances), [], Fraction(1)
    for degrees, chance in enumerate(chances):
        rows.append(
            h.tr[
                h.th(scope="row")[degrees, " ", h.small[label(chart, degrees)]],
                h.td(title=exactly(chance))[
                    h.div[bar([(chance / tallest, "good" if degrees else "bad")]), percent(chance)]
                ],
                h.td(title=exactly(at_least))[percent(at_least)],
            ]
        )
        at_least -= chance
    headings = [h.th(scope="col")[words] for words in ("Degrees", "Exactly", "At least")]
    return h.table(".degrees", aria_label="Chance of each number of degrees")[
        h.thead[h.tr[headings]], h.tbody[rows]
    ]


def contest_odds(scene: Scene, action: Action) -> Node:
    """Given whatever has been rolled so far."""
    field = possible_degrees(scene, action)
    if field is None:
        return h.p(".hint")["The odds of winning depend on numbers that the Narrator holds."]
    names = [character.name for character in scene.characters(action.plan.members)]
    if action.plan.against_group or len(field) == 2:
        duels = zip(names[1:], field[1:], strict=True)
        return [
            _prospect(f"{names[0]} against {name}", odds.odds_of_each([field[0], theirs])[0])
            for name, theirs in duels
        ]
    return [
        _prospect(f"{name}, for first place", prospect)
        for name, prospect in zip(names, odds.odds_of_each(field), strict=True)
    ]


def _prospect(title: str, prospect: odds.Prospect) -> Node:
    win, tie, lose = prospect
    shares = [Share("Win", win, "good"), Share("Tie", tie, "near"), Share("Lose", lose, "bad")]
    return h.div(".stack.tight")[h.p[h.b[title]], widgets.odds(shares, f"Odds: {title}")]


def _sum(title: str, lines: Iterable[tuple[str, str]], total: tuple[str, str]) -> Node:
    return h.ul(aria_label=title)[
        [h.li[h.span[words], " ", h.b[amount]] for words, amount in (*lines, total)]
    ]
