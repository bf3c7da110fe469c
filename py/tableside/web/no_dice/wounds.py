"""Dealing damage and dividing it, healing, and giving Fate and Inspiration."""

from tableside.games.no_dice.characters import DAMAGE, HELD, Character, positive
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.sheets import BODY, RESERVES
from tableside.games.no_dice.wounds import Correct, Divide, Hurt
from tableside.table.refusals import require
from tableside.table.scores import Scores
from tableside.web import html as h
from tableside.web.forms import Form
from tableside.web.html import Node
from tableside.web.no_dice.tokens import health, pools
from tableside.web.no_dice.trial import tried
from tableside.web.page import Page
from tableside.web.widgets import buttons, next_step


def condition(page: Page[Scene], who: str) -> Node:
    require(page.may(Hurt(who, 1)), "This screen is only for the GM.")
    form, character = page.form, page.view[who]
    if not character.is_unconscious:
        with form.section("Damage"):
            amount = form.number("damage", "Damage taken", DAMAGE[1:], 1)
            form.hint("The victim then divides it among Strength, Agility and Fitness.")
            form.add(buttons(page.submit(f"Deal {amount} damage", Hurt(who, amount))))
    command = _correction(form, character)
    is_changed = command != Correct(who)
    return [
        h.div(".line")[h.h2[character.name], health(character)],
        form.nodes,
        next_step(page.cancel(), is_changed and page.submit("Save", command)),
    ]


def divide(page: Page[Scene], who: str) -> Node:
    require(page.plays(who), "That character is not yours to play.")
    form, victim = page.form, page.view[who]
    owed = victim.to_divide
    require(owed, f"{victim.name} has no damage to divide.")
    shares = {
        stat: form.number(stat, f"Damage to {stat}", range(size + 1), 0)
        for stat in BODY
        if (size := victim.size(stat))
    }
    command, placed = Divide(who, positive(shares)), sum(shares.values())
    if placed < owed:
        form.incomplete(f"There is {owed - placed} more damage to place.")
    after = tried(page, command)
    return [
        h.h2[f"Divide {victim.name}'s damage"],
        h.div(".panel.purse")[pools(after[who] if after else victim, BODY)],
        form.nodes,
        next_step(page.cancel(), page.submit("Divide", command), note=f"{placed} of {owed} placed"),
    ]


def _correction(form: Form, character: Character) -> Correct:
    with form.section("Fate and Inspiration"):
        held = {pool: form.number(pool, pool, HELD, character.left(pool)) for pool in RESERVES}
    with form.section("Healing"):
        full = character.scores.stats
        now = {s: form.number(s, s, range(full[s] + 1), character.size(s)) for s in BODY}
    return Correct(
        character.id,
        Scores({s: full[s] - size for s, size in now.items() if size != character.size(s)}),
        Scores({pool: amount for pool, amount in held.items() if amount != character.left(pool)}),
    )
