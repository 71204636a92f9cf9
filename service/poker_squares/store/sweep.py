"""The store's side of retention: walking players and their records, a few at a time."""

from collections.abc import AsyncIterator

from poker_squares.store.ids import ID_LENGTH
from poker_squares.store.pipeline import Pipeline
from poker_squares.store.record import GameRecord, unpack


async def claim_players(redis: Pipeline, now: int, pause: int) -> list[str]:
    """The next players that no other node has. None for `pause` after the last one."""
    return [player_id.decode() for player_id in await redis.run("claim_players", now, pause)]


async def games_of(redis: Pipeline, player_id: str) -> list[GameRecord]:
    return [unpack(player_id, report) async for report in _scan(redis, "scan_games", player_id)]


async def boards_of(redis: Pipeline, player_id: str) -> list[str]:
    return [board_id.decode() async for board_id in _scan(redis, "scan_boards", player_id)]


async def expire_game(redis: Pipeline, game: GameRecord, channel: bytes) -> None:
    """It stays if it is on an all-time board, or has moved on since it was read."""
    await redis.run("expire_game", game.player_id, game.id[ID_LENGTH:], game.turn, channel)


async def expire_entry(redis: Pipeline, player_id: str, board_id: str) -> None:
    await redis.run("expire_entry", player_id, board_id)


async def mark_if_idle(redis: Pipeline, player_id: str, cutoff: int) -> bool:
    return bool(await redis.run("mark_if_idle", player_id, cutoff))


async def _scan(redis: Pipeline, script: str, player_id: str) -> AsyncIterator[bytes]:
    cursor = b"0"
    while True:
        cursor, found = await redis.run(script, player_id, cursor)
        for item in found:
            yield item
        if cursor == b"0":
            return
