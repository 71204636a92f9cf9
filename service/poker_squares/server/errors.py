"""Why the service did not start."""


class CannotStart(Exception):
    """One line that names the cause and the way out."""
