"""The screen for spending experience, or for asking to."""

from tableside.games.storyhammer.model.characters import Character, Purchase
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.sheets import ABILITY_SCORES, LOBES
from tableside.games.storyhammer.rules.advancing import Advance, AskToAdvance
from tableside.table.model.refusals import require
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step


def advance(page: Page[Fight], who: str) -> Node:
    lead, decides, back = page.view[who], page.actor.decides, ("sheet", who)
    require(page.actor.plays(who) and lead.is_lead, f"{lead.name}'s points are not yours to spend.")
    page = page.until_left().about(lead.asks)
    purchase = _purchase(page.form, lead)
    if decides:
        end = page.submit("Spend", Advance(who, purchase), *back)
    else:
        end = page.submit("Ask the Narrator", AskToAdvance(who, purchase), *back)
    refusing = page.button("Decline" if decides else "Take it back", AskToAdvance(who, None))
    note = f"{purchase}, leaving {lead.experience - purchase.cost}."
    return [
        h.h2[f"{lead.name} has {lead.experience} experience"],
        lead.asks is not None
        and h.div(".banner", role="status")[h.p[f"Asked for: {lead.asks}."], refusing],
        page.form.nodes,
        next_step(page.cancel(*back), end, note=page.form.is_valid and note),
    ]


def _purchase(form: Form, lead: Character) -> Purchase:
    sheet, asked = lead.scores, lead.asks
    lobes = {name: sheet.lobe(name) for name in (*LOBES, *sheet.lobes)}
    steps = {
        (name, is_lobe): score + 1
        for is_lobe, scores in ((False, sheet.abilities), (True, lobes))
        for name, score in scores.items()
        if score + 1 in ABILITY_SCORES
    }
    options = {key: f"{key[0]} {to - 1} → {to}" for key, to in steps.items()}
    name, is_lobe = form.choice(
        "score", "What goes up", options, (asked.score, asked.is_lobe) if asked else None
    )
    usual = min(asked.cost if asked else 1, lead.experience)
    cost = form.number("cost", "What it costs", range(lead.experience + 1), usual)
    form.hint("The Narrator names the price.")
    return Purchase(name, steps[name, is_lobe], cost, is_lobe)
