"""Where campaigns' heads are stored. Writing one commits a change that touches several records.

New records are written first, under ids that nothing names yet, and those that the head has let
go are erased last. So a change that fails at any point leaves the campaign as it was.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace

from tableside.table.format import formats
from tableside.table.format.migrations.campaigns import heads
from tableside.table.model.refusals import Refused
from tableside.table.storage import history
from tableside.table.storage.campaigns import Campaign
from tableside.table.storage.records import Raw, Record, Summary
from tableside.table.storage.store import HEADS, Store


class Shelf:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.held: dict[str, Campaign] = {}
        """Campaigns that storage has never taken, which last as long as the tab."""
        self._read: dict[str, tuple[str, Campaign | None]] = {}
        self._found: dict[str, Campaign] = {}
        """Heads that were made for records with none, and are not stored yet."""
        self._unswept: set[str] | None = None
        """The campaigns that have been changed, while many are being changed at once."""

    def get(self, campaign_id: str) -> Campaign | None:
        if known := self._stored(campaign_id) or self.held.get(campaign_id):
            return known
        if campaign_id not in self._found:
            self._take_in_strays()
        return self._stored(campaign_id) or self._found.get(campaign_id)

    def all(self) -> list[Campaign]:
        self._take_in_strays()
        return list((self._found | self.held | self._all_stored()).values())

    @contextmanager
    def many_changes(self) -> Iterator[None]:
        """Search every key once before them and once after, and not twice for each."""
        self._take_in_strays()
        self._unswept = changed = set[str]()
        try:
            yield
        finally:
            self._unswept = None
        self._delete_unnamed(changed)

    def is_stored(self, campaign_id: str) -> bool:
        return HEADS + campaign_id in self.store.storage

    def store_head(self, campaign_id: str) -> None:
        """Write a head that is only in memory, if all its records are stored. It can raise."""
        campaign = None if self.is_stored(campaign_id) else self.get(campaign_id)
        if campaign and all(map(self.store.holds, campaign.records)):
            self._write(campaign)

    def commit(self, campaign: Campaign, added: Mapping[str, Record | Raw] = {}) -> None:
        """If this raises `OSError`, nothing has changed."""
        before = self.get(campaign.id)
        self.store_head(campaign.id)
        try:
            for record_id in sorted(added, key=lambda each: each != campaign.party):
                record = added[record_id]
                if isinstance(record, Record):
                    self.store.save(record)
                else:
                    self.store.put_raw(record_id, record)
                if not before and record_id == campaign.party and len(added) > 1:
                    # So that a tab that closes now leaves the party, and never scenes without it.
                    self._write(campaign.with_ids(campaign.id, {record_id: record_id}))
            self._write(campaign)
        except OSError:
            if not before:
                self.store.storage.pop(HEADS + campaign.id, None)
            for record_id in added:
                self.store.delete(record_id)
            raise
        for record_id in before.records - campaign.records if before else ():
            self.store.delete(record_id)
        self._delete_unnamed([campaign.id])

    def let_go(self, campaign: Campaign, ids: Collection[str]) -> None:
        """Erase scenes of a campaign whose head has never found room, and then try the head."""
        for record_id in ids:
            self.store.delete(record_id)
        self._found[campaign.id] = campaign.without(ids)
        with suppress(OSError):
            self.store_head(campaign.id)

    def erase(self, campaign: Campaign) -> None:
        """It needs no room. The head goes last, or what is left would be taken for a campaign."""
        for record_id in sorted(campaign.records, key=lambda each: each == campaign.party):
            self.store.delete(record_id)
        self._delete_unnamed([campaign.id])
        self.store.storage.pop(HEADS + campaign.id, None)
        self.held.pop(campaign.id, None)
        self._found.pop(campaign.id, None)

    def _write(self, campaign: Campaign) -> None:
        key, text = HEADS + campaign.id, formats.written(campaign=campaign)
        if (old := self.store.storage.get(key)) and not self._stored(campaign.id):
            formats.require_not_newer(old)
        self.store.put_with_room(key, text)
        self._read[campaign.id] = text, campaign
        self.held.pop(campaign.id, None)

    def _stored(self, campaign_id: str) -> Campaign | None:
        text = self.store.storage.get(HEADS + campaign_id)
        if text is None:
            return None
        if self._read.get(campaign_id, ("", None))[0] != text:
            self._read[campaign_id] = text, None
            with suppress(Refused):
                campaign = formats.typed(formats.read(text).get("campaign"), Campaign)
                self._read[campaign_id] = text, campaign if campaign.id == campaign_id else None
        return self._read.get(campaign_id, ("", None))[1]

    def _all_stored(self) -> dict[str, Campaign]:
        keys = [key.removeprefix(HEADS) for key in self.store.storage if key.startswith(HEADS)]
        return {key: campaign for key in keys if (campaign := self._stored(key))}

    def _unnamed(self) -> list[Summary]:
        """The scenes that no head names."""
        campaigns = (self.held | self._all_stored()).values()
        named = {record_id for campaign in campaigns for record_id in campaign.records}
        others = (self.store.summary(each) for each in self.store.ids() if each not in named)
        return [each for each in others if each.info.is_played and not each.problem]

    def _take_in_strays(self) -> None:
        """Records that an older release saved, or whose head is lost or damaged."""
        if self._unswept is not None:
            return
        strays = [s for s in self._unnamed() if s.is_old or not self._stored(s.info.campaign)]
        old, self._found = {each.info.campaign for each in strays if each.is_old}, {}
        for found in gathered((each.id, *self.store.as_stored(each.id)) for each in strays):
            known = self._stored(found.id)
            self._found[found.id] = campaign = self._joined(known, found) if known else found
            # Any other may be a new campaign, whose head another tab is just about to write.
            if found.id in old and campaign != known:
                with suppress(OSError, Refused):
                    self._write(campaign)

    def _joined(self, known: Campaign, found: Campaign) -> Campaign:
        """With what a tab of an older release went on to save."""
        line = history.joined(known.road, self.store.summary(known.party).head.history)
        claims = (found.party, *found.rivals)
        rivals = (r for r in claims if not history.has(line, self.store.summary(r).head.history))
        return replace(
            known,
            prepared=known.prepared + found.prepared,
            finished=known.finished + found.finished,
            rivals=(*known.rivals, *rivals),
        )

    def _delete_unnamed(self, campaign_ids: Collection[str]) -> None:
        """What a change that was cut off has left behind."""
        if self._unswept is not None:
            self._unswept.update(campaign_ids)
        elif campaign_ids:
            for each in self._unnamed():
                key = each.info.campaign
                if key in campaign_ids and self._stored(key) and not each.is_old:
                    self.store.delete(each.id)
            self.store.discard_headless_parts()


def gathered(records: Iterable[tuple[str, object, Raw]]) -> list[Campaign]:
    """Heads for records that have none. Each is given as its id, its JSON and its packed part."""
    campaigns = []
    for head in heads(records):
        with suppress(Refused):
            campaigns.append(formats.typed(head, Campaign))
    return campaigns
