"""What a campaign's earlier scenes lend to the one that is open, read from their own records."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from tableside.table.log import journal
from tableside.table.log.journal import Clipping
from tableside.table.log.recaps import highlights
from tableside.table.model.notes import LONGEST_TEXT, Note
from tableside.table.model.refusals import Refused
from tableside.table.play.commands import Actor
from tableside.table.play.game import AnyGame
from tableside.table.play.session import AnySession
from tableside.table.storage import history
from tableside.table.storage.campaigns import Campaign, Keepsake
from tableside.table.storage.history import History
from tableside.table.storage.store import Store

_THE_TABLE = Actor(frozenset())
_MOST_RECAPPED = 7


class Earlier:
    """`unsaved` has the sessions that storage would not take, by their records' ids."""

    def __init__(self, store: Store, game: AnyGame, unsaved: Mapping[str, AnySession]) -> None:
        self.store, self.game, self.unsaved = store, game, unsaved

    def clippings(self, campaign: Campaign, before: str) -> Iterator[Clipping]:
        """The latest scene's first, then those from between scenes, and from scenes now gone."""
        played = campaign.finished
        played = played[: played.index(before)] if before in played else played
        for record_id in (*reversed(played), *({campaign.between} - {before, ""})):
            yield from self._clippings_of(record_id)
        if campaign.keepsakes:
            # A scene that has been brought back speaks for itself.
            here = [self._history_of(each) for each in {*campaign.played, before}]
            for keepsake in reversed(campaign.keepsakes):
                if not any(history.has(each, keepsake.scene) for each in here):
                    yield from keepsake.clippings

    def keepsakes(self, record_ids: Iterable[str]) -> Iterator[Keepsake]:
        for record_id in record_ids:
            if given := self._clippings_of(record_id):
                yield Keepsake(self._history_of(record_id), tuple(given))

    def _clippings_of(self, record_id: str) -> list[Clipping]:
        if record_id in self.unsaved:
            return _clippings(self.unsaved[record_id])
        if (head := self.store.summary(record_id).head).packed and not head.has_handouts:
            return []
        text = self.store.head_text(record_id)
        return _stored_clippings(self.store, self.game, record_id, hash(text))

    def _history_of(self, record_id: str) -> History:
        return self.store.summary(record_id).head.history

    def ending(self, record_id: str) -> Mapping[str, object]:
        """The fields that a scene lends to the time after it."""
        if record_id in self.unsaved:
            return _ending(self.unsaved[record_id])
        text = self.store.head_text(record_id)
        return _stored_ending(self.store, self.game, record_id, hash(text))


def _clippings(session: AnySession) -> list[Clipping]:
    return journal.clippings(session.encounter, session.game.gate(session.encounter))


def _ending(session: AnySession) -> Mapping[str, object]:
    view = session.view(_THE_TABLE)
    lines = [view.title, *highlights(session.lines(_THE_TABLE))[-_MOST_RECAPPED:]]
    recap = tuple(Note(line[:LONGEST_TEXT], secret=False) for line in lines if line.strip())
    return {"recap": recap, "picture": view.picture}


@lru_cache(maxsize=1024)
def _stored_clippings(store: Store, game: AnyGame, record_id: str, _state: int) -> list[Clipping]:
    with suppress(Refused):
        return _clippings(store.load(record_id, game).session)
    return []


@lru_cache(maxsize=1)
def _stored_ending(
    store: Store, game: AnyGame, record_id: str, _state: int
) -> Mapping[str, object]:
    with suppress(Refused):
        return _ending(store.load(record_id, game).session)
    return {}
