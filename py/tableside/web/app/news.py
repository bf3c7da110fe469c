"""What has just happened, in the log's words, for a screen reader to announce."""

from collections.abc import Iterable
from itertools import islice, takewhile

from tableside.table.log.entries import Line, Mark

REMEMBERED = 50


class News:
    def __init__(self) -> None:
        self._reader: object = None
        self._known: list[Line] = []
        self.moment = ""
        """The falls, deaths and botches among the latest news."""
        self.moments = 0
        """How often there have been any."""

    def since_last(self, reader: object, newest_first: Iterable[Line]) -> str | None:
        """None if there is no news. It is "" where the old news may now be a secret."""
        known, self._known = self._known, list(islice(newest_first, REMEMBERED))
        if reader != self._reader:
            self._reader, self.moment = reader, ""
            return ""
        texts, old_texts = ([line.text for line in lines] for lines in (self._known, known))
        added = next(n for n in range(len(texts) + 1) if texts[n:] == old_texts[: len(texts) - n])
        if known and added == len(texts):
            # Earlier lines have gone or come back, as when someone is hidden. Those are not news.
            fresh = takewhile(lambda line: line.text not in old_texts, self._known)
            return self._told(list(fresh))
        changed = (now for now, old in zip(self._known[added:], known, strict=False) if now != old)
        news = [*self._known[:added], *changed]
        return self._told(news) if news else None

    def _told(self, newest_first: list[Line]) -> str:
        moments = [line for line in newest_first if line.mark is Mark.MOMENT and not line.undone]
        self.moment = _spoken(moments)
        self.moments += bool(moments)
        return _spoken(newest_first)


def _spoken(newest_first: list[Line]) -> str:
    return " ".join("Undone: " * line.undone + line.text for line in reversed(newest_first))
