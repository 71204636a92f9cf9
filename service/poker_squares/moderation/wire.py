"""The request bodies, queries and answers of the moderation API."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Struct

from poker_squares.core.callers import OPERATOR_VISIBILITY
from poker_squares.games.record import STATUSES
from poker_squares.http.wire import Body, Paging, Skipped, Total, about, open_set, to_datetime
from poker_squares.moderation.attempt_order import AttemptOrder
from poker_squares.moderation.operations import Evidence
from poker_squares.moderation.player_search import MOST_NAMES_SEARCHED
from poker_squares.players.wire import ExternalId, Name, Player, to_player

_LATER = "Null until it is worked out, soon after the attempt's end or the challenge's."


class Moderation(Body):
    """A field that is null or left out stays as it is."""

    name: Name | None = None
    banned: bool | None = None
    name_locked: Annotated[bool | None, about("While it is set, they cannot rename themselves.")] = None


class PlayerQuery(Paging):
    external_id: ExternalId | None = None
    name: Annotated[
        str | None, about("Those whose name starts so, in any letter case, in order of name.")
    ] = None
    contains: Annotated[
        str | None,
        about(
            "Those with this anywhere in their name, whatever the case, accents, spaces and punctuation. "
            f"It looks at the newest {MOST_NAMES_SEARCHED:,} players."
        ),
    ] = None
    banned: Annotated[bool | None, about("Only banned players, or only the others.")] = None
    format: Annotated[
        Literal["json", "csv", "xlsx"],
        about("`csv` or `xlsx` is every player, oldest first, with no filter."),
    ] = "json"


class PlayerList(Struct):
    players: list[Player]
    total: Total
    offset: Skipped


class AttemptQuery(Paging):
    network: Annotated[str | None, about("Only attempts with this `network`.")] = None
    order: Annotated[
        AttemptOrder,
        about(
            "First the newest, the highest odds, the highest score or the fewest mistakes. The last two read "
            "every attempt for each page."
        ),
    ] = "newest"
    format: Annotated[
        Literal["json", "csv", "xlsx"], about("`csv` or `xlsx` has all of them, whatever the paging.")
    ] = "json"


class AttemptChanges(Body):
    void: Annotated[
        bool, about("A void attempt leaves its board, its series, the streak and skill, and stays spent.")
    ]


class Attempt(Struct):
    """A game, with the evidence about it. Players see none of this."""

    game_id: str
    player: Player
    status: Annotated[str, about(open_set(STATUSES))]
    turn: Annotated[int, about("How many cards are down.")]
    score: int
    created_at: datetime
    void: bool
    network: Annotated[
        str | None, about("The same for attempts at one challenge from one address, if that is known.")
    ]
    mistakes: Annotated[float | None, about(f"The review's. {_LATER}")]
    foresight: Annotated[
        float | None,
        about(
            f"A player who does not know the cards to come reaches N in at most one attempt in N. {_LATER}"
        ),
    ]
    erased_on_network: Annotated[
        int, about("How many attempts at this challenge from this `network` have gone with erased players.")
    ]


class AttemptList(Struct):
    attempts: list[Attempt]
    total: Total
    offset: Skipped


def to_attempt(case: Evidence) -> Attempt:
    game, *_ = case.attempt
    player = to_player(case.player, OPERATOR_VISIBILITY)
    shown = str(game.id), player, game.status, game.turn, case.score, to_datetime(game.created_at)
    return Attempt(*shown, *case.attempt[1:], case.erased_on_network)
