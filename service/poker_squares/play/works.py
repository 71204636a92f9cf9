"""Every kind of background work."""

from poker_squares.play.background import Work
from poker_squares.play.node import Node
from poker_squares.play.retention import RETENTION
from poker_squares.play.tables import TRAINING
from poker_squares.settings import Settings
from poker_squares.store import settling, upgrade
from poker_squares.store.installation import FORMAT
from poker_squares.store.work import Job


async def _settle(node: Node, job: Job) -> None:
    await settling.take_over(node.store, job)


async def _upgrade(node: Node, _: Job) -> int | None:
    return await upgrade.run_pass(node.store)


SETTLING = Work(settling.QUEUE, _settle, at_once=32)
UPGRADE = Work("upgrade", _upgrade, recurs=lambda node: node.installation.format < FORMAT)


def works_of(settings: Settings) -> list[Work]:
    return [SETTLING, UPGRADE, TRAINING, *([RETENTION] if settings.retention_days else [])]
