"""Writing a player's download as JSON, a page of each list at a time."""

import asyncio
from collections.abc import AsyncIterator, Sequence

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import asdict

from poker_squares.boards.kinds import public_board_id
from poker_squares.boards.store import unpack_best
from poker_squares.challenges.answers import to_challenges
from poker_squares.challenges.attempt_store import load_attempts
from poker_squares.challenges.operations import read_challenge_if_any
from poker_squares.core.calendar import DAY
from poker_squares.core.callers import OPERATOR_VISIBILITY
from poker_squares.core.node import Node
from poker_squares.games.modes import handler_of
from poker_squares.games.record import GameRecord
from poker_squares.games.store import load_numbered_games
from poker_squares.games.view import GameView
from poker_squares.games.wire import to_game, to_placement
from poker_squares.http.wire import to_datetime
from poker_squares.player_data import wire
from poker_squares.player_data.store import challenges_of, games_of, results_of
from poker_squares.players.operations import Profile
from poker_squares.players.wire import to_player
from poker_squares.rules.deal import deal
from poker_squares.rules.game import Game
from poker_squares.skill.store import load_figures
from poker_squares.tables.operations import scoring_table

_encode = msgspec.json.encode


async def document_of(node: Node, profile: Profile, *, with_evidence: bool) -> AsyncIterator[bytes]:
    """Yields the pieces of a `wire.PlayerExport`."""
    node, record = node.in_background(), profile.record
    player = to_player(profile, OPERATOR_VISIBILITY)
    if not with_evidence:
        player.foresight = UNSET
    first_date = node.installation.first_date
    dailies = [first_date + number * DAY for number, bit in enumerate(record.dailies) if bit == "1"]
    head = {"exported_at": to_datetime(node.now()), "player": player, "dailies": dailies}
    lists: dict[str, AsyncIterator[Sequence[Struct]]] = {
        "games": _games(node, record.id),
        "attempts": _attempts(node, record.id, with_evidence),
        "entries": _entries(node, record.id),
        "challenges": _challenges(node, record.id),
        "figures": _figures(node, record.id),
    }
    yield _encode(head).removesuffix(b"}")
    for name, pages in lists.items():
        yield b',\n"%s":[' % name.encode()
        separator = b"\n"
        async for page in pages:
            if page:
                yield separator + b",\n".join(map(_encode, page))
                separator = b",\n"
        yield b"]"
    yield b"}\n"


async def _games(node: Node, player_id: str) -> AsyncIterator[Sequence[Struct]]:
    async for records in games_of(node.store, player_id):
        yield await asyncio.gather(*(_game(node, record) for record in records))


async def _game(node: Node, record: GameRecord) -> wire.ExportedGame:
    handler = handler_of(node, record.mode)
    # This bypasses the cache of deals, or old games would push out those that are being played.
    game = Game.replay(await scoring_table(node, record.table_id), deal(record.seed), record.squares)
    view = GameView(record, game, await handler.reveal(node, record, 0))
    placements = [to_placement(view, turn) for turn in range(game.turn)]
    missed = await handler.missed_turns(node, record)
    return wire.ExportedGame(**asdict(to_game(view)), placements=placements, missed=missed)


async def _attempts(node: Node, player_id: str, with_evidence: bool) -> AsyncIterator[Sequence[Struct]]:
    async for challenge_ids in challenges_of(node.store, player_id):
        attempts = await load_attempts(node.store, [(player_id, each) for each in challenge_ids])
        yield [
            wire.ExportedAttempt(
                str(each.game.challenge_id),
                str(each.game.id),
                each.is_void,
                *((each.network, each.mistakes, each.foresight) if with_evidence else ()),
            )
            for each in attempts
        ]


async def _entries(node: Node, player_id: str) -> AsyncIterator[Sequence[Struct]]:
    async for results in results_of(node.store, player_id):
        yield [
            wire.ExportedEntry(public_board_id(board), *unpack_best(player_id, best)[:3])
            for board, best in results.items()
        ]


async def _challenges(node: Node, player_id: str) -> AsyncIterator[Sequence[Struct]]:
    async for challenge_ids in challenges_of(node.store, player_id):
        found = await asyncio.gather(*(read_challenge_if_any(node, each) for each in challenge_ids))
        yield await to_challenges(node, [each for each in found if each], node.now(), player_id)


async def _figures(node: Node, player_id: str) -> AsyncIterator[Sequence[Struct]]:
    for table_id, table in (await load_figures(node.store, player_id)).by_table.items():
        records = await load_numbered_games(node.store, player_id, [game.serial for game in table.counted])
        yield [
            wire.ExportedFigures(table_id, str(record.id) if record else None, game.score, game.losses)
            for game in reversed(table.counted)
            # The losses of a game that can still be played on would be a hint.
            if not (record := records.get(game.serial)) or record.status != "active"
        ]
