"""Groups of fields that more than one game's forms use."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from tableside.table.model.encounter import C
from tableside.table.model.ledger import MODIFIERS, MOST_MODIFIERS, Term
from tableside.table.model.scores import MOST_SCORES, Scores
from tableside.table.model.validation import with_suffix
from tableside.web.ui.forms import Form

MOST_AT_ONCE = 20


def join_hidden(form: Form, default: bool = False) -> bool:
    return form.toggle("hidden", "Add them hidden, except players' characters", default)


def joining(characters: Iterable[C], *, hidden: bool) -> tuple[C, ...]:
    """Whoever is marked as hidden already stays so."""
    return tuple(
        replace(c, hidden=True) if hidden and not c.is_protagonist else c for c in characters
    )


def several(form: Form, character: C) -> tuple[C, ...]:
    """Asks how many of `character` are to join. `Enlist` numbers them on from the first."""
    count = form.number("count", "How many", range(1, MOST_AT_ONCE + 1), 1)
    # The first to be revealed must not be Wolf 1, which would tell of the rest.
    if count > 1 and not character.hidden and not character.name[-1].isdecimal():
        character = replace(character, name=with_suffix(character.name, " 1"))
    return (character,) * count


def modifiers(form: Form, existing: Sequence[Term] = (), label: str = "Amount") -> tuple[Term, ...]:
    return tuple(
        Term(
            row.text("label", "Reason", term.label if term else ""),
            row.number("amount", label, MODIFIERS, term.amount if term else 1),
        )
        for row, term in form.rows("modifiers", existing, "modifier", MOST_MODIFIERS)
    )


def own_scores(
    form: Form,
    noun: str,
    existing: Mapping[str, int],
    allowed: range,
    default: int,
    *,
    taken: Collection[str] = (),
    label: str = "Score",
) -> Scores:
    """An open list of named numbers. No two share a name, and none has a name in `taken`."""
    scores: dict[str, int] = {}
    for row, old in form.rows(noun, list(existing.items()), noun, MOST_SCORES - len(taken)):
        flagged = len(form.errors)
        name = row.text("name", f"{noun.capitalize()} name", old[0] if old else "")
        if len(form.errors) == flagged and name.casefold() in map(str.casefold, [*scores, *taken]):
            row.reject(f"{name} is already on this sheet.")
        scores[name] = row.number("score", label, allowed, old[1] if old else default)
    return Scores(scores)
