"""A character's sheet in play, where a tap on a score draws or rolls with it."""

from tableside.table.model.encounter import Character
from tableside.table.model.refusals import require
from tableside.table.play.moves import Move
from tableside.web.screens.cast.gear import gear_list
from tableside.web.screens.play.harm import effect_link, harm_link
from tableside.web.ui import html as h
from tableside.web.ui import sheets
from tableside.web.ui.effects import particulars
from tableside.web.ui.emblems import disc
from tableside.web.ui.html import Node
from tableside.web.ui.notes import notes_list
from tableside.web.ui.page import AnyPage
from tableside.web.ui.sheets import SheetParts
from tableside.web.ui.widgets import buttons, next_step, tag


def sheet(page: AnyPage, who: str) -> Node:
    character = page.view[who]
    require(character.sheet, f"Only the {page.ui.narrator} knows {character.name}'s scores.")
    parts, token = page.ui.sheet(character), page.table.token(character)
    states = (
        token.down,
        token.doom,
        "Hidden" * character.hidden,
        "Companion" * character.companion,
    )
    effects = (f"{e.name}: {particulars(e, page.table.effect_words)}" for e in character.effects)
    moves = {move.words: move for move in page.moves.of(character)}
    entries = [
        _entry(page, name, details, moves.pop(name, None)) for name, details in parts.entries
    ]
    scores = {name for listing in parts.scores.values() for name, _ in listing}
    others = [
        _entry(page, name, m.note, m) for name, m in moves.items() if m.aim or name not in scores
    ]
    return [
        h.div(".sheet.prose")[
            sheets.head(
                character,
                disc(character, token.health, down=bool(token.down)),
                parts.health,
                any(states) and h.p(".line")[[tag(state) for state in states if state]],
            ),
            _scores(page, character, parts),
            sheets.traits(parts.traits, effects),
            sheets.rows(entries),
            gear_list(page, who),
            parts.held,
            notes_list(character.notes, page.ui.narrator),
            sheets.rows(others, "More moves"),
            buttons(
                harm_link(page, [character]),
                effect_link(page, [character]),
                page.is_narrator and page.link("Notes", "notes", who),
            ),
        ],
        next_step(
            page.is_narrator and page.link("Edit", "character", who),
            page.actor.proposes
            and page.actor.plays(who)
            and page.link("Edit", "seats", "character", who),
            page.cancel(label="Back to play", look="primary"),
        ),
    ]


def _scores(page: AnyPage, character: Character, parts: SheetParts) -> Node:
    if page.is_prepared or page.is_between or not page.actor.plays(character.id):
        return sheets.tiles(parts)
    form, (steps, usual) = page.form.until_left().aside(), page.moves.attempt.scale(page.view)
    if isinstance(steps, range):
        difficulty = form.number("difficulty", "Difficulty", steps, usual)
    else:
        difficulty = form.choice("level", "Difficulty", steps, usual, compact=True)
    names = (name for scores in parts.scores.values() for name, _ in scores)
    moves = {
        name: page.moves.with_score(character, name, difficulty) for name in names if form.is_valid
    }
    taps = {name: (move.note, page.making(move)) for name, move in moves.items() if move}
    return [sheets.tiles(parts, taps), bool(taps or form.errors) and len(steps) > 1 and form.nodes]


def _entry(page: AnyPage, name: str, details: str, move: Move | None) -> Node:
    return sheets.entry(name, details, move and page.making(move))
