"""Choosing a character's emblem and colour."""

from dataclasses import replace

from tableside.table.model.emblem_list import KINDS
from tableside.table.model.emblems import INITIALS, Colour, Emblem, listings, search, suggested
from tableside.table.model.encounter import Character
from tableside.web.ui import html as h
from tableside.web.ui.emblems import disc, face, initials
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.pictures import picture_field

_MOST_FOUND = 24
_USUAL = (
    *("knight", "swordswoman", "barbarian", "archer", "hood", "rogue", "wizard", "witch"),
    *("elf", "dwarf", "monk", "bard", "pirate", "detective", "cyborg", "astronaut", "dog"),
)


def with_token(form: Form, character: Character, *, has_portrait: bool) -> Character:
    """Adds the fields, and returns the character as they are chosen to look.

    A portrait is the Narrator's to choose, since pictures travel only from their phone.
    """
    colours: dict[Colour | None, str] = {None: "Their side's"}
    colours |= {colour: colour.capitalize() for colour in Colour}
    with form.fold("token", "Emblem and colour"):
        if has_portrait:
            portrait = picture_field(
                form.within("portrait"), "portrait", character.portrait, "square"
            )
            character = replace(character, portrait=portrait)
        typed, later = form.value("emblem", character.emblem or ""), form.aside()
        chosen = replace(
            character,
            emblem=Emblem(typed) if typed == INITIALS or typed in listings() else None,
            colour=later.choice("colour", "Colour", colours, character.colour),
        )
        _emblem_picker(form, chosen)
        form.add(later.nodes)
    return chosen


def _emblem_picker(form: Form, character: Character) -> None:
    shown = character.emblem or suggested(character.name)
    form.add(
        h.div(".line.token-preview")[
            disc(character, None),
            h.p(role="status")[shown.label, not character.emblem and ", from their name"],
            character.emblem and h.button(".quiet", form.setting("emblem", ""))["Go by name"],
        ]
    )
    # Looking through the pictures changes nothing, so it does not count as filling in the form.
    looking = replace(form.until_left(), touched=[])
    if query := looking.verbatim("emblem-search", "Search the emblems", kind="search").strip():
        emblems = search(query)[:_MOST_FOUND]
    else:
        kind = looking.value("emblem-kind")
        form.add(h.div(".chips.emblem-kinds")[[_opener(form, each, kind) for each in KINDS]])
        of_kind = (Emblem(name) for name, listing in listings().items() if listing.kind == kind)
        emblems = [*of_kind] or [INITIALS, *map(Emblem, _USUAL)]
    options = [_option(form, character, emblem) for emblem in emblems]
    form.add(
        h.div(".emblems", role="group", aria_label="Emblems")[options]
        if options
        else h.p(".hint")["No emblem has that name. Try a plainer word, such as “wolf”."],
        h.p(".hint")["Icons by Lorc, Delapouite and others at game-icons.net, under CC BY 3.0."],
    )


def _opener(form: Form, kind: str, opened: str) -> Node:
    turn = form.setting("emblem-kind", "" if kind == opened else kind)
    return h.button(turn, aria_pressed=str(kind == opened).lower())[kind]


def _option(form: Form, character: Character, emblem: Emblem) -> Node:
    return h.button(
        form.setting("emblem", emblem),
        aria_label=f"Initials: {initials(character.name)}" if emblem == INITIALS else emblem.label,
        title=emblem.label,
        aria_pressed=str(emblem == character.emblem).lower(),
    )[face(emblem, character.name)]
