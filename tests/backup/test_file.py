"""The file: who can read it, when it appears, and what is said of a bad one."""

import io
import os
import pty
import signal
import subprocess
from pathlib import Path

import pytest

from poker_squares.backup import archive, files
from poker_squares.backup.archive import Batch, Hash, Header, Reader, Writer
from poker_squares.backup.errors import BackupError, UnusableFile
from poker_squares.core.installation import FORMAT
from tests.backup.running import fails, restore
from tests.support.client import ok
from tests.support.service import COMMAND, environment
from tests.support.waiting import DEADLINE, wait_until

BATCHES = [Batch([Hash(f"ps:{n}", None, {b"field": b"\xff"})], 1, n) for n in range(2)]


def written(store_format=FORMAT):
    writer = Writer(file := io.BytesIO(), Header(store_format, b"{}", 0, 2))
    for batch in BATCHES:
        writer.add(batch)
    writer.finish()
    return file.getvalue()


def read(data):
    return list(Reader(io.BytesIO(data)).batches())


def test_any_cut_any_changed_byte_and_any_addition_is_found():
    whole = written()
    assert read(whole) == BATCHES
    spoilt = [whole[:size] for size in range(len(whole))] + [whole + b"\n", whole + whole]
    spoilt += [whole[:at] + bytes([whole[at] ^ 0x11]) + whole[at + 1 :] for at in range(len(whole))]
    for data in spoilt:
        with pytest.raises(UnusableFile):
            read(data)


def test_a_missing_batch_is_found():
    whole = written()
    ends = [whole.index(b"\n") + 1]
    while ends[-1] < len(whole):
        ends.append(ends[-1] + 4 + int.from_bytes(whole[ends[-1] : ends[-1] + 4]))
    _, header, first_batch, *_ = ends
    with pytest.raises(UnusableFile, match="is damaged"):
        read(whole[:header] + whole[first_batch:])


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "is empty"),
        (b"REDIS0010\xfa", "Redis snapshot"),
        (b"VALKEY080\xfa", "Redis snapshot"),
        (b"name,score\n", "not a file that"),
        (written().replace(b"\n", b"\r\n"), "through a terminal"),
        (written(FORMAT + 1), f"store format {FORMAT + 1}.*Upgrade"),
        (b"%b%d\nanything" % (archive.SIGNATURE, archive.FILE_FORMAT + 1), "file format 2.*Upgrade"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_backup_of_ours_is_told_apart(data, said):
    with pytest.raises(UnusableFile, match=said):
        read(data)


@pytest.mark.redis
def test_the_first_file_format_stays_readable(target, start_node):
    """The file was written from Redis 8 by the first version to have backups. Never make it again."""
    restore(target.url, (Path(__file__).parent / "file-format-1.backup").read_bytes())
    api = start_node(redis_url=target.url).api
    [entry] = api.board("american")["entries"]
    assert entry["player"]["name"] == "Zoë"
    assert ok(api.get(f"/v1/games/{entry['game_id']}"))["score"] == entry["score"]


def test_it_is_private_and_replaces_the_last_one_only_when_it_is_complete(tmp_path):
    (path := tmp_path / "nightly").write_bytes(last := written())
    with pytest.raises(KeyboardInterrupt), files.writing(str(path)) as file:
        file.write(b"half")
        assert [each.stat().st_mode & 0o777 for each in tmp_path.glob(".*")] == [0o600]
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], last)

    with files.writing(str(path)) as file:
        file.write(b"whole")
    assert (list(tmp_path.iterdir()), path.read_bytes(), path.stat().st_mode & 0o777) == (
        [path],
        b"whole",
        0o600,
    )


def test_it_replaces_nothing_but_a_backup(tmp_path):
    (tmp_path / "notes").write_text("mine")
    for path in (tmp_path / "notes", tmp_path):
        with pytest.raises(BackupError, match="is not a backup"), files.writing(str(path)):
            pass


@pytest.mark.slow
def test_a_wrong_store_or_folder_is_one_line_and_no_file(start_redis, tmp_path):
    server, file = start_redis(), tmp_path / "file"
    assert "Nothing has been served" in fails("backup", file, redis_url=server.url)
    assert "No such file" in fails("backup", tmp_path / "missing" / "file", redis_url=server.url)
    assert "has no data" in fails("backup", file, data_dir=tmp_path / "missing")
    assert "has no data" in fails("backup", file, data_dir=tmp_path)
    assert "No such file" in fails("restore", file, data_dir=tmp_path / "new")
    server.kill()
    line = fails("backup", file, redis_url=server.url.replace("//", "//:hunter2@"))
    assert "cannot be used" in line and "hunter2" not in line
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_a_backup_that_is_told_to_stop_leaves_no_file(node, redis_server, tmp_path):
    redis_server.freeze()
    words = [*COMMAND, "backup", tmp_path / "file"]
    with subprocess.Popen(words, env=environment(redis_url=redis_server.url)) as child:
        wait_until(lambda: list(tmp_path.iterdir()), "the unfinished file")
        child.terminate()
    redis_server.thaw()
    assert (child.returncode, list(tmp_path.iterdir())) == (128 + signal.SIGTERM, [])


@pytest.mark.slow
def test_a_terminal_shows_progress_and_is_no_pipe(node, redis_server, tmp_path):
    node.api.guest().start()

    def shown_by(*words):
        ours, theirs = pty.openpty()
        env = environment(redis_url=redis_server.url) | {"TERM": "xterm"}
        subprocess.run(
            [*COMMAND, *words], env=env, stdin=theirs, stdout=theirs, stderr=theirs, timeout=DEADLINE
        )
        os.write(theirs, b"the end")
        shown = b""
        while not shown.endswith(b"the end"):
            shown += os.read(ours, 4096)
        os.close(ours), os.close(theirs)
        return shown.decode()

    shown = shown_by("backup", tmp_path / "file")
    assert "Saving players" in shown and "Backed up 1 player and 1 game." in shown
    for words in (("backup", "-"), ("restore", "-")):
        assert "this is a terminal" in shown_by(*words)
