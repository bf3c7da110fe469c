"""The form for one character, wherever they are made or changed."""

from dataclasses import replace

from tableside.table.model.encounter import Character, Role
from tableside.table.model.notes import LONGEST_TEXT
from tableside.web.screens.cast.token_form import with_token
from tableside.web.ui.notes import notes_form
from tableside.web.ui.page import AnyPage


def described(page: AnyPage, before: Character | None, *, can_hide: bool = True) -> Character:
    """Adds the fields, and returns the character that they describe. Only a Narrator sets roles."""
    form = page.form
    usual = Role.ANTAGONIST if page.is_prepared else Role.PROTAGONIST
    old = before or page.game.character_type(id="new", name="New", role=usual)
    name = form.text("name", "Name", before.name if before else "")
    if any(other.name == name and other is not before for other in page.view.cast):
        form.reject(f"Another character is already called {name}.")
    role, companion, open_scores, hidden = old.role, False, False, False
    if page.is_narrator and not (page.is_between and old.is_protagonist):
        role = form.choice("role", "Role", page.ui.roles, role)
    if role is not Role.PROTAGONIST:
        open_scores = form.toggle("open", "Show scores to the table", old.open_scores)
        if can_hide:
            hidden = form.about(old.hidden).toggle("hidden", "Hidden until revealed", old.hidden)
    elif page.is_narrator:
        companion = form.toggle("companion", "A companion, such as a dog or a guide", old.companion)
    edited = replace(
        old.afresh(),
        name=name,
        role=role,
        companion=companion,
        sheet=page.ui.sheet_form(form, old),
        open_scores=open_scores,
        hidden=hidden,
    )
    return with_token(form, _in_words(page, edited), has_portrait=page.is_narrator)


def _in_words(page: AnyPage, character: Character) -> Character:
    form = page.form.within("words")
    is_written = bool(character.concept or character.gear or character.notes)
    title = "Concept, gear and notes" if page.is_narrator else "Concept and gear"
    with form.fold("words", title, unfolded=is_written):
        return replace(
            character,
            concept=form.prose("concept", "Concept", character.concept, LONGEST_TEXT, rows=2),
            gear=form.prose("gear", "Gear carried", character.gear, LONGEST_TEXT, rows=2),
            notes=notes_form(form, character.notes, page.ui.narrator, ready=False)
            if page.is_narrator
            else (),
        )
