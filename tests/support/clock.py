from datetime import UTC, datetime, timedelta


class Clock:
    """A node's clock, which moves only when a test moves it."""

    def __init__(self, at="2030-06-12T12:00:00Z"):
        self.set(at)

    def __call__(self):
        return self.now.timestamp()

    def set(self, at):
        self.now = datetime.fromisoformat(at).astimezone(UTC)

    def advance(self, **duration):
        self.now += timedelta(**duration)

    def after(self, **duration):
        """A time that far from now, as the API takes it."""
        return (self.now + timedelta(**duration)).isoformat()
