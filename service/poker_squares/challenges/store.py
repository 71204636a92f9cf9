"""Stores the operator's challenges and friend challenges in Redis. Dailies are derived, and never stored."""

from collections.abc import AsyncIterator, Sequence
from functools import partial
from hashlib import sha1
from itertools import count
from typing import Literal, TypeAlias

import msgspec

from poker_squares.core import keys
from poker_squares.core.ids import ChallengeId, Credentials
from poker_squares.core.job_queue import Job, Queue, QueueId
from poker_squares.core.limits import Allowance
from poker_squares.core.settling import Intent, intending, put_member, write_until_stable
from poker_squares.core.store import Store
from poker_squares.games.store import Idempotency, idempotency_digests, run_within_allowance
from poker_squares.redis.pipeline import Command
from poker_squares.rules.modes import MODES, Mode, mode_of_challenge

Order: TypeAlias = Literal["opens_at", "closed_at"]

CHALLENGES = QueueId("challenges", uses_play_time=True)
FRIENDS_GROUP = "hosted"  # The index group of friend challenges.
NEVER = 2**50

_PAGE = 100
# A friend challenge stores these fields under a separate key, so that erasing its host can delete them.
_HOST_FIELDS = ("host_id", "name")


def _revision(stored: bytes) -> str:
    """Returns a digest of a challenge's `stored` bytes, so that a save can detect a concurrent edit.

    The bytes include the host's fields, so that erasing the host also counts as a change.
    """
    return sha1(stored, usedforsecurity=False).hexdigest()


class ChallengeRecord(msgspec.Struct, frozen=True, kw_only=True):
    id: ChallengeId
    name: str = "Friendly challenge"
    table: str
    opens_at: int
    closes_at: int
    final_at: int
    reveals_at: int
    verified_only: bool = False
    seed: str
    description: str = ""
    listed: bool = True
    host_id: str | None = None
    seconds_per_card: int | None = None  # Set only for a live challenge.
    join_code: str | None = None
    rematch_id: str | None = None
    is_revealed: bool = False  # Stored before the seed is first shown, and never undone.
    is_deleted: bool = False  # The record stays, to keep its id taken.
    # If an edit brought `final_at` forward, the latest time, by Redis's clock, at which it can have been
    # saved.
    cut_short_at: int = 0
    held_until: int = 0  # No attempt can start before then, by Redis's clock. See unplayed.py.
    revision: str = _revision(b"")  # The digest of the stored bytes that this was read from.

    def __repr__(self) -> str:
        return f"Challenge(id={self.id})"  # Never the seed.

    @property
    def mode(self) -> Mode:
        return mode_of_challenge(self.seconds_per_card)

    @property
    def closed_at(self) -> int:
        """Returns when the challenge's board stops taking results, or `NEVER` if that is not yet known.

        It is not known for a live game until the game has ended.
        """
        return self.final_at if self.mode.closes_by_clock or self.is_revealed or self.is_deleted else NEVER

    @property
    def index_group(self) -> str:
        return FRIENDS_GROUP if self.id.is_friend_challenge else _index_group(not self.listed, self.mode)


def index_groups(*, unlisted: bool, every_mode: bool) -> list[str]:
    """Returns the names of the groups of stored challenges that a listing should include.

    Challenges are indexed in separate groups, so that a listing can leave a whole group out. `unlisted` adds
    the unlisted challenges. `every_mode` adds the modes that are listed only on request, such as live games.
    Friend challenges are never included.
    """
    modes = [mode for mode in MODES.values() if every_mode or not mode.listed_on_request]
    return list(dict.fromkeys(_index_group(each, mode) for each in {False, unlisted} for mode in modes))


def _index_group(is_unlisted: bool, mode: Mode) -> str:
    return "-".join(["unlisted"] * is_unlisted + [mode.name] * mode.listed_on_request)


def index_key(order: Order, index_group: str) -> str:
    key = keys.SHARED["challenges_by_opening" if order == "opens_at" else "challenges_by_final"]
    return f"{key}:{index_group}" if index_group else key


class IndexChallenge(Intent, tag="list_challenge"):
    """An intent (a stored task) to update the sorted indexes of challenges after one has been saved.

    It also makes the challenge's background job run now, because the challenge's times may have moved.
    """

    challenge_id: str

    async def settle(self, store: Store, job: Job) -> None:
        await self.update_indexes(store, job)
        await Queue(store, CHALLENGES).schedule(self.challenge_id)

    async def update_indexes(self, store: Store, job: Job) -> None:
        challenge_id = ChallengeId(self.challenge_id)
        orders: tuple[Order, ...] = (
            ("closed_at",) if challenge_id.is_friend_challenge else ("opens_at", "closed_at")
        )

        def write(found: ChallengeRecord | None, deadline: int) -> list[Command]:
            return [
                put_member(store, index_key(order, index_group), self.challenge_id, score, deadline)
                for index_group in (
                    [FRIENDS_GROUP]
                    if challenge_id.is_friend_challenge
                    else index_groups(unlisted=True, every_mode=True)
                )
                for order in orders
                for score in [getattr(found, order) if found and found.index_group == index_group else None]
            ]

        # A cancelled friend challenge stays in its index, which is how retention finds it.
        read_it = partial(
            load_record if challenge_id.is_friend_challenge else load_challenge, store, challenge_id
        )
        await write_until_stable(store, job, await read_it(), write, read_it)


