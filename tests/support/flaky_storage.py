"""A stand-in for localStorage that fails on demand."""


class Flaky(dict):
    """Storage with a quota, which can also stop dead after a number of changes."""

    quota = float("inf")
    changes_left = float("inf")
    written = 0

    def __setitem__(self, key, text):
        self._change()
        if self.size - len(self.get(key, "")) + len(text) > self.quota:
            raise OSError("full")
        self.written += len(text)
        super().__setitem__(key, text)

    def __delitem__(self, key):
        self._change()
        super().__delitem__(key)

    @property
    def size(self):
        return sum(map(len, self.values()))

    def _change(self):
        self.changes_left -= 1
        if self.changes_left < 0:
            raise SystemExit
