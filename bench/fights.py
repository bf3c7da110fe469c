"""Saved fights of any size, made by the rules on CPython and put into a browser's storage."""

from dataclasses import replace
from itertools import cycle

from playwright.sync_api import Page

from support.headless import Headless
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.fight import Fight, Round
from tableside.games.storyhammer.model.plans import Plan
from tableside.games.storyhammer.rules.phrases import Said
from tableside.table.log.entries import Entry
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.facts import Who
from tableside.table.model.ledger import Ledger, Term
from tableside.table.play.commands import telling
from tableside.table.play.game import AnyGame
from tableside.table.play.session import UNDO_STEPS, Session
from tableside.table.storage.campaigns import Campaign
from tableside.table.storage.records import Head, Record, RecordInfo
from tableside.table.storage.shelf import Shelf
from tableside.table.storage.store import Store

_A_DRAW = Entry(
    **vars(
        telling(
            Said.DREW,
            who=Who("isa", "Isa"),
            cards="7♠ 3♦ 6♠ 2♣",
            ledger=Ledger.of(Term("Target", 7), Term("Focal", -1)),
            verdict="Success",
        ).wording
    )
)


# The second copy goes too, or the next start would recover the last run's fight from it.
_PLANT = """async (saved) => {
  localStorage.clear();
  Object.assign(localStorage, saved);
  for (const { name } of await indexedDB.databases()) {
    const request = indexedDB.deleteDatabase(name);
    await new Promise((done) => (request.onsuccess = request.onblocked = done));
  }
}"""


def fight_of(characters: int) -> Fight:
    """The sample's ten, as many times as it takes, at the start of a second round of attacks."""
    sample = GAME.sample()
    cast = [
        replace(c, id=f"{c.id}x{n}", name=f"{c.name} #{n}") if n else c
        for n in range(characters // len(sample.cast))
        for c in sample.cast
    ]
    targets = {
        is_lead: cycle([c.id for c in cast if c.is_protagonist is not is_lead])
        for is_lead in (True, False)
    }
    plans = (
        Plan.of_attack(c.id, c.scores.attacks[0], next(targets[c.is_protagonist])) for c in cast
    )
    return replace(sample, cast=tuple(cast), zones=(), round=Round(2, previous=tuple(plans)))


def storage_with(scene: AnyEncounter, log_entries: int, game: AnyGame = GAME) -> dict[str, str]:
    """A browser's storage after an evening: a long log, and undo as deep as it goes."""
    session = Session(game, scene)
    session.log.extend([_A_DRAW] * log_entries)
    for _ in range(UNDO_STEPS):
        session.advance(scene, [])
    storage: dict[str, str] = {}
    record = Record(session, Head(RecordInfo("bench")))
    Shelf(Store(storage)).commit(Campaign.around(record), {record.id: record})
    storage["tableside/last-open"] = f"#/e/{record.id}"
    Headless(storage=storage).handle("rest")  # The app notes the game, and keeps its last view.
    return storage


def plant(page: Page, url: str, storage: dict[str, str]) -> None:
    """Replace the site's storage, from a page of it that runs no Python."""
    page.goto(f"{url}licenses.txt")
    page.evaluate(_PLANT, storage)
