"""Dividing damage, healing Stat by Stat, and giving Fate and Inspiration."""

from collections import Counter
from dataclasses import replace

from tableside.games.no_dice.characters import HELD, Character, positive
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.sheets import BODY, RESERVES
from tableside.games.no_dice.wounds import Correct, Divide
from tableside.table.model.refusals import require
from tableside.table.model.scores import Scores
from tableside.web.games.no_dice.command_form import screen, tried
from tableside.web.games.no_dice.pools import health, pools, purse
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page


def condition(page: Page[Scene], who: str) -> Node:
    """One change at a time, as each is its own command and ends the form."""
    require(page.actor.decides, "This screen is only for the GM.")
    page, character = page.until_left(), page.view[who]
    changes = {"Fate and Inspiration": _reserves, "Damaged Stats": _healing}
    page.form.add(health(character))
    change = page.form.choice("change", "What changes", {name: name for name in changes})
    return screen(page, character.name, changes[change](page, character))


def divide(page: Page[Scene], who: str) -> Node:
    require(page.actor.plays(who), "That character is not yours to play.")
    victim = page.view[who]
    owed, form = victim.to_divide, page.form.about(victim.damage)
    require(owed, f"{victim.name} has no damage to divide.")
    shares = {
        stat: form.number(stat, f"Damage to {stat}", range(size + 1), 0)
        for stat in BODY
        if (size := victim.size(stat))
    }
    command, placed = Divide(who, positive(shares)), sum(shares.values())
    if placed < owed:
        form.incomplete(f"There is {owed - placed} more damage to place.")
    tried(page, command)
    left = replace(victim, damage=Scores(Counter(victim.damage) + Counter(shares)))
    title, top = f"Divide {victim.name}'s damage", purse("Left after the damage", pools(left, BODY))
    return screen(page, title, page.submit("Divide", command), f"{placed} of {owed} placed", top)


def _healing(page: Page[Scene], character: Character) -> Node:
    full = character.scores.stats
    page.form.hint("Set each Stat to what it is after healing.")
    now = {s: page.form.number(s, s, range(full[s] + 1), character.size(s)) for s in BODY}
    damage = {s: full[s] - size for s, size in now.items() if size != character.size(s)}
    return _save(page, Correct(character.id, damage=Scores(damage)))


def _reserves(page: Page[Scene], character: Character) -> Node:
    held = {pool: page.form.number(pool, pool, HELD, character.left(pool)) for pool in RESERVES}
    changed = {pool: amount for pool, amount in held.items() if amount != character.left(pool)}
    return _save(page, Correct(character.id, reserves=Scores(changed)))


def _save(page: Page[Scene], command: Correct) -> Node:
    if page.form.is_valid and command == Correct(command.who):
        page.form.incomplete("Nothing has been changed.")
    return page.submit("Save", command)
