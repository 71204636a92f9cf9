import asyncio
from time import perf_counter

import click
import msgspec

from load import servers
from load.clients.connection import LoadError
from load.clients.service import RestPlayer, SocketPlayer
from load.command import COUNT, POSITIVE, in_loop
from load.generator import Timetable, on_time, play_game, signed_up, together
from load.report import print_latencies, progress
from poker_squares.computer.endgame import SEARCHED_SQUARES
from poker_squares.rules.grid import SQUARES

_SEARCH_FROM = SQUARES - SEARCHED_SQUARES
# With two, one review is always waiting when another ends.
_REVIEWERS = 2


@click.command()
@click.option("--games", type=COUNT, default=100, help="Played by hints, and then reviewed.")
@click.option("--players", type=COUNT, default=64)
@click.option("--rate", type=COUNT, default=1000, help="Placements a second.")
@click.option("--seconds", type=POSITIVE, default=20.0)
@in_loop
async def advice(games: int, players: int, rate: int, seconds: float) -> None:
    """The latency of hints and reviews, and of other players' placements during reviews."""
    with servers.redis_server() as store, servers.service(store) as service:
        async with (
            signed_up(RestPlayer, service.url, _REVIEWERS) as learners,
            signed_up(SocketPlayer, service.url, players) as others,
        ):
            progress.print("hints and reviews")
            for learner in learners:  # The first hint loads the weights.
                await _follow_hints(learner)
            hints, reviews = [], []
            for _ in range(games):
                hints.append(await _follow_hints(learners[0]))
                reviews.append(await _review(learners[0]))
            progress.print("placements")
            await together(map(play_game, others))
            alone = await on_time(others, Timetable(players, rate, seconds))
            placing = asyncio.create_task(on_time(others, Timetable(players, rate, seconds)))

            async def keep_reviewing(learner: RestPlayer) -> None:
                while not placing.done():
                    await _review(learner)

            await together(map(keep_reviewing, learners))
            crowded = await placing
    print_latencies(
        "latency with the computer player",
        [
            ("hint", [took for game in hints for took in game[:_SEARCH_FROM]], (50, 2)),
            (
                "hint that searches the last turns",
                [t for game in hints for t in game[_SEARCH_FROM:]],
                (99, 50),
            ),
            ("review", reviews, (99, 200)),
            (f"placement at {rate:,} a second", alone, None),
            ("the same, with reviews back to back", crowded, (99, 20)),
        ],
    )


async def _follow_hints(player: RestPlayer) -> list[float]:
    """Plays a practice game on the best squares, and returns the seconds that each hint took."""
    game, times = await player.start(practice=True), []
    for turn in range(SQUARES):
        took, answer = await _timed(player, "hint")
        hint = msgspec.json.decode(answer)
        if (hint["card"], len(hint["squares"])) != (game.next_card, SQUARES - turn):
            raise LoadError(f"Game {game.id} has the wrong hint at turn {turn}: {hint}")
        game = await player.place(turn, hint["squares"][0]["row"], hint["squares"][0]["col"])
        times.append(took)
    return times


async def _review(player: RestPlayer) -> float:
    took, answer = await _timed(player, "review")
    review = msgspec.json.decode(answer)
    if review["score"] != review["computer_score"]:
        raise LoadError(f"Game {player.game_id} followed every hint, yet its review differs: {review}")
    return took


async def _timed(player: RestPlayer, route: str) -> tuple[float, bytes]:
    started = perf_counter()
    answer = await player.http.request("GET", f"/v1/games/{player.game_id}/{route}")
    return perf_counter() - started, answer
