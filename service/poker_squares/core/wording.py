"""Pieces of the English sentences that the commands and the previews write."""


def counted(count: int, noun: str) -> str:
    """Returns a number with its noun, such as "1 game" or "1,200 games"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def reason_of(error: BaseException) -> str:
    """Returns why a connection failed, to go inside a sentence. A timeout has no message of its own."""
    return str(error).rstrip(".") or "no answer in time"
