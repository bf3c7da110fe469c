"""The results, as a Markdown table."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

LAYOUT = "| {:<30} | {:>10} | {:>10} | {:>8} | {:>6} |"
HEADING = "\n".join(
    [
        LAYOUT.format("What", "Tableside", "Baseline", "Ratio", "Target"),
        LAYOUT.format(*["---"] * 5),
    ]
)


@dataclass(frozen=True)
class Row:
    what: str
    unit: str
    ours: Sequence[float]
    baseline: Sequence[float]
    target: float | None
    """The most that the ratio of the two medians should be."""

    def __str__(self) -> str:
        ours, baseline = median(self.ours), median(self.baseline)
        return LAYOUT.format(
            self.what,
            f"{ours:,.0f} {self.unit}",
            f"{baseline:,.0f} {self.unit}",
            f"{ours / baseline:#.3g}×",
            f"{self.target:g}×" if self.target else "",
        )
