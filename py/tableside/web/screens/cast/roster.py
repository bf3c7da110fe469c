"""The rows of the cast list. Twins share a row, and each row has one menu."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from tableside.table.model.encounter import Character, Role
from tableside.table.model.labels import stem
from tableside.table.play.cast import Copy, Hide, Remove
from tableside.web.screens.cast.kept import keep
from tableside.web.screens.cast.party import away_button, companion_button
from tableside.web.ui import html as h
from tableside.web.ui.emblems import disc
from tableside.web.ui.html import Node
from tableside.web.ui.icons import icon
from tableside.web.ui.notes import notes_list
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import tag


def roster(page: AnyPage, characters: Iterable[Character]) -> Node:
    """Namesakes with other scores are not twins. Nor are the hidden and those in sight."""
    twins: dict[object, list[Character]] = {}
    for each in characters:
        alike = (stem(each.name), each.hidden, each.open_scores, each.sheet)
        twins.setdefault(each.id if each.is_protagonist else alike, []).append(each)
    return h.ul(".roster")[[_row(page, each) for each in twins.values()]]


def title_of(twins: Sequence[Character]) -> str:
    return f"{stem(twins[0].name)} ×{len(twins)}" if twins[1:] else twins[0].name


def _row(page: AnyPage, twins: Sequence[Character]) -> Node:
    first, title = twins[0], title_of(twins)
    chooser, chosen = _choosing(page, twins)
    tokens = [page.table.token(each) for each in twins]
    health = [token.health for token in tokens if token.health is not None]
    face = disc(
        first,
        sum(health, Fraction()) / len(health) if health else None,
        down=all(token.down for token in tokens),
        name=stem(first.name) if twins[1:] else "",
    )
    states = [_state(page, each) for each in twins]
    inside = [
        face,
        h.span[
            h.b[title],
            [
                [" ", tag(word)]
                for word in ("Hidden" * first.hidden, "Companion" * first.companion)
                if word
            ],
            " ",
            h.small[" · ".join(filter(None, states if len(set(states)) > 1 else states[:1]))],
        ],
    ]
    notes = dict.fromkeys(note for each in twins for note in each.notes)
    return h.li(id=f"cast-{first.id}", aria_label=title)[
        h.a(".who", href=page.url("sheet", chosen[0].id))[inside]
        if first.sheet
        else [h.p(".who")[inside], notes_list(list(notes))],
        page.is_narrator
        and h.details(id=f"menu-{first.id}", name="cast-menu")[
            h.summary(aria_label=f"Menu for {title}")[icon("more")], chooser, _menu(page, chosen)
        ],
        not page.is_narrator and first.sheet is not None and chooser,
    ]


def _state(page: AnyPage, character: Character) -> str:
    token = page.table.token(character)
    effects = (effect.in_brief for effect in character.effects)
    return ", ".join(filter(None, (token.down or token.state, token.doom, *effects)))


def _choosing(page: AnyPage, twins: Sequence[Character]) -> tuple[Node, Sequence[Character]]:
    """The buttons that say which of the twins the menu is about, and those whom it is."""
    if not twins[1:]:
        return None, twins
    form = page.form.until_left()
    chosen = [each for each in twins if each.id == form.value("twin")]
    options = {"": f"All {len(twins)}"} | {each.id: each.name for each in twins}
    now = chosen[0].id if chosen else ""
    chips = [
        h.button(form.setting("twin", who), aria_pressed=str(who == now).lower())[words]
        for who, words in options.items()
    ]
    return h.div(".chips.twins", role="group", aria_label="Which")[chips], chosen or twins


def _menu(page: AnyPage, twins: Sequence[Character]) -> Node:
    first, name = twins[0], title_of(twins)
    who, *others = (each.id for each in twins)
    also, hide = tuple(others), "Reveal" if first.hidden else "Hide"
    may_join = first.role is Role.NEUTRAL and not (page.is_prepared or page.is_between)
    return h.div(".choices")[
        page.link("Edit", "character", who, *also, name=f"Edit {name}"),
        page.button("Copy", Copy(who), name=f"Copy {name}"),
        away_button(page, first)
        if first.is_protagonist
        else page.button(hide, Hide(who, not first.hidden, also), name=f"{hide} {name}"),
        not (first.is_protagonist or first.hidden)
        and page.button("Hidden copy", Copy(who, hidden=True), name=f"Hidden copy of {name}"),
        may_join and not (first.hidden or also) and companion_button(page, first),
        h.button(keep(who, bool(also)), aria_label=f"Keep {name}")["Keep"],
        page.button("Remove", Remove(who, also), look="parting", name=f"Remove {name}"),
    ]
