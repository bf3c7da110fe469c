"""The work behind the forecast screen, which is done a slice at a time between taps."""

from collections.abc import Iterator
from dataclasses import replace
from time import perf_counter

from tableside.games.storyhammer.forecast import Assumptions, Forecast, Tactic, tuning
from tableside.games.storyhammer.forecast.sampling import Sample
from tableside.games.storyhammer.forecast.tuning import Counts, Wanted
from tableside.games.storyhammer.model.fight import Fight

FIGHTS = 4000
"""For each of the foes' tactics. That leaves a margin of at most 1.6 points."""
SLICE_SECONDS = 0.015


class Workshop:
    """The forecasts of one scene, with one set of assumptions and one number of each foe."""

    def __init__(self, fight: Fight, assumptions: Assumptions, counts: Counts) -> None:
        self.question = (fight, assumptions, counts)
        self.scene = tuning.tuned(fight, tuning.kinds(fight, assumptions), counts)
        self.found: tuple[Wanted, Counts] | None = None
        self._samples = {t: Sample(self.scene, replace(assumptions, foes=t)) for t in Tactic}
        self._sharpening: Iterator[None] | None = self._sampling()
        self._search: Iterator[None] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._search or self._sharpening)

    @property
    def is_seeking(self) -> bool:
        return self._search is not None

    def outlooks(self) -> dict[Tactic, Forecast | None]:
        return {t: each.so_far() if each.has_answer else None for t, each in self._samples.items()}

    def seek(self, wanted: Wanted) -> None:
        """The search goes ahead of any sharpening that is left, and replaces an earlier search."""
        self._search, self.found = self._searching(wanted), None

    def work(self) -> None:
        if self._search:
            self._search = _after_a_slice(self._search)
        elif self._sharpening:
            self._sharpening = _after_a_slice(self._sharpening)

    def _sampling(self) -> Iterator[None]:
        for fights in range(1, FIGHTS + 1):
            for sample in self._samples.values():
                yield from sample.growing_to(fights)

    def _searching(self, wanted: Wanted) -> Iterator[None]:
        fight, assumptions, _ = self.question
        self.found = wanted, (yield from tuning.search(fight, assumptions, wanted))


def _after_a_slice(job: Iterator[None]) -> Iterator[None] | None:
    """What is left of the job, if anything."""
    end = perf_counter() + SLICE_SECONDS
    return job if any(perf_counter() > end for _ in job) else None
