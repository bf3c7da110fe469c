"""Restoring a backup, and saying truly what came of it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from tableside import games
from tableside.table.format import formats
from tableside.table.format.formats import Document
from tableside.table.model.refusals import Refused, require
from tableside.table.model.words import counted, listed
from tableside.table.storage import backups, meeting
from tableside.table.storage.backups import Backup
from tableside.table.storage.campaigns import Campaign
from tableside.table.storage.records import Raw, Record, now
from tableside.web.library import arrivals
from tableside.web.library.arrivals import Change, Reception
from tableside.web.library.library import Arrival, Library
from tableside.web.library.saved_encounter import url_of
from tableside.web.library.tabs import LibraryTab
from tableside.web.screens.campaigns.lists import NOUNS
from tableside.web.screens.campaigns.progress import Progress

_MOST_NAMED = 3
_NO_ROOM = "There is no room for"
_SAID = {
    Reception.NEW: "Restored {}.",
    Reception.LATER: "Brought {} up to date.",
    Reception.JOINED: "Added the file's changes to {}.",
    Reception.SAME: "Nothing has changed in {}: the file's is the same.",
    Reception.EARLIER: "Nothing has changed in {}: the file's is an earlier state.",
    Reception.DECLINED: "Nothing has changed in {}: the file's is the copy that was not chosen.",
    Reception.DELETED: "Left {} under “Deleted”.",
    Reception.DELETED_THERE: "Nothing has changed in {}: the file's is deleted.",
    Reception.NO_ROOM: _NO_ROOM + " {}.",
}


async def restore(tab: LibraryTab, document: Document) -> None:
    """Take in as much of a backup as fits. If any of it is invalid, none of it is taken."""
    require(not tab.table_view, "Leave the table's view to restore a backup.")
    library, backup = tab.library, backups.read(document)
    records = await _checked(tab, backup)
    tab.browser.keep_storage()
    kept = [await tab.browser.pictures.keep(*each) for each in backup.pictures.items()]
    damaged = len(backup.records) + len(backup.packed) - len(records)
    others = [record for record in records.values() if not record.head.info.is_played]
    with library.shelf.many_changes():
        # A campaign that is here has its own state before a file.
        wanted = (c for c in backup.campaigns if not library.shelf.get(c.displaced_from))
        wanted = (_with_a_party(library, c, backup.stages.get(c.party), records) for c in wanted)
        arrived = [a for each in wanted if (a := _arrival(library, each, records))]
        arrived.sort(key=lambda each: -each.records[each.campaign.party].head.saved_at)
        if library.store.is_blocked:
            said = _hold(library, arrived, others)
        else:
            said = _take_campaigns(tab, [each for each in arrived if not each.campaign.deleted])
            said += _take_others(library, others, backup.unreadable)
            said += _take_campaigns(tab, [each for each in arrived if each.campaign.deleted])
    if notes := sum(library.add_own_notes(*each) for each in backup.own_notes.items()):
        said.append(f"Restored the notes of {counted(notes, 'character')}.")
    elif backup.own_notes and not said:
        said.append("The notes in the file are here already.")
    if any(words.startswith(_NO_ROOM) for words in said):
        said.append("Keep the file, delete something for good, and restore it again.")
    if damaged:
        said.append(f"{counted(damaged, 'scene')} in the file cannot be opened.")
    if lost := kept.count(False):
        said.append(f"{counted(lost, 'picture')} could not be stored, so keep the file.")
    tab.notice = " ".join(said) if records or said else "That backup is empty."


async def _checked(tab: LibraryTab, backup: Backup) -> dict[str, Record]:
    progress = Progress(tab, "Checking the backup", len(backup.records) + len(backup.packed))
    records, today = {}, now()
    for place, (key, contents) in enumerate(backup.records.items(), 1):
        try:
            document = formats.upgraded(contents)
            game, _ = await tab.library.game(document.get("game"))
            record = records[key] = backups.record_from(document, game)
        except Refused as refused:
            name = backups.name_of(contents, place)
            raise Refused(f"Nothing was restored. {name} cannot be opened. {refused}") from refused
        record.head = replace(record.head, saved_at=record.head.saved_at or today - place)
        await progress.step()
    for key, raw in backup.packed.items():
        if scene := await _unpacked(tab.library, raw):
            records[key] = scene
        await progress.step()
    return records


async def _unpacked(library: Library, raw: Raw) -> Record | None:
    """It went into the file unread, so one that was damaged in storage must not spoil the rest."""
    try:
        key = games.find(backups.game_of(raw)).key
    except Refused:
        return None
    game, _ = await library.game(key)  # A failed download is no fault of the scene's.
    try:
        return backups.unpacked(raw, game)
    except Refused:
        return None


def _with_a_party(
    library: Library, campaign: Campaign, stage: str | None, records: dict[str, Record]
) -> Campaign:
    """Scenes that come with no party join the one that is here, which is added to `records`."""
    here = library.shelf.get(campaign.id)
    if not here or here.game != campaign.game or stage not in ("finished", "prepared"):
        return campaign
    with suppress(Refused):
        party = library.playable(here.party).record
        records[key := formats.unique_name()] = party
        joining = replace(campaign, party=key, notes=(), details=here.details)
        if stage == "finished":
            return replace(joining, finished=campaign.played)
        return replace(joining, prepared=(campaign.party, *campaign.prepared))
    return campaign


def _arrival(library: Library, campaign: Campaign, records: Mapping[str, Record]) -> Arrival | None:
    """If the party's scene cannot be opened, they are where they last were before it."""
    own = {key: records[key] for key in campaign.records & records.keys()}
    require(
        all(r.head.info.is_played and r.session.game.key == campaign.game for r in own.values()),
        "Nothing was restored. A campaign in the file has a scene that cannot be its own.",
    )
    places = (campaign.party, *reversed(campaign.finished), campaign.between, *campaign.prepared)
    if not (party := next((each for each in places if each in own), "")):
        return None
    here = library.shelf.get(campaign.id)
    key = campaign.id if here is None or here.game == campaign.game else formats.unique_name()
    own = {name: replace(record, id=name) for name, record in own.items()}  # Old addresses hold.
    return Arrival.of(replace(campaign.without([party]), party=party), own, key)


