"""The form for one character, wherever they are made or changed."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from tableside.table.model.encounter import Character, Role, Sheet
from tableside.table.model.notes import LONGEST_TEXT
from tableside.table.play.game import AnyGame
from tableside.web.screens.cast.token_form import with_token
from tableside.web.ui import html as h
from tableside.web.ui.gear import gear_fields
from tableside.web.ui.notes import notes_form
from tableside.web.ui.page import AnyPage


class Start(NamedTuple):
    """Someone for a new character to begin as a copy of."""

    words: str
    read: Callable[[], Character]


def described(
    page: AnyPage,
    before: Character | None,
    *,
    can_hide: bool = True,
    kept: Mapping[str, Start] = {},
    is_whole_name: bool = True,
) -> Character:
    """Adds the fields, and returns the character that they describe. Only a Narrator sets roles.

    Twins share a form, whose name is not whole until each adds their number.
    """
    form = page.form
    name = form.text("name", "Name", before.name if before else "")
    if is_whole_name and any(c.name == name and c is not before for c in page.view.cast):
        form.reject(f"Another character is already called {name}.")
    start, old = ("", before) if before else _start(page, kept)
    # Another start brings its own scores, whatever was typed over those of the last.
    form = form if before else form.about(start)
    role, companion, open_scores, hidden = old.role, False, False, False
    if page.is_narrator and not (page.is_between and old.is_protagonist):
        role = form.choice("role", "Role", page.ui.roles, role)
    if role is not Role.PROTAGONIST:
        open_scores = form.toggle("open", "Show scores to the table", old.open_scores)
        if can_hide:
            hidden = form.about(old.hidden).toggle("hidden", "Hidden until revealed", old.hidden)
    elif page.is_narrator:
        companion = form.toggle("companion", "A companion, such as a dog or a guide", old.companion)
    with form.group(h.div(".sheet-form")):
        sheet = page.ui.sheet_form(form, old)
        edited = replace(
            old.afresh(),
            name=name,
            role=role,
            companion=companion,
            sheet=sheet,
            open_scores=open_scores,
            hidden=hidden,
        )
        with form.fold("carried", "Gear carried"):
            edited = replace(edited, gear=gear_fields(form.within("carried"), edited))
        return with_token(page.form, _in_words(page, edited), has_portrait=page.is_narrator)


def _start(page: AnyPage, kept: Mapping[str, Start]) -> tuple[str, Character]:
    """The choice of what a new character starts from, and that character."""
    usual = Role.ANTAGONIST if page.is_prepared else Role.PROTAGONIST
    blank = partial(page.game.character_type, id="new", name="New", role=usual)
    spreads = page.ui.spreads() if page.ui.spreads else _like_the_sample(page.game)
    starts = {"": Start("Ordinary scores", blank)}
    starts |= {
        f"spread {name}": Start(name, partial(blank, sheet=sheet))
        for name, sheet in spreads.items()
    }
    starts |= {key: start._replace(words=f"Kept: {start.words}") for key, start in kept.items()}
    options = {key: start.words for key, start in starts.items()}
    key = page.form.choice("start", "Start from", options, compact=True)
    start = starts[key].read()
    return key, start.as_member() if page.is_between else start


@lru_cache(maxsize=8)
def _like_the_sample(game: AnyGame) -> dict[str, Sheet]:
    return {f"Like {each.name}": each.sheet for each in game.sample().protagonists}


def _in_words(page: AnyPage, character: Character) -> Character:
    form = page.form.within("words")
    with form.fold("words", "Concept and notes" if page.is_narrator else "Concept"):
        return replace(
            character,
            concept=form.prose("concept", "Concept", character.concept, LONGEST_TEXT, rows=2),
            notes=notes_form(form, character.notes, page.ui.narrator, ready=False)
            if page.is_narrator
            else (),
        )
