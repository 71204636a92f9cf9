"""Games in Redis. Each change is one script, which checks the token and publishes what it did."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from poker_squares.core.ids import ID_LENGTH, Credentials, GameId, digest, id_of, new_id
from poker_squares.core.limits import Allowance, spend
from poker_squares.core.store import Store
from poker_squares.games.record import STATUSES, GameRecord, Status, unpack_game
from poker_squares.rules.modes import Mode

# A request's idempotency key, and a text that describes what the request asked for.
Idempotency: TypeAlias = tuple[str, str]


class GameStart(NamedTuple):
    mode: Mode
    table_id: str | None  # None means the table in the player's profile.
    seed: str
    now: int
    limit: int | None
    guests_allowance: Allowance | None
    source: str | None  # A keyed hash of the caller's IP address, from `addresses.source_of`.
    # If set, a new game is refused with this code. A repeated request still gets the game that it started
    # before.
    refusal: str | None = None


class TableNeedsCheck(Exception):
    """Raised when a new game would default to an operator's scoring table, which may have been retired.

    The Lua script cannot check that. The caller must check `table_id`, and start the game again with an
    explicit table.
    """

    def __init__(self, table_id: str) -> None:
        self.table_id = table_id


class GameChange(NamedTuple):
    took_effect: bool
    game: GameRecord  # The game as it now is, whether or not the change took effect.
    # For an attempt at a stored challenge, the reveal time that the challenge had when the attempt began. A
    # placement before then need not read the challenge.
    reveal_expected_at: int = 0
    played_before: int = 0  # After a placement, when the player last placed a card in any game, if ever.


async def save_new_game(
    store: Store, who: Credentials, start: GameStart, idempotency: Idempotency | None
) -> GameChange:
    return await run_start_script("start_game", store, who, start, request=idempotency_digests(idempotency))


async def load_game(store: Store, game_id: GameId, reader: Credentials | None = None) -> GameRecord:
    """Reads any player's game, or raises a 404 refusal if there is none with that id.

    If `reader` is given, their token is verified too. They need not be the game's player.
    """
    checks = [store.command("authenticate", reader)] if reader else []
    replies = await store.redis.call_all(
        [*checks, store.command("read_game", game_id.player_id, game=game_id.key)]
    )
    return unpack_game(game_id.player_id, replies[-1])


async def load_history(
    store: Store, who: Credentials | str, status: Status | None, every_mode: bool, offset: int, limit: int
) -> tuple[int, list[GameRecord]]:
    """Returns how many games a player has, and one page of them, newest first.

    `who` is the player's credentials, or just their id when the operator is asking. `status` keeps only games
    with that status, and `every_mode` includes seats at live games.
    """
    filters = {"status": None if status is None else STATUSES.index(status), "every_mode": every_mode}
    total, games = await store.run(
        "list_games", who, by_operator=isinstance(who, str), offset=offset, limit=limit, **filters
    )
    return total, [unpack_game(id_of(who), game) for game in games]


async def load_numbered_games(store: Store, player_id: str, serials: Sequence[int]) -> dict[int, GameRecord]:
    """Returns those of a player's games that are still stored, by the `serials` of their history."""
    found = await store.run("read_numbered_games", player_id, serials=serials)
    return {serial: unpack_game(player_id, game) for serial, game in zip(serials, found, strict=True) if game}


async def save_placement(
    store: Store, who: Credentials, game_id: GameId, turn: int, square: int, now: int
) -> GameChange:
    return _change(who, await store.run("place", who, game=game_id.key, turn=turn, square=square, now=now))


async def save_table_choice(
    store: Store, who: Credentials, game_id: GameId, table_id: str, now: int
) -> GameChange:
    return _change(who, await store.run("change_table", who, game=game_id.key, table=table_id, now=now))


async def save_abandonment(store: Store, who: Credentials, game_id: GameId, turn: int | None) -> GameRecord:
    return unpack_game(who.player_id, await store.run("abandon", who, game=game_id.key, turn=turn))


async def run_start_script(
    script: str, store: Store, who: Credentials, start: GameStart, **arguments: object
) -> GameChange:
    key = (start.mode.key_prefix + new_id())[:ID_LENGTH]
    game = {"game": key, "mode": start.mode.number, "table": start.table_id, "seed": start.seed}
    arguments |= {"now": start.now, "limit": start.limit, "refusal": start.refusal, "source": start.source}
    run_script = partial(store.run, script, who, **game, **arguments)
    encoded = await run_within_allowance(store, start.guests_allowance, run_script)
    if isinstance(encoded, list):
        raise TableNeedsCheck(encoded[0].decode())
    record = unpack_game(who.player_id, encoded)
    return GameChange(record.id.key == key, record)


async def run_within_allowance(
    store: Store, allowance: Allowance | None, run: Callable[..., Awaitable[Any]]
) -> Any:
    """Calls `run`, which runs a script that creates a game or challenge, within the guests' rate limit.

    `allowance` is the limit that all guests at one IP address share. Its counters are in another Redis
    Cluster slot, which the script cannot reach. So for a guest the first call creates nothing. One use of the
    allowance is then counted, and the script runs again.
    """
    if reply := await run(guests_owe=allowance is not None):
        return reply
    await spend(store, allowance)
    return await run()


def idempotency_digests(idempotency: Idempotency | None) -> dict[str, str] | None:
    return idempotency and dict(zip(("key", "body"), map(digest, idempotency), strict=True))


def _change(who: Credentials, reply: Any) -> GameChange:
    took_effect, game, *times = reply
    return GameChange(took_effect == 1, unpack_game(who.player_id, game), *times)