def _take_campaigns(tab: LibraryTab, arrived: Sequence[Arrival]) -> list[str]:
    """If any has two parties, the page goes on to ask about the first."""
    library = tab.library
    changes = [arrivals.planned(library, each) for each in arrived]
    last = library.campaign_with(library.recall("last-open").removeprefix(url_of("")))
    arrivals.carry_out(library, changes)
    if last and (now_here := library.shelf.get(last.id)) and now_here.party != last.party:
        # The next visit starts where the party is now.
        library.remember("last-open", url_of(now_here.party))
    asking = []
    for arrival, change in zip(arrived, changes, strict=True):
        key, is_undecided = arrival.campaign.id, change.outcome is Reception.UNDECIDED
        if is_undecided:
            library.ask_about(key, arrival)
        elif key not in library.undecided:  # It may be the file that was asked for again.
            library.ask_about(key, None)
        has_rivals = change.campaign.rivals and not change.campaign.deleted
        if is_undecided or (has_rivals and library.shelf.is_stored(key)):
            asking.append(key)
    if asking:
        tab.go(f"#/two-copies/{asking[0]}")
    return _report(arrived, changes)


def _take_others(library: Library, records: Sequence[Record], raws: Sequence[Raw]) -> list[str]:
    """Snapshots and kept characters, of which a later state replaces an earlier one."""
    store, held = library.store, library.outside(library.shelf.all())
    for record in records:
        record.catch_up()
    heirs = meeting.latest_states(
        {s.id: s.head.history for s in held} | {r.id: r.head.history for r in records}
    )
    new = [(r.id, r.raw(), NOUNS[r.head.info.kind]) for r in records if heirs[r.id] == r.id]
    deleted = {record.id for record in records if record.head.info.deleted}
    heads = {raw[""] for raw in raws}
    known = [store.raw(each) for each in store.ids() if store.head_text(each) in heads]
    new += [(formats.unique_name(), raw, "unreadable scene") for raw in raws if raw not in known]
    taken, left = [], []
    for record_id, raw, noun in new:
        try:
            store.put_raw(record_id, raw)
        except OSError:
            left.append(noun)
            continue
        taken.append(noun)
        for earlier in (
            each for each in held if heirs[each.id] == record_id and record_id not in deleted
        ):
            library.erase(earlier.id)
    said = [f"Restored {_tally(taken)}."] if taken else []
    said += [f"{_NO_ROOM} {_tally(left)}."] if left else []
    return said or ["The rest was here already."] * bool(records or raws)


def _hold(library: Library, arrived: Sequence[Arrival], others: Sequence[Record]) -> list[str]:
    new = [each for each in arrived if not library.shelf.get(each.campaign.id)]
    for each in new:
        library.hold(each.campaign, *each.records.values())
    for record in others:
        library.wrap(record).hold()
    opened = counted(len(new), "campaign")
    return [f"This browser's storage is blocked, so keep the file. Opened {opened} for now."]


def _report(arrived: Sequence[Arrival], changes: Sequence[Change]) -> list[str]:
    said = []
    for outcome, words in _SAID.items():
        pairs = zip(arrived, changes, strict=True)
        titles = [f"“{each.title}”" for each, change in pairs if change.outcome is outcome]
        if titles:
            is_few = len(titles) <= _MOST_NAMED
            said.append(words.format(listed(titles) if is_few else f"{len(titles)} campaigns"))
    if left_out := sum(each.left_out for each in changes):
        said.append(f"{_NO_ROOM} {counted(left_out, 'older scene')}.")
    return said


def _tally(nouns: Sequence[str]) -> str:
    return listed(counted(nouns.count(noun), noun) for noun in dict.fromkeys(nouns))
