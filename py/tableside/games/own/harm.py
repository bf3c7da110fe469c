"""Moving a character along a track, and saying so."""

from tableside.games.own.description.rules import Track
from tableside.games.own.phrases import Said
from tableside.table.model.causes import Cause
from tableside.table.model.encounter import E
from tableside.table.model.facts import Word
from tableside.table.play.commands import Context, telling
from tableside.table.play.harm import log_fall


def along(scene: E, who: str, track: Track, amount: int, cause: Cause, context: Context) -> E:
    """An `amount` below 0 heals."""
    before = scene[who]
    after = before.harmed(track, amount)
    exact, seen = Said.HARMED, Said.LOOKS_HARMED
    if amount < 0:
        exact, seen = Said.HEALED, Said.LOOKS_HEALED
        amount = after.left(track) - before.left(track)
    scene, about = scene.with_character(after), [after]
    state = {"track": track.name, "level": after.level(track), "most": after.most(track)}
    context.tell(
        telling(exact, about, about, who=after, amount=amount, **state),
        telling(seen, about, who=after, looks=Word(after.looks_on(track).lower())),
    )
    if before.left(track) and not after.left(track):
        log_fall(scene, who, cause, context, caused=Said.FELLED, bare=Said.FALLEN, end=track.end)
    return scene
