"""Shows what the store holds: its format, players and time zone, and its background jobs."""

from collections.abc import Mapping
from dataclasses import replace

from poker_squares.api.app import create_node
from poker_squares.core import installation
from poker_squares.core.calendar import MINUTE_MS, Calendar
from poker_squares.core.health import count_players
from poker_squares.core.job_queue import Backlog
from poker_squares.core.timekeeper import zone_warning
from poker_squares.core.wording import counted
from poker_squares.core.worker import backlogs
from poker_squares.doctor.report import Report
from poker_squares.settings import Settings

_LATE_MINUTES = 10


async def check_contents(report: Report, settings: Settings, *, is_stopped: bool) -> None:
    """Reads the store at `settings.redis_url`. `is_stopped` says that no node can be running its jobs."""
    # Waiting for replicas takes a write, and so does the first use of a node's connection for requests, which
    # sets up an empty store. Its connection for background work only reads.
    node = create_node(replace(settings, wait_replicas=0, accept_data_loss=True)).in_background()
    async with node.store.redis as redis:
        record = await installation.read_record(redis.call)
        if not record:
            report.warning(
                "No node has served from this store yet. If one should have, check the URL and its database "
                "number."
            )
            return
        if record.migration:
            report.problem(
                f"The store is being migrated from format {record.migration.from_format}, and requests get a "
                "503 until that ends. Keep a node running: its log shows the progress."
            )
            return
        if record.needs_migration:
            report.warning(
                f"The store has format {record.format}, and this version's next start migrates it to "
                f"{installation.FORMAT}. Take a backup first, and stop every older node."
            )
            return
        players = counted(await count_players(redis), "player")
        report.fact("data", f"format {record.format}, in use since {record.first_date}, {players}")
        if setup := await installation.read(node.store):
            calendar = Calendar.of(setup.zones)
            report.fact("time zone", calendar.zone.key)
            if warning := zone_warning(settings.timezone, calendar):
                report.warning(warning)
            _check_jobs(report, await backlogs(node), is_stopped)


def report_failing_jobs(report: Report, failing: Mapping[str, int]) -> None:
    if listed := ", ".join(f"{count} in `{name}`" for name, count in failing.items() if count):
        report.problem(
            f"Background jobs are failing: {listed}. Mend the cause that the nodes' logs give. The jobs are "
            "then tried again by themselves."
        )


def _check_jobs(report: Report, queues: Mapping[str, Backlog], is_stopped: bool) -> None:
    due = sum(queue.jobs for queue in queues.values())
    failing = {name: queue.failing for name, queue in queues.items()}
    report.fact("jobs", f"{due:,} due or under way, {sum(failing.values()):,} failing")
    report_failing_jobs(report, failing)
    name = max(queues, key=lambda name: queues[name].age)
    if (minutes := queues[name].age // MINUTE_MS) >= _LATE_MINUTES and not is_stopped:
        report.warning(
            f"A job in `{name}` has waited for {minutes:,} minutes. Start a node if none is running, or else "
            "add one. A node must have its CPU between requests too."
        )
