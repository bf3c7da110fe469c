"""The work behind the forecast screen, which is done a slice at a time between taps."""

from collections.abc import Iterator
from time import perf_counter

from tableside.games.storyhammer.forecast import Assumptions, tuning
from tableside.games.storyhammer.forecast.profiles import Tables
from tableside.games.storyhammer.forecast.sampling import BothTactics
from tableside.games.storyhammer.forecast.tuning import Counts, Wanted
from tableside.games.storyhammer.model.fight import Fight

FIGHTS = 4000
"""For each of the foes' tactics. That leaves a margin of at most 1.6 points."""
FIGHTS_FOR_A_VERDICT = 100
SLICE_SECONDS = 0.015
SLICES_A_DRAWING = 35
"""On a slow phone, a drawing costs as much as several slices."""


def goal_after(fights: int) -> int:
    return FIGHTS_FOR_A_VERDICT if fights < FIGHTS_FOR_A_VERDICT else FIGHTS


class Workshop:
    """The forecasts of one scene, with one set of assumptions and one number of each foe."""

    def __init__(self, fight: Fight, assumptions: Assumptions, counts: Counts) -> None:
        self.question = (fight, assumptions, counts)
        self.scene = tuning.tuned(fight, tuning.foe_groups(fight, assumptions), counts)
        self.samples = BothTactics(self.scene, assumptions, Tables(fight, perks=assumptions.perks))
        self.found: tuple[Wanted, Counts] | None = None
        self.tried: list[Counts] = []
        """What the search has tried so far, while there is one."""
        self._jobs: list[Iterator[object]] = [
            self.samples.growing_to(fights) for fights in (FIGHTS_FOR_A_VERDICT, FIGHTS)
        ]
        self._search: Iterator[object] | None = None
        self._slices = 0

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def seek(self, wanted: Wanted) -> None:
        """The search goes ahead of any sharpening that is left, and replaces an earlier search."""
        others = [job for job in self._jobs if job is not self._search]
        self._search, self.found, self.tried = self._searching(wanted), None, []
        self._jobs = [self._search, *others]

    def work(self) -> bool:
        """Do one slice, and say whether it is time to show what has come of them."""
        end, self._slices = perf_counter() + SLICE_SECONDS, self._slices + 1
        if self._jobs and any(perf_counter() > end for _ in self._jobs[0]):
            return self._slices % SLICES_A_DRAWING == 0
        del self._jobs[:1]
        return True

    def _searching(self, wanted: Wanted) -> Iterator[None]:
        fight, assumptions, counts = self.question
        found = yield from tuning.search(fight, assumptions, wanted, counts, self.tried)
        self.found = wanted, found
        self.tried.clear()
