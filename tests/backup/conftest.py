import pytest

from poker_squares.backup import saving
from tests.backup.running import back_up, restore


@pytest.fixture
def target(start_store):
    """An empty store, to restore into."""
    return start_store()


@pytest.fixture
def move(monkeypatch, redis_server, target, start_node):
    """Backs the test's store up, restores it into `target`, and gives a client of a node on that.

    `before` runs once the keys have been listed, and `after` once every player has been read.
    """

    def move(before=lambda: None, after=lambda: None):
        read_players = saving.read_players

        async def interrupted(*arguments):
            before()
            async for batch in read_players(*arguments):
                yield batch
            after()

        with monkeypatch.context() as patch:
            patch.setattr(saving, "read_players", interrupted)
            restore(target.url, back_up(redis_server.url))
        return start_node(redis_url=target.url)

    return move
