import asyncio
import contextlib
import shutil
import statistics
import time
from collections.abc import AsyncIterator

import click
from playwright.async_api import Page, async_playwright

from load import servers
from load.clients.connection import LoadError
from load.command import COUNT, POSITIVE, in_loop
from load.report import at_most, print_table

TARGET_SECONDS = {"first visit": 4, "reload": 2.5}
# The browser's own clock, which starts with the navigation, at the frame that first has a card to place.
_NOTE_THE_GRID = """
window.gridDrawn = new Promise((resolve) => {
  const look = () =>
    document.querySelector(".next-card [data-suit]")
      ? resolve(performance.now()) : requestAnimationFrame(look);
  look();
});
"""
_TIMES = """async () => {
  const grid = await gridDrawn;
  const paint = await new Promise((resolve) =>
    new PerformanceObserver((list) => list.getEntriesByName("first-contentful-paint").forEach(resolve))
      .observe({ type: "paint", buffered: true }));
  return [paint.startTime / 1000, grid / 1000];
}"""


@click.command()
@click.option("--round-trip", type=POSITIVE, default=600.0, help="In milliseconds.")
@click.option("--language", default="en", help="The browser's. Any but English is one more request.")
@click.option("--rounds", type=COUNT, default=5)
@in_loop
async def loading(round_trip: float, language: str, rounds: int) -> None:
    """How long the web client takes to show a first sign of life, and then a game, on a slow link."""
    chromium = shutil.which("chromium")
    if chromium is None:
        raise LoadError("This measure needs `chromium` on PATH.")
    samples: dict[str, list[list[float]]] = {visit: [] for visit in TARGET_SECONDS}
    with servers.redis_server() as store, servers.service(store) as service:
        async with _slow_link(service.port, round_trip / 1000) as url, async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium)
            for _ in range(rounds):
                page = await browser.new_page(
                    viewport={"width": 360, "height": 640}, is_mobile=True, locale=language
                )
                await page.add_init_script(_NOTE_THE_GRID)
                await page.goto(url, wait_until="commit")
                samples["first visit"].append(await _times(page))
                await page.reload(wait_until="commit")
                samples["reload"].append(await _times(page))
                await page.close()
            await browser.close()

    rows = []
    for visit, times in samples.items():
        paints, grids = zip(*times, strict=True)
        figures = [statistics.median(paints), statistics.median(grids), max(grids)]
        rows.append([visit, *(f"{each:.2f}" for each in figures), at_most(max(grids), TARGET_SECONDS[visit])])
    title = f"seconds at {round_trip:g} ms a round trip"
    print_table([title, "first paint, p50", "grid, p50", "grid, max", "target"], rows)


async def _times(page: Page) -> list[float]:
    try:
        times: list[float] = await asyncio.wait_for(page.evaluate(_TIMES), 60)
    except TimeoutError:
        raise LoadError("The page showed no game within a minute.") from None
    return times


@contextlib.asynccontextmanager
async def _slow_link(port: int, round_trip: float) -> AsyncIterator[str]:
    """Delays bytes by half a round trip each way. A new connection first spends a whole one, as TCP does."""

    async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter, not_before: float) -> None:
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while True:
                due, data = await on_the_way.get()
                await asyncio.sleep(due - time.monotonic())
                if not data or sink.is_closing():
                    return sink.close()
                sink.write(data)

        delivering = asyncio.create_task(deliver())
        with contextlib.suppress(ConnectionError):
            while data := await source.read(1 << 16):
                on_the_way.put_nowait((max(time.monotonic(), not_before) + round_trip / 2, data))
        on_the_way.put_nowait((0, b""))
        await delivering

    async def connect(from_browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        connected_at = time.monotonic() + round_trip
        from_service, to_service = await asyncio.open_connection("127.0.0.1", port)
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(
                carry(from_browser, to_service, connected_at), carry(from_service, to_browser, connected_at)
            )

    with contextlib.closing(await asyncio.start_server(connect, "127.0.0.1", 0)) as link:
        yield f"http://127.0.0.1:{link.sockets[0].getsockname()[1]}/"
