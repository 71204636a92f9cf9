import asyncio

import click

from load import servers
from load.command import COUNT, in_loop
from load.filling import filler
from load.generator import in_batches
from load.report import at_most, print_figures, progress
from load.servers import Redis

GAME_BYTES = 400


@click.command()
@click.option("--players", type=COUNT, default=10_000)
@click.option("--games", type=COUNT, default=10, help="For each player.")
@in_loop
async def memory(players: int, games: int) -> None:
    """Redis memory for a finished game, a player and a board entry."""
    with servers.redis_server(durable=False) as store:
        async with filler(store) as fill:
            # Redis keeps some 25 KB of statistics for each command that it has ever run.
            await in_batches(fill.play, await fill.guests(1))
        empty = await data_size(store)
        async with filler(store) as fill:
            guests = await fill.guests(players)
        with_players = await data_size(store)
        async with filler(store) as fill:
            for number in range(games):
                progress.print(f"game {number + 1} of {games}")
                await in_batches(fill.play, guests)
        # No node runs here to rate the games, and `skill` measures what that keeps.
        store.client.delete(*(f"ps:{{{who.player_id}}}:unrated" for who in guests), "ps:{work}:skill")
        # The feed has a size of its own, which does not grow with the games.
        with_events, events = await data_size(store), store.client.zcard("ps:{events}:in-order")
        store.client.delete(*store.client.keys("ps:{events}:*"))
        with_everything = await data_size(store)
        # An entry is a member of its board and a field of its player's bests. All else counts as games.
        boards = list(store.client.scan_iter("ps:board:*", count=10_000))
        entries = sum(store.client.zcard(board) for board in boards)
        for key in (*boards, *(f"ps:{{{who.player_id}}}:bests" for who in guests)):
            store.client.delete(key)
        with_games = await data_size(store)
    game = round((with_games - with_players) / (players * games))
    print_figures(
        f"Redis memory, {players:,} players with {games} games each",
        [
            ("bytes for a finished game, with its history entries", game, at_most(game, GAME_BYTES)),
            ("bytes for a player", round((with_players - empty) / players), ""),
            ("bytes for a board entry", round((with_everything - with_games) / entries), ""),
            ("bytes for an event, of at most 100,000", round((with_events - with_everything) / events), ""),
            ("board entries for a player", round(entries / players), ""),
        ],
    )


async def data_size(store: Redis) -> int:
    """With the filler's buffers gone, and Lua's garbage too, which Redis 8 counts in `used_memory`."""
    while store.client.info("clients")["connected_clients"] > 1:
        await asyncio.sleep(0.01)
    store.client.script_flush("SYNC")
    return store.memory()
