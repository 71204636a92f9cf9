"""The errors that end a backup or a restore."""


class BackupError(Exception):
    """Raised when a backup or a restore cannot go on. The message is one line for the operator."""


class UnusableFile(BackupError):
    """Raised for a file that is not a whole backup which this version can read."""
