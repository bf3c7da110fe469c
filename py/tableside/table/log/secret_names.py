"""Which names the table must not read: those of the hidden, and of those who left unrevealed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tableside.table.log.naming import names_one_of, short_forms
from tableside.table.model.encounter import AnyEncounter, Character, E
from tableside.table.model.labels import stem
from tableside.table.model.words import folded

MOST_REMEMBERED = 500


def secret_names(encounter: AnyEncounter) -> frozenset[str]:
    """With Captain Vex hidden, so is Vex, unless the table knows another of that name."""
    names = _unmet(encounter, (*encounter.unrevealed, *_hidden_names(encounter)))
    if not (shorter := [short for name in names for short in short_forms(name)]):
        return frozenset(names)
    met = [*encounter.kinds_met, *(c.name for c in (*encounter.members, *_in_sight(encounter)))]
    unmet = (s for s in shorter if not any(names_one_of(frozenset({s}), each) for each in met))
    return frozenset((*names, *unmet))


def keeping_secrets(before: AnyEncounter, after: E) -> E:
    """A name stays a secret when whoever had it leaves, or is renamed, without being revealed."""
    hidden = {c.id for c in before.cast if c.hidden}
    if not (hidden or after.unrevealed):
        return after
    kinds = dict.fromkeys(stem(c.name) for c in after.cast if c.hidden)
    left = {stem(c.name) for c in _in_sight(before) if c.id not in after}
    kinds_met = tuple(kind for kind in kinds if kind in left or kind in after.kinds_met)
    borne = _with_stems(c for c in after.cast if c.hidden or c.id in hidden)
    lost = (name for name in _unmet(before, _hidden_names(before)) if folded(name) not in borne)
    unrevealed = tuple(_unmet(after, (*after.unrevealed, *lost)))[-MOST_REMEMBERED:]
    if (unrevealed, kinds_met) == (after.unrevealed, after.kinds_met):
        return after
    return replace(after, unrevealed=unrevealed, kinds_met=kinds_met)


def _in_sight(encounter: AnyEncounter) -> list[Character]:
    """The Narrator's characters whom the table can see."""
    return [c for c in encounter.cast if c.companion or not (c.hidden or c.is_protagonist)]


def _hidden_names(encounter: AnyEncounter) -> Iterator[str]:
    """With Hound 1 or a Hound Master in sight, hounds are no secret, though Hound 3 is."""
    if hidden := [c.name for c in encounter.cast if c.hidden]:
        met = {*encounter.kinds_met, *(stem(c.name) for c in _in_sight(encounter))}
        for name in hidden:
            kind = frozenset({stem(name)})
            yield name if any(names_one_of(kind, each) for each in met) else stem(name)


def _unmet(encounter: AnyEncounter, names: Iterable[str]) -> list[str]:
    """Each of `names` that nobody in sight has, with or without a number."""
    if not (unique := dict.fromkeys(names)):
        return []
    met = _with_stems(_in_sight(encounter)) | set(map(folded, encounter.kinds_met))
    return [name for name in unique if folded(name) not in met]


def _with_stems(characters: Iterable[Character]) -> set[str]:
    return {folded(each) for c in characters for each in (c.name, stem(c.name))}
