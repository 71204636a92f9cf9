"""The background job that makes every total on a series' board agree with the series as it now is."""

import asyncio
from collections.abc import AsyncIterator, Iterable

from poker_squares.boards.kinds import public_board_id
from poker_squares.boards.projections import BoardProjection
from poker_squares.core import keys, projections
from poker_squares.core.for_each import ID_PLACEHOLDER, ForEach
from poker_squares.core.job_queue import Job
from poker_squares.core.node import Node
from poker_squares.core.projections import SettleProjections
from poker_squares.core.scanning import members_of, pages_in_order
from poker_squares.core.store import Store
from poker_squares.series.operations import read_series_if_any
from poker_squares.series.store import Terms

_PLAYERS_A_PAGE = 100
# A player with more notes than this is added up without a look at the rest.
_NOTES_A_SCAN = 200


async def count_series(node: Node, job: Job) -> None:
    """Fills a new series' board, corrects an edited one's, or empties a deleted one's.

    `job.subject` is the board's id.
    """
    board, store = job.subject, node.store
    terms = await _load_terms(node, board)
    counted: set[str] = set()
    async for page in _players_concerned(store, terms):
        if not (players := set(page) - counted):
            continue
        # An edit queues this job again, late enough for a write with this deadline to have come first.
        deadline = store.clock.deadline()
        if await _load_terms(node, board) != terms:
            return
        await asyncio.gather(*(_add_up(store, terms, each, deadline) for each in players))
        counted |= players


async def _load_terms(node: Node, board: str) -> Terms:
    """Returns the terms of the board's series. A deleted one has no challenges, so nobody has a total."""
    series = await read_series_if_any(node, public_board_id(board).partition(":")[2])
    if series and series.board == board:
        return series.terms
    return Terms(board=board, challenges=(), best_of=None)


async def _players_concerned(store: Store, terms: Terms) -> AsyncIterator[Iterable[str]]:
    """Yields pages of the players who have a total in the series or may be due one. One may come twice."""
    attempts = (keys.of_challenge(each)["by_start"] for each in terms["challenges"])
    for listed in (keys.of_board(terms["board"]), *attempts):
        async for players in members_of(store, listed):
            yield players
    # Those lists miss a banned player's total, and a result whose attempt retention has deleted. Only the
    # players' own keys have these.
    kept = {f"kept:{each}".encode() for each in terms["challenges"]}
    looks = (
        ("HEXISTS", keys.of_player(ID_PLACEHOLDER, "bests"), terms["board"]),
        ("HSCAN", keys.of_player(ID_PLACEHOLDER, "notes"), 0, "MATCH", "kept:*", "COUNT", _NOTES_A_SCAN),
    )
    async for page in pages_in_order(store, keys.SHARED["players"], _PLAYERS_A_PAGE):
        replies = await store.redis.call_all(ForEach(page, *looks))
        yield [
            player_id
            for player_id, has_total, (cursor, notes) in zip(
                page, replies, replies[len(page) :], strict=False
            )
            if has_total or cursor != b"0" or kept.intersection(notes[::2])
        ]


async def _add_up(store: Store, terms: Terms, player_id: str, deadline: int) -> None:
    command = store.command("add_up_series", player_id, series=[terms], deadline=deadline)
    await projections.change_and_settle(
        store, SettleProjections(player_id, [BoardProjection(terms["board"])]), command
    )
