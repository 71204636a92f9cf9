"""The background job that opens and closes each challenge on time."""

from poker_squares.challenges import dailies, operations
from poker_squares.challenges.hooks import ChallengeHooks
from poker_squares.challenges.mode import attempt_handler_of
from poker_squares.challenges.store import CHALLENGES, ChallengeRecord, load_record
from poker_squares.core import event_log
from poker_squares.core.event_log import StatusChange
from poker_squares.core.ids import ChallengeId
from poker_squares.core.job_queue import Job, Postponed, Queue
from poker_squares.core.node import Node


async def run_challenge_job(node: Node, job: Job) -> int | Postponed | None:
    """Runs a challenge's background job, which opens it, does its timed work and closes it.

    The opening and the closing each go in the operator's event feed. `job.subject` is the challenge's id. One
    job has an empty subject, and instead queues a job for each day's dailies. Returns when the job should run
    again, or None if it is done.
    """
    if not job.subject:
        return await _schedule_dailies(node)
    now = node.now()  # Read the clock first, so that the challenge includes every edit accepted before `now`.
    challenge_id = ChallengeId.parse(job.subject)
    if not (challenge := await operations.read_challenge_if_any(node, challenge_id)):
        if (deleted := await load_record(node.store, challenge_id)) and deleted.is_deleted:
            await attempt_handler_of(node, deleted.mode).after_delete(node, deleted)
        return None
    if now < challenge.opens_at:
        return challenge.opens_at
    await _announce(node, job, challenge, is_closed=False)
    if not challenge.is_revealed:
        due_again = await attempt_handler_of(node, challenge.mode).advance(node, challenge, now)
        if due_again is not None:
            return due_again
    await _announce(node, job, challenge, is_closed=True)
    for hooks in node.extensions.all(ChallengeHooks):
        await hooks.challenge_closed(node, challenge.id)
    return None


async def _schedule_dailies(node: Node) -> int:
    """Queues a background job for each daily challenge that has opened and can still get results.

    Returns the time at which today ends, which is when this must run again.
    """
    today = node.today()
    for daily in dailies.latest_first(node, today):
        if daily.final_at <= node.now():
            break
        await Queue(node.store, CHALLENGES).schedule(str(daily.id), unless_waiting=True)
    # Reading the event feed drops its old events, so they go even if nobody else adds or reads any.
    await event_log.read(node.store, None, 1, node.now())
    return node.calendar.day(today).ends_at


async def _announce(node: Node, job: Job, challenge: ChallengeRecord, *, is_closed: bool) -> None:
    """Adds the challenge's opening or closing to the operator's event feed, unless it is unlisted."""
    if challenge.listed:
        await event_log.add(node.store, job, StatusChange(node.now(), str(challenge.id), is_closed))