async def load_challenge(store: Store, challenge_id: ChallengeId) -> ChallengeRecord | None:
    return next(iter(await load_challenges(store, [challenge_id])), None)


async def load_challenges(store: Store, ids: Sequence[ChallengeId]) -> list[ChallengeRecord]:
    """Returns the stored challenges with these `ids`, skipping any that do not exist or have been deleted."""
    return [challenge for challenge in await _load_records(store, ids) if not challenge.is_deleted]


async def load_record(store: Store, challenge_id: ChallengeId) -> ChallengeRecord | None:
    """Returns a stored challenge even if it has been deleted."""
    return next(iter(await _load_records(store, [challenge_id])), None)


async def save_challenge(store: Store, challenge: ChallengeRecord, deadline: int) -> bool:
    """Saves `challenge` and updates the indexes. Returns whether it was saved.

    It is not saved if someone else has changed it since it was read or, for a new one, if its id is taken.
    """
    listing = IndexChallenge(str(challenge.id))
    async with intending(store, listing) as job:
        is_saved = await save_record(store, challenge, min(deadline, await job.deadline()))
        await listing.settle(store, job)
    return is_saved


async def mark_revealed(store: Store, challenge: ChallengeRecord) -> bool:
    """Saves `challenge` as revealed. Returns False, and saves nothing, if it changed after it was read."""
    return await save_record(
        store, msgspec.structs.replace(challenge, is_revealed=True), store.clock.deadline()
    )


async def record_host(
    store: Store,
    who: Credentials,
    challenge_id: ChallengeId,
    now: int,
    limit: int | None,
    guests_allowance: Allowance | None,
    key: Idempotency | None,
) -> ChallengeId:
    """Records in the player's own keys that they host a new friend challenge, and returns its id.

    The challenge counts against `limit`, the player's hourly limit. For a guest it also counts against
    `guests_allowance`, the limit that all guests at their IP address share. A repeat with the same
    idempotency `key` returns the first request's id.
    """
    run_script = partial(
        store.run,
        "host",
        who,
        challenge=str(challenge_id),
        now=now,
        limit=limit,
        request=idempotency_digests(key),
    )
    recorded_id = await run_within_allowance(store, guests_allowance, run_script)
    return ChallengeId(recorded_id.decode())


async def count_closed(store: Store, groups: Sequence[str], now: int) -> int:
    return sum(
        await store.redis.call_all([("ZCOUNT", index_key("closed_at", each), "-inf", now) for each in groups])
    )


async def load_latest_first(
    store: Store, groups: Sequence[str], order: Order
) -> AsyncIterator[ChallengeRecord]:
    """Yields the challenges of several indexes as one list, sorted by the time field `order`, latest first.

    Each of `groups` names the index of one kind of challenge, such as the unlisted ones.
    """
    sources = [_read_index(store, index_key(order, index_group)) for index_group in groups]
    heads = {source: head for source in sources if (head := await anext(source, None))}
    while heads:
        source = max(heads, key=lambda each: getattr(heads[each], order))
        yield heads.pop(source)
        if head := await anext(source, None):
            heads[source] = head


async def _read_index(store: Store, index: str) -> AsyncIterator[ChallengeRecord]:
    for offset in count(0, _PAGE):
        ids = await store.redis.call("ZRANGE", index, offset, offset + _PAGE - 1, "REV")
        for challenge in await load_challenges(store, [ChallengeId(each.decode()) for each in ids]):
            yield challenge
        if len(ids) < _PAGE:
            return


async def _load_records(store: Store, ids: Sequence[ChallengeId]) -> list[ChallengeRecord]:
    replies = await store.redis.call_all(
        [store.command("read_challenge", _keys_of(each), id=str(each)) for each in ids]
    )
    return [_decode(*parts) for parts in replies if parts[0]]


def _keys_of(challenge_id: ChallengeId) -> list[str]:
    if not challenge_id.is_friend_challenge:
        return [keys.SHARED["challenges"]]
    own = keys.of_challenge(challenge_id.text)
    return [own["record"], own["host"]]


def _decode(record: bytes, host: bytes = b"") -> ChallengeRecord:
    fields = msgspec.json.decode(record) | msgspec.json.decode(host or b"{}")
    read_as = {"id": ChallengeId(fields["id"]), "revision": _revision(record + host)}
    return msgspec.convert(fields | read_as, ChallengeRecord)


async def save_record(store: Store, challenge: ChallengeRecord, deadline: int) -> bool:
    """Saves `challenge` as `save_challenge` does, for a change that moves it in no index."""
    record = msgspec.structs.asdict(challenge) | {"id": str(challenge.id)}
    named = {"id": str(challenge.id), "revision": record.pop("revision")}
    host = {field: record.pop(field) for field in _HOST_FIELDS} if challenge.host_id else None
    parts = [msgspec.json.encode(part).decode() for part in (record, host) if part]
    return bool(
        await store.run("save_challenge", _keys_of(challenge.id), deadline=deadline, parts=parts, **named)
    )
