"""Hit points on screen: the bar by each character, and the screen for damage and healing."""

from fractions import Fraction

from tableside.games.ghostburn.characters import Character, Mark
from tableside.games.ghostburn.harm import Damage, Heal, changed_by, state
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.sheets import HIT_POINTS
from tableside.table.refusals import require
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import Tone, bar, next_step, tag

_TONES: dict[Mark | None, Tone] = {
    None: "good",
    Mark.WOUNDED: "near",
    Mark.HURT: "near",
    Mark.SEVERELY_WOUNDED: "far",
}


def hit_point_bar(character: Character) -> Node:
    if character.sheet is None:
        looks = "" if character.mark else character.looks.lower()
        return looks and h.p(".hint")[f"Looks {looks}"]
    left, most = character.hit_points, character.max_hit_points
    return (
        bool(most)
        and h.div(".hit-points")[
            bar([(Fraction(left, most), _TONES.get(character.mark, "bad"))]),
            h.p(".hint")[f"{left} of {most} hit points"],
        ]
    )


def mark_tag(character: Character) -> Node:
    return character.mark and tag(character.mark, _TONES.get(character.mark, "bad"))


def harm(page: Page[Scene], who: str) -> Node:
    require(page.may(Damage(who, 1)), "Only the GM changes hit points.")
    page, character = page.until_left(), page.view[who]
    marks = " · ".join(f"{mark} at {at}" for mark, at in character.marks.items())
    standing = h.div(".line")[mark_tag(character), h.p(".hint")[marks]]
    page.form.add(h.div(".panel.stack.tight")[hit_point_bar(character), standing])
    amount = page.form.number("amount", "Amount", HIT_POINTS, 1)
    forecast = f"Damage leaves {state(changed_by(character, -amount))}."
    return [
        h.h2[f"{character.name}'s hit points"],
        page.form.nodes,
        next_step(
            page.cancel(),
            bool(character.damage) and page.submit("Heal", Heal(who, amount), look=""),
            page.submit("Deal damage", Damage(who, amount)),
            note=page.form.is_valid and forecast,
        ),
    ]
