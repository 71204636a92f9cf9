"""What a route's signature cannot tell, since handlers read their own tokens, queries and bodies."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from poker_squares.api.contracts.schemas import Json
from poker_squares.api.wire.common import Body


class Access(NamedTuple):
    """The tokens that a route takes, None for no token, and the errors that come of checking them."""

    schemes: tuple[str | None, ...]
    errors: tuple[str, ...] = ()


PUBLIC = Access(())
# Any other token is ignored, and so cannot be refused.
PUBLIC_OR_OPERATOR = Access((None, "operator"))
ANYONE = Access((None, "player", "operator"), ("unauthenticated",))
PLAYER = Access(("player",), ("unauthenticated", "forbidden"))
UNBANNED_PLAYER = Access(("player",), (*PLAYER.errors, "banned"))
PLAYER_OR_OPERATOR = Access(("player", "operator"), PLAYER.errors)
OPERATOR = Access(("operator",), PLAYER.errors)
MONITOR = Access(("metrics",), PLAYER.errors)


@dataclass(frozen=True)
class Operation:
    summary: str
    description: str
    access: Access
    # Each status of success, with its meaning.
    answers: Mapping[int, str]
    # An example, whose type gives the schema. A bare `Body` is a route that refuses any field.
    body: Body | None = None
    query: type | None = None
    headers: tuple[Json, ...] = ()
    # Beyond those that follow from the access, the body, the query and an id in the path.
    errors: tuple[str, ...] = ()
    # In place of the usual example of the answer's type.
    example: object = None
    # Answers that are not JSON: an example for each media type.
    text: Mapping[str, str] = field(default_factory=dict)
    uses_store: bool = True
