"""Reads keys for a backup: each slot at one instant, and what is too large for that a page at a time."""

import pickle
import tempfile
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import IO, Any

from poker_squares.backup.archive import Batch, Hash, Key, SortedSet, String, Writer
from poker_squares.backup.connecting import SCRIPTS, patiently, script_command
from poker_squares.backup.errors import BackupError
from poker_squares.backup.keyspace import Slot
from poker_squares.core import keys
from poker_squares.core.scanning import fields_in, members_of
from poker_squares.core.store import Store
from poker_squares.redis.connection import Command, fields_of

# One call reads at most this many entries of a shared key, or games of a player's history.
_MOST_ENTRIES, _MOST_GAMES = 2000, 500
_TRIES_IN_PAGES = 3


async def copy_slots(store: Store, slots: Sequence[Slot], writer: Writer) -> None:
    """Adds `slots`, none of which is a player's, to the backup."""
    commands = [script_command("read_keys", slot.keys, most=_MOST_ENTRIES) for slot in slots]
    found = [each for reply in await patiently(lambda: store.redis.call_all(commands)) for each in reply]
    writer.add(Batch([_key(store, *each) for each in found if each[-1] is not None]))
    for name, kind, lifetime, value in found:
        if value is None:
            await patiently(partial(_copy_in_pages, store, name, kind, lifetime, writer))


async def read_players(store: Store, slots: Sequence[Slot]) -> AsyncIterator[Batch]:
    """Yields batches that have the players of `slots`, each as they were at one instant."""
    commands = [_read_player(slot, _MOST_GAMES) for slot in slots]
    replies = await patiently(lambda: store.redis.call_all(commands))
    whole = Batch([])
    for slot, (found, games, *left_over) in zip(slots, replies, strict=True):
        if left_over:
            async for batch in _read_large_player(store, slot):
                yield batch
        else:
            _add_player(store, whole, slot, found, games)
    yield whole


async def _copy_in_pages(store: Store, name: bytes, kind: bytes, lifetime: int, writer: Writer) -> None:
    _require_known(name, kind)
    async for page in (fields_in if kind == b"hash" else members_of)(store, name.decode()):
        entries = [part for field, value in page.items() for part in (field.encode(), value)]
        writer.add(Batch([_key(store, name, kind, lifetime, entries)]))


async def _read_large_player(store: Store, slot: Slot) -> AsyncIterator[Batch]:
    """Yields the batches of a player who has too many games for one call.

    Their old games are read in pages, which wait on disk until it is known that none has ended or been
    deleted meanwhile. If that keeps happening, one long call is better than a player who is not
    whole.
    """
    for latest in [*[_MOST_GAMES] * _TRIES_IN_PAGES, None]:
        with tempfile.TemporaryFile() as waiting:
            if count := await _read_to_disk(store, slot, latest, waiting):
                waiting.seek(0)
                for _ in range(count):
                    yield pickle.load(waiting)
                return


async def _read_to_disk(store: Store, slot: Slot, latest: int | None, file: IO[bytes]) -> int:
    """Writes the player's batches to `file`. Returns how many there are, or 0 if they do not agree."""
    found, games, *left_over = await patiently(lambda: store.redis.call(*_read_player(slot, latest)))
    rows, last_old, counts = left_over or ([], 0, None)
    batch = Batch(_game_keys(slot.tag, rows))
    _add_player(store, batch, slot, found, games)
    pickle.dump(batch, file)
    already_read, after, written = {row[0] for row in rows}, 0, 1
    while after < last_old:
        page = {"after": after, "last_old": last_old, "limit": _MOST_GAMES}
        command = script_command("read_old_games", _named_keys("read_old_games", slot.tag), **page)
        rows, counts_now = await patiently(partial(store.redis.call, *command))
        if counts_now != counts:
            return 0
        pickle.dump(Batch(_game_keys(slot.tag, [row for row in rows if row[0] not in already_read])), file)
        after, written = int(rows[-1][2]), written + 1
    return written


def _read_player(slot: Slot, latest: int | None) -> Command:
    """Returns the command that reads a player, with any key that they have gained since the scan."""
    named = _named_keys("read_whole_player", slot.tag)
    every = {*slot.keys, *(keys.of_player(slot.tag, part) for part in keys.PLAYER_PARTS)}
    return script_command("read_whole_player", [*named, *sorted(every)], first=len(named) + 1, latest=latest)


def _add_player(store: Store, batch: Batch, slot: Slot, found: list[Any], games: int) -> None:
    profile = keys.of_player(slot.tag, "profile")
    for each in found:
        batch.keys.append(key := _key(store, *each))
        if key.name == profile and b"erasing" not in key.value:
            batch.players += 1
            batch.games += games


def _game_keys(player_id: str, rows: list[Any]) -> list[Key]:
    """Turns the rows of lua/lib/game_rows.lua into parts of the three keys that they came from."""
    games, history, by_status = (
        keys.of_player(player_id, each) for each in ("games", "history", "by_status")
    )
    parts: list[Key] = [
        Hash(games, None, {key: game for key, game, _, _ in rows if game}),
        SortedSet(history, None, {key: float(score) for key, _, score, _ in rows if score}),
        SortedSet(by_status, None, {key: float(score) for key, _, _, score in rows if score}),
    ]
    return [part for part in parts if part.value]


def _key(store: Store, name: bytes, kind: bytes, lifetime: int, value: Any) -> Key:
    """Decodes one key as lua/lib/whole_key.lua returns it."""
    _require_known(name, kind)
    expires_at = store.clock.now() + lifetime if lifetime >= 0 else None
    if kind == b"string":
        return String(name.decode(), expires_at, value)
    if kind == b"hash":
        return Hash(name.decode(), expires_at, fields_of(value))
    return SortedSet(name.decode(), expires_at, dict(zip(value[::2], map(float, value[1::2]), strict=True)))


def _require_known(name: bytes, kind: bytes) -> None:
    if kind not in (b"string", b"hash", b"zset"):
        raise BackupError(
            f"The key {name.decode()} is a {kind.decode()}, which the service never stores and a backup "
            "cannot hold. Rename it to something that does not begin with ps:, or delete it."
        )


def _named_keys(script: str, player_id: str) -> list[str]:
    return [keys.of_player(player_id, part) for part in SCRIPTS[script].keys]
