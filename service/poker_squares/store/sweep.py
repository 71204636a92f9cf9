"""The store's side of retention: walking players and their records, a few at a time."""

from collections.abc import AsyncIterator

from poker_squares.store import keys
from poker_squares.store.calls import Store
from poker_squares.store.ids import BoardId, parse_board_id
from poker_squares.store.record import GameRecord, unpack


async def claim_players(store: Store, now: int, pause: int) -> list[str]:
    """The next players that no other node has. None for `pause` after the last one."""
    return [player_id.decode() for player_id in await store.run("claim_players", now=now, pause=pause)]


async def games_of(store: Store, player_id: str) -> list[GameRecord]:
    games, cursor = [], "0"
    while True:
        found, page = await store.run("scan_games", player_id, cursor=cursor)
        games += [unpack(player_id, game) for game in page]
        if (cursor := found.decode()) == "0":
            return games


async def boards_of(store: Store, player_id: str) -> list[BoardId]:
    return [parse_board_id(board.decode()) async for board, _ in _scan(store, player_id, "bests")]


async def expire_game(store: Store, game: GameRecord) -> None:
    """It stays if it is on an all-time board, or has moved on since it was read."""
    await store.run("expire_game", game.id.player_id, game=game.id.key, turn=game.turn)


async def expire_entry(store: Store, player_id: str, board_id: BoardId) -> None:
    await store.run("expire_entry", player_id, board=str(board_id))


async def mark_if_idle(store: Store, player_id: str, cutoff: int) -> bool:
    return bool(await store.run("mark_if_idle", player_id, cutoff=cutoff))


async def _scan(store: Store, player_id: str, part: str) -> AsyncIterator[tuple[bytes, bytes]]:
    cursor = b"0"
    while True:
        cursor, found = await store.redis.call("HSCAN", keys.of_player(player_id, part), cursor, "COUNT", 100)
        for pair in zip(found[::2], found[1::2], strict=True):
            yield pair
        if cursor == b"0":
            return
