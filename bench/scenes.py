"""What years of finished scenes cost: a return visit, a tap, and room in storage."""

from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory

from bench.fights import fight_of, plant, storage_with
from bench.rig import SETTLE_MS, WHEN_READY, Rig
from bench.rows import Row
from bench.taps import one_round
from support.long_campaigns import add_finished_scenes
from tableside.table.storage.store import QUOTA, Store

FEW, MANY = 5, 500


def measure(rig: Rig) -> Iterator[Row]:
    storages = {count: _campaign_of(count) for count in (FEW, MANY)}
    ready: dict[int, list[float]] = {FEW: [], MANY: []}
    taps: dict[int, list[float]] = {FEW: [], MANY: []}
    with TemporaryDirectory(prefix="tableside-") as profile:
        # The first visit fills the caches. Later ones get faster, so the two take turns to lead.
        for visit, count in enumerate([FEW, *[FEW, MANY, MANY, FEW] * -(-rig.runs // 2)]):
            with rig.browser(profile) as page:
                plant(page, rig.tableside_url, storages[count])
            with rig.browser(profile) as page:
                page.goto(rig.tableside_url, wait_until="commit")
                ready_ms, *_ = page.evaluate(WHEN_READY)
                page.wait_for_timeout(SETTLE_MS)
                if visit:
                    ready[count].append(ready_ms)
                    taps[count].append(median(one_round(page)))
    yield Row("Return, 500 scenes", "ms", ready[MANY], ready[FEW], 1.2)
    yield Row("Tap, 500 scenes", "ms", taps[MANY], taps[FEW], 1.2)
    yield Row("Storage, 500 scenes", "kB", [Store(storages[MANY]).used() / 1000], [QUOTA / 1000], 1)


def _campaign_of(scenes: int) -> dict[str, str]:
    storage = storage_with(fight_of(10), 500)
    store = Store(storage)
    (in_play,) = store.summaries()
    store.last_opened = in_play.id
    add_finished_scenes(store, scenes - 1, in_play.info.campaign)
    return storage
