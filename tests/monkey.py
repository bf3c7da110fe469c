"""Plays any game at random through its own screens, with some mischief besides."""

import json
from collections import Counter
from copy import deepcopy
from random import Random

from headless import Headless
from tableside.table.commands import NARRATOR, Actor
from tableside.table.refusals import Refused

NAMES = ["Ash", "Bo", "Surge", "Blunt", '<b>Zoë</b> "龍" 🐉', "=1+1", ""]
# Rare, or play would never get far.
DISRUPTIVE = ("Remove", "Stop", "Dismiss", "Drop", "Cancel", "_cancel", "overrule")


class Monkey:
    def __init__(self, game, seed, encounter=None):
        self.game = game
        self.rng = Random(seed)
        self.phone = Headless(seed).begin(game, encounter)
        self.seen = []
        self.used = Counter()

    @property
    def session(self):
        return self.phone.session

    def moves(self, count):
        """Yield the encounter before and after each of `count` commands that take effect."""
        for _ in range(count * 100):
            before, revision = self.session.encounter, self.session.revision
            self.poke()
            if self.session.revision != revision:
                yield before, self.session.encounter
                count -= 1
                if count == 0:
                    return
        raise AssertionError(f"Play is stuck at {self.phone.app.url}: {self.phone.text}")

    def poke(self):
        app, dice = self.phone.app, self.rng.random()
        on_cast = app.url.endswith("/cast")
        if dice < (0.15 if app.table_view else 0.005):
            app.show_table_view(not app.table_view)
            self.phone.open()
        elif dice < 0.015:
            self.phone.open("cast")
        elif dice < 0.06 and self.seen:
            self.send_odd_command()
        elif dice < (0.5 if on_cast else 0.07) or not self.use_a_control():
            self.phone.open()

    def use_a_control(self):
        self.seen = [*self.seen[-200:], *self.phone.commands()]
        kinds, menu = {}, None
        for tag, found in self.phone.controls():
            if tag == "select":
                menu = found["name"]
            elif tag == "option" and menu:
                kinds.setdefault("field", []).append(("input", menu, found.get("value", "")))
            elif tag == "input" and "name" in found:
                kinds.setdefault("field", []).append(("input", found["name"], self.value(found)))
            elif "data-tap" in found:
                name, arguments, _ = json.loads(found["data-tap"])
                kind = arguments[0][0] if name == "page._send" else name
                kinds.setdefault(kind, []).append(("tap", found["data-tap"]))
            elif found.get("href", "").startswith(self.phone.app.open_table.url):
                kind = [*found["href"].split("/"), ""][3]
                kinds.setdefault(kind, []).append(("arrive", found["href"]))
        if kinds:
            (kind,) = self.rng.choices(list(kinds), [self.interest(kind) for kind in kinds])
            self.used[kind] += 1
            self.phone.handle(*self.rng.choice(kinds[kind]))
        return bool(kinds)

    def interest(self, kind):
        """Whatever has been tried least comes first, so that deep steps are reached."""
        if kind == "field":
            return 0.5
        return (0.1 if kind.startswith(DISRUPTIVE) else 1) / (1 + self.used[kind])

    def value(self, found):
        match found["type"]:
            case "radio":
                return found["value"]
            case "checkbox":
                return "" if "checked" in found else "on"
            case "number":
                low, high = int(found["min"]), int(found["max"])
                return str(
                    self.rng.choice([low, high, *self.rng.choices(range(low, high + 1)[:12], k=8)])
                )
        return self.rng.choice(NAMES)

    def send_odd_command(self):
        """A stale command, perhaps with one value changed, from anyone. It may only be refused."""
        data = deepcopy(self.rng.choice(self.seen))
        if self.rng.random() < 0.5:
            ids = [character.id for character in self.session.encounter.cast]
            mutate(data, self.rng, [*ids, -1, 0, 1, 2, 99, "", True, None, []])
        players = [character.id for character in self.session.encounter.protagonists]
        seat = Actor(frozenset(self.rng.sample(players, min(1, len(players)))), remote=True)
        try:
            command = self.game.read_command(data)
            self.phone.app.open_table.send(command, self.rng.choice([NARRATOR, seat]), self.rng)
        except Refused:
            return
        self.phone.app.draw()


def mutate(data, rng, values):
    """Change one value somewhere inside JSON `data`, in place."""
    slots = list(_slots(data))
    container, key = rng.choice(slots)
    container[key] = rng.choice(values)


def _slots(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _slots(data[key])
