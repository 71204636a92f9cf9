from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta, Struct

DEFAULT_LIMIT = 25
MAX_LIMIT = 100

Limit = Annotated[int, Meta(ge=1, le=MAX_LIMIT, description="How many to return.")]
Offset = Annotated[int, Meta(ge=0, le=2**31 - 1, description="How many to skip.")]
TableId = Annotated[str, Meta(description="A table's id, in any letter case. More tables will come.")]


class Body(Struct, forbid_unknown_fields=True):
    """A request's body. A misspelt field is refused, since ignoring it would do something else than asked."""


class Paging(Struct):
    limit: Limit = DEFAULT_LIMIT
    offset: Offset = 0


class Problem(Struct):
    """An error, as RFC 9457 describes."""

    status: int
    title: str
    detail: Annotated[str, Meta(description="The cause and the way out, for people. Its wording may change.")]
    code: Annotated[str, Meta(description="The cause, for programs. More codes will come.")]


class Health(Struct):
    status: str


def moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)
