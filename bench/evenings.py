"""Other kinds of evening, beside the usual fight: a return visit, and the slow taps after it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Page

from bench.fights import fight_of, plant, storage_with
from bench.rig import WHEN_READY, Rig
from bench.rows import Row
from bench.taps import STOPWATCH, one_round, slow_tap, timed
from tableside.games.own.game import GAME as OWN_GAME
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.sample_talk import sample_talk
from tableside.table.model.handouts import Handout
from tableside.table.model.pictures import Picture

PICTURES = [Picture(f"picture-{number:032x}") for number in range(50)]
OWN_GAME_TAPS = 18
USUAL = "usual"

# As static/js/page/pictures.js keeps them. Enlarged noise makes a JPEG of a photograph's size.
_STORE_PICTURES = """async (names) => {
  const noise = new ImageData(120, 120);
  crypto.getRandomValues(noise.data);
  const canvas = new OffscreenCanvas(1200, 900);
  canvas.getContext("2d").drawImage(await createImageBitmap(noise), 0, 0, 1200, 900);
  const jpeg = await (await canvas.convertToBlob({ type: "image/jpeg" })).arrayBuffer();
  const opening = indexedDB.open("tableside-pictures");
  opening.onupgradeneeded = () => opening.result.createObjectStore("bytes");
  await new Promise((done) => (opening.onsuccess = done));
  const writing = opening.result.transaction("bytes", "readwrite");
  for (const name of names) writing.objectStore("bytes").put(jpeg, name);
  await new Promise((done) => (writing.oncomplete = done));
}"""


class Evening(NamedTuple):
    storage: dict[str, str]
    play: Callable[[Page], list[float]]
    pictures: tuple[Picture, ...] = ()


def measure(rig: Rig) -> Iterator[Row]:
    fight, talk = fight_of(10), sample_talk()
    evenings = {
        USUAL: Evening(storage_with(fight, 500), one_round),
        "no fight": Evening(
            storage_with(replace(talk, cast=(*fight.protagonists, *talk.cast)), 500), _try_scores
        ),
        "own game": Evening(storage_with(OWN_GAME.sample(), 0, OWN_GAME), _follow_the_bar),
        "50 pictures": Evening(storage_with(_illustrated(fight), 500), one_round, tuple(PICTURES)),
    }
    ready, taps = defaultdict(list), defaultdict(list)
    with TemporaryDirectory(prefix="tableside-") as profile:
        _visit(rig, profile, evenings[USUAL])  # This fills the caches.
        for run in range(rig.runs):
            # Later visits get faster, so every other run goes backwards.
            for name in list(evenings)[:: -1 if run % 2 else 1]:
                ready_ms, times = _visit(rig, profile, evenings[name])
                ready[name].append(ready_ms)
                taps[name].append(slow_tap(times))
    for name in list(evenings)[1:]:
        yield Row(f"Return, {name}", "ms", ready[name], ready[USUAL], 1.2)
        yield Row(f"Tap, {name}", "ms", taps[name], taps[USUAL], 1.2)


def _visit(rig: Rig, profile: str, evening: Evening) -> tuple[float, list[float]]:
    with rig.browser(profile) as page:
        plant(page, rig.tableside_url, evening.storage)
        if evening.pictures:
            page.evaluate(_STORE_PICTURES, evening.pictures)
    with rig.browser(profile) as page:
        page.goto(rig.tableside_url, wait_until="commit")
        ready_ms, *_ = page.evaluate(WHEN_READY)
        return ready_ms, evening.play(page)


def _illustrated(fight: Fight) -> Fight:
    """Everyone has a portrait, and the other pictures are handouts that the table has seen."""
    portraits, others = PICTURES[: len(fight.cast)], PICTURES[len(fight.cast) :]
    cast = (replace(c, portrait=each) for c, each in zip(fight.cast, portraits, strict=True))
    handouts = (Handout(id=f"h{n}", picture=each, public=True) for n, each in enumerate(others))
    return replace(fight, cast=tuple(cast), handouts=tuple(handouts))


def _try_scores(page: Page) -> list[float]:
    page.evaluate(STOPWATCH)
    times = []
    for score in ("Sense", "Will"):
        for each in fight_of(10).protagonists:
            times.append(timed(page, page.locator(f"#token-{each.id}")))
            times.append(timed(page, page.get_by_role("button", name=re.compile(f"^{score} "))))
            page.get_by_role("button", name="Undo").click()  # A near miss would wait for a ruling.
    return times


def _follow_the_bar(page: Page) -> list[float]:
    page.evaluate(STOPWATCH)
    times = [timed(page, page.get_by_role("button", name="Start a fight"))]
    return times + [timed(page, page.locator("#next .primary")) for _ in range(OWN_GAME_TAPS)]
