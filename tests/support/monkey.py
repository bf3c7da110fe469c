"""Plays any game at random through its own screens, with some mischief besides."""

import json
from collections import Counter, defaultdict
from copy import deepcopy
from random import Random
from statistics import median

from support.headless import Headless
from tableside.table.model.refusals import Refused
from tableside.table.play.commands import NARRATOR, Actor, Way

NAMES = ["Ash", "Bo", "Surge", "Blunt", '<b>Zoë</b> "龍" 🐉', "=1+1", ""]
# Rare, or play would never get far.
DISRUPTIVE = ("Remove", "Stop", "Dismiss", "Drop", "Cancel")
FIDDLING = 0.65
"""How often a screen's fields are changed before any of its buttons is tapped."""
FOLLOWING = 0.2
"""How often the table's next step is taken, which is what carries play deep into a round."""


class Monkey:
    def __init__(self, game, seed, encounter=None):
        self.game = game
        self.rng = Random(seed)
        self.phone = Headless(seed).begin(game, encounter)
        self.seen = []
        self.used = Counter()
        self.worn = Counter()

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
        restless = dice > (0.85 if app.url.endswith("/cast") else 0.99)
        if dice < (0.15 if app.table_view else 0.005):
            app.show_table_view(not app.table_view)
            self.phone.open()
        elif dice < 0.015:
            self.phone.open("cast")
        elif dice < 0.04 and self.seen:
            self.send_odd_command()
        elif dice < 0.08:
            self.send_from_a_seat()
        elif restless or not self.use_a_control():
            self.phone.open()

    def use_a_control(self):
        self.seen = [*self.seen[-200:], *self.phone.commands()]
        fields, commands, links = self.controls()
        urges = {kind: self.urge(kind) for kind in commands}
        if self.phone.is_at_table and self.rng.random() < FOLLOWING and self.phone.next_step():
            self.phone.follow()
        elif fields and self.rng.random() < FIDDLING:
            self.phone.handle(*self.least_tried(fields[self.least_tried(fields)]))
        elif self.rng.random() * (1 + sum(urges.values())) > 1:
            (kind,) = self.rng.choices(list(urges), list(urges.values()))
            self.give(kind, self.rng.choice(commands[kind]))
        elif links:
            self.phone.handle(*self.rng.choice(links[self.least_tried(links)]))
        else:
            return False
        return True

    def urge(self, kind):
        """How much a command is wanted, where 1 is as much as going to another screen."""
        usual = median(self.worn.values() or [0])
        urge = min(10, ((1 + usual) / (1 + self.worn[kind])) ** 3)
        return urge * (0.02 if kind.startswith(DISRUPTIVE) else 1)

    def give(self, kind, event):
        """Moves are few. A command with much to log leads to deep steps, so it wears out slowly."""
        logged = len(self.session.log)
        self.phone.handle(*event)
        self.worn[kind] += 1 / max(1, len(self.session.log) - logged) ** 2

    def controls(self):
        """The events that this screen's fields, commands and links send, each grouped by kind."""
        fields, commands, links = (defaultdict(list) for _ in range(3))
        menu = None
        for tag, found in self.phone.controls():
            if tag == "select":
                menu = found["name"]
            elif tag == "option" and menu:
                fields[subject(menu)].append(("input", menu, found.get("value", "")))
            elif tag == "input" and "name" in found and found["type"] != "file":
                # A row of boxes counts as one field, or it would crowd out the others.
                kind = "box" if found["type"] == "checkbox" else subject(found["name"])
                fields[kind].append(("input", found["name"], self.value(found)))
            elif "data-tap" in found:
                name, arguments, _ = json.loads(found["data-tap"])
                kind = arguments[0][0] if name == "ui.page._send" else name
                group = {"ui.page._send": commands, "ui.forms.fill": fields}.get(name, links)
                group[kind].append(("tap", found["data-tap"]))
            elif found.get("href", "").startswith(self.phone.app.current.url):
                links[[*found["href"].split("/"), ""][3]].append(("arrive", found["href"]))
        return fields, commands, links

    def least_tried(self, kinds):
        (kind,) = self.rng.choices(list(kinds), [(1 + self.used[kind]) ** -2 for kind in kinds])
        self.used[kind] += 1
        return kind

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
        self.send(data, self.rng.choice([NARRATOR, self.rng.choice(self.seats())]))

    def send_from_a_seat(self):
        """Give one of this screen's commands as a player at a live table would."""
        commands = self.phone.commands()
        if commands and any(self.send(commands[-1], seat) for seat in self.seats()):
            self.phone.open()

    def seats(self):
        players = [frozenset([c.id]) for c in self.session.encounter.protagonists]
        return [Actor(characters, Way.LIVE) for characters in players or [frozenset()]]

    def send(self, data, actor):
        try:
            self.phone.app.current.send(self.game.read_command(data), actor, self.rng)
        except Refused:
            return False
        self.phone.app.draw()
        return True


def subject(field):
    """The same question is one kind of field, in whichever form or row it is asked."""
    return field.rpartition("-")[2]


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
