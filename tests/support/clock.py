"""A house whose time the test moves."""

from datetime import UTC, datetime, timedelta

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Clock:
    def __init__(self):
        self.now = datetime(2030, 8, 31, 12, tzinfo=UTC)

    def __call__(self):
        return (self.now - _EPOCH) // timedelta(milliseconds=1)

    def advance(self, **length):
        self.now += timedelta(**length)

    def later(self, **length):
        """A time from now, as the API writes it."""
        moment = self.now + timedelta(**length)
        return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
