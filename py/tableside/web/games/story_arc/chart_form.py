"""The screen where the Narrator copies in the success chart from their own book."""

from tableside.games.story_arc.chart import require_chart
from tableside.games.story_arc.pools import DEGREES
from tableside.games.story_arc.scene import Scene, SetChart
from tableside.table.model.ledger import Term
from tableside.table.model.refusals import require
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step


def chart(page: Page[Scene]) -> Node:
    require(page.may(SetChart(())), "Only the Narrator can set the success chart.")
    form = page.form
    form.hint(
        "Type the labels from your book. Each holds from its degrees up to the next label's. "
        "Without one, no degrees is a failure and any more a success."
    )
    lines: list[Term] = []
    for row, old in form.rows("labels", page.view.chart, "label", len(DEGREES)):
        following = min(lines[-1].amount + 1, DEGREES[-1]) if lines else 1
        degrees = row.number("degrees", "From degrees", DEGREES, old.amount if old else following)
        lines.append(Term(row.text("label", "Label", old.label if old else ""), degrees))
    form.attempt(lambda: require_chart(tuple(lines)))
    return [
        h.h2["Success chart"],
        form.nodes,
        next_step(page.cancel(), page.submit("Save", SetChart(tuple(lines)))),
    ]
