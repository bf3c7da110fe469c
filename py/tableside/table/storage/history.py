"""Telling whether one state of something came from another, without trusting any clock.

Each stretch of changes that one tab makes is a run, with a name that no other will ever have.
"""

History = dict[str, int]
"""How far each run got, the oldest first."""

LONGEST = 100
"""Runs. Whatever is older than these looks like a separate line of play, and so is never lost."""


def tip(history: History) -> History:
    """The last change alone, which names the state."""
    return dict(list(history.items())[-1:])


def has(later: History, earlier: History) -> bool:
    """Whether `later` takes in the last change of `earlier`, and so all that led to it.

    >>> has({"a": 3, "b": 1}, {"a": 2}), has({"a": 3, "b": 1}, {"a": 4}), has({"a": 3}, {})
    (True, False, False)
    """
    return any(later.get(run, -1) >= count for run, count in tip(earlier).items())


def joined(*histories: History, most: int = 10 * LONGEST) -> History:
    whole: History = {}
    for history in histories:
        for run, count in history.items():
            whole[run] = max(count, whole.get(run, count))
    return dict(list(whole.items())[-most:])
