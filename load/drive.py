"""The load tool for operators: a mix of clients against a staging copy, which it leaves as it found it."""

import asyncio
import signal
from collections.abc import Sequence
from time import perf_counter
from urllib.parse import urlsplit

import click
from rich.progress import Progress

from load.clients.connection import LoadError
from load.clients.http import Refused
from load.command import COUNT, POSITIVE, in_loop
from load.generator import in_batches
from load.report import milliseconds, print_table, progress
from load.traffic import FAILURES, Guest, SocketGuest, Traffic

_ANY_NUMBER = click.IntRange(min=0)
_DELETE_TRIES = 3


def _address(typed: str) -> str:
    parts = urlsplit(typed.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("Give the service's address with its scheme, such as http://127.0.0.1:8000.")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"


@click.command()
@click.argument("url", type=_address)
@click.option("--players", type=COUNT, default=200)
@click.option(
    "--rest", type=click.FloatRange(0, 1), default=0.25, help="The share of players with no socket."
)
@click.option("--watchers", type=_ANY_NUMBER, default=50)
@click.option("--readers", type=_ANY_NUMBER, default=20, help="Clients that read boards.")
@click.option("--think", type=POSITIVE, default=1.0, help="Seconds between a client's cards or pages.")
@click.option("--seconds", type=POSITIVE, default=120.0)
@in_loop
async def drive(
    url: str, players: int, rest: float, watchers: int, readers: int, think: float, seconds: float
) -> None:
    """Players, watchers and board readers against a staging copy with POKER_SQUARES_RATE_LIMITS=off."""
    # A signal only asks for the end. Cancelling a sign-up would leave a guest whose token nobody has.
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    # The two kinds alternate, since players join in this order.
    guests = [(Guest if int((n + 1) * rest) > int(n * rest) else SocketGuest)(url) for n in range(players)]
    traffic = Traffic(url, think)
    try:
        await _sign_up(guests, stop)
        if not stop.is_set():
            running = asyncio.create_task(traffic.run(guests, watchers, readers))
            took = await _follow(running, traffic, seconds, stop)
            _report(traffic, took)
            if not running.cancelled():
                running.result()
    finally:
        await _delete([guest for guest in guests if guest.id])
    if traffic.failures:
        raise LoadError(f"{traffic.failures.total():,} requests failed.")


async def _sign_up(guests: Sequence[Guest], stop: asyncio.Event) -> None:
    errors: list[Exception] = []

    async def sign_up(guest: Guest) -> None:
        try:
            if not errors and not stop.is_set():
                await guest.sign_up()
        except FAILURES as error:
            errors.append(error)
        finally:
            guest.disconnect()

    progress.print(f"Signing up {len(guests):,} guests.")
    await in_batches(sign_up, guests)
    if errors:
        raise LoadError(f"Could not sign up a guest at {guests[0].http.url}: {errors[0]}")


async def _follow(
    running: asyncio.Task[None], traffic: Traffic, seconds: float, stop: asyncio.Event
) -> float:
    """Shows progress until the time is up, and returns how long the traffic ran."""
    started = perf_counter()
    told = 0.0
    with Progress(console=progress, transient=True, disable=not progress.is_terminal) as bar:
        task = bar.add_task("", total=seconds)
        while (took := perf_counter() - started) < seconds and not stop.is_set() and not running.done():
            state = f"{traffic.answered:,} answered, {traffic.failures.total():,} failed"
            bar.update(task, completed=took, description=state)
            if bar.disable and took >= told:  # A log gets a line now and then.
                progress.print(f"{took:.0f} of {seconds:g} s: {state}")
                told += seconds / 10
            await asyncio.wait([running], timeout=min(0.25, seconds - took))
    running.cancel()
    await asyncio.wait([running])
    return took


def _report(traffic: Traffic, took: float) -> None:
    print_table(
        [f"in {took:.0f} s", "count", "a second", "p50 ms", "p99 ms", "max ms"],
        [
            [kind, len(samples), f"{len(samples) / took:,.1f}", *milliseconds(samples)]
            for kind, samples in traffic.latencies().items()
        ],
    )
    if traffic.failures:
        print_table(["failure", "count"], traffic.failures.most_common(10))


async def _delete(guests: Sequence[Guest]) -> None:
    async def delete(guest: Guest) -> bool:
        try:
            await guest.http.request("DELETE", "/v1/me")
        except FAILURES as error:
            # A 401 means that an earlier try went through, though its answer was lost.
            return isinstance(error, Refused) and error.status == 401
        finally:
            guest.disconnect()
        return True

    left = guests
    for attempt in range(_DELETE_TRIES):
        if left:
            await asyncio.sleep(attempt)
            progress.print(f"Deleting {len(left):,} guests.")
            left = [
                guest for guest, gone in zip(left, await in_batches(delete, left), strict=True) if not gone
            ]
    if left:
        print("\n".join(guest.id for guest in left))
        raise LoadError(
            f"The {len(left):,} guests above could not be deleted. Use DELETE /v1/admin/players/<id> on each."
        )
