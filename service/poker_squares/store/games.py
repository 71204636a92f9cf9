"""Games in Redis. Each change is one script, which checks the token and publishes what it did."""

from collections.abc import Sequence
from typing import NamedTuple

from poker_squares.store.challenges import Challenge
from poker_squares.store.ids import ID_LENGTH, Credentials, digest, new_id
from poker_squares.store.pipeline import Pipeline
from poker_squares.store.record import MODES, STATUSES, GameRecord, Mode, Status, unpack


class Result(NamedTuple):
    """What the last card settles. The scripts know no poker, so they are told."""

    points: int
    won: bool
    boards: Sequence[str]
    daily: int | None  # Days since the installation began, if this adds to a streak.


async def start(
    redis: Pipeline,
    who: Credentials,
    mode: Mode,
    table_id: str | None,
    seed: str,
    now: int,
    limit: int,
    idempotency: tuple[str, str] | None,
) -> GameRecord:
    """With no table, the player's own. `idempotency` is the caller's key and what they asked for."""
    request = map(digest, idempotency) if idempotency else ("", "")
    game = (new_id(), MODES.index(mode), table_id or "", seed)
    return unpack(who.player_id, await redis.run("start_game", *who, *game, now, limit, *request))


async def start_attempt(
    redis: Pipeline, who: Credentials, challenge: Challenge, now: int, limit: int, *, is_open: bool
) -> tuple[bool, GameRecord]:
    """Whether the attempt is new, and its game."""
    key = new_id()
    game = (key, MODES.index("challenge"), challenge.table, challenge.seed)
    terms = (challenge.id, int(is_open), int(challenge.verified_only))
    record = unpack(who.player_id, await redis.run("start_attempt", *who, *game, now, limit, *terms))
    return record.id.endswith(key), record


async def attempts(
    redis: Pipeline, player_id: str, challenge_ids: Sequence[str], token_digest: str = ""
) -> list[str | None]:
    """The id of the player's game in each challenge."""
    keys = await redis.run("read_attempts", player_id, token_digest, *challenge_ids)
    return [key and player_id + key.decode() for key in keys]


async def read(redis: Pipeline, game_id: str, reader: Credentials | None) -> GameRecord:
    owner, key = game_id[:ID_LENGTH], game_id[ID_LENGTH:]
    return unpack(owner, await redis.run("read_game", owner, key, *(reader or ("", ""))))


async def history(
    redis: Pipeline, who: Credentials, status: Status | None, offset: int, limit: int
) -> tuple[int, list[GameRecord]]:
    group = "" if status is None else STATUSES.index(status)
    total, reports = await redis.run("list_games", *who, group, offset, limit)
    return total, [unpack(who.player_id, report) for report in reports]


async def place(
    redis: Pipeline,
    who: Credentials,
    game_id: str,
    turn: int,
    square: int,
    now: int,
    channel: bytes,
    result: Result | None,
) -> tuple[bool, GameRecord]:
    """Whether the placement is new and not a repeat, and the game as it now is."""
    placement = (*who, game_id[ID_LENGTH:], turn, square, now, channel)
    if result is None:
        is_new, report = await redis.run("place", *placement)
    else:
        points, won, boards, daily = result
        settled = (points, int(won), "" if daily is None else daily, *boards)
        is_new, report = await redis.run("finish", *placement, *settled)
    return is_new == 1, unpack(who.player_id, report)


async def change_table(
    redis: Pipeline, who: Credentials, game_id: str, table_id: str, now: int, channel: bytes
) -> tuple[bool, GameRecord]:
    """Whether the change applies to this game, and the game."""
    applies, report = await redis.run("change_table", *who, game_id[ID_LENGTH:], table_id, now, channel)
    return applies == 1, unpack(who.player_id, report)


async def abandon(redis: Pipeline, who: Credentials, game_id: str, channel: bytes) -> GameRecord:
    return unpack(who.player_id, await redis.run("abandon", *who, game_id[ID_LENGTH:], channel))


async def read_for_hint(redis: Pipeline, who: Credentials, game_id: str, limit: int) -> GameRecord:
    """The player's own active practice game. It counts against the limit on advice."""
    return unpack(who.player_id, await redis.run("read_for_hint", *who, game_id[ID_LENGTH:], limit))


async def spend_advice(redis: Pipeline, who: Credentials, limit: int) -> None:
    await redis.run("spend_advice", *who, limit)
