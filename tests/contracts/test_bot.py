import asyncio
import re
import runpy
import sys

import pytest

from tests.contracts.documents import ROOT
from tests.contracts.tools import run
from tests.support.client import ok

BOT = ROOT / "examples" / "bot.py"


@pytest.fixture
def bot(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return runpy.run_path(str(BOT))


def test_the_bot_plays_a_game_onto_the_board(start_node):
    node = start_node(root_path="/poker")
    *grid, result = run(sys.executable, BOT, node.url + "/poker/").splitlines()
    game_id, score = re.fullmatch(r"Game (\w+) scored (\d+)", result).groups()
    [entry] = node.api.board("american")["entries"]
    assert (entry["game_id"], entry["score"], entry["player"]["name"]) == (game_id, int(score), "Example bot")
    assert [row.split() for row in grid] == ok(node.api.get(f"/v1/games/{game_id}"))["grid"]


def test_the_bot_finishes_its_game_across_a_restart(bot, node):
    player, turns = node.api.guest(), []

    def choose(game):
        turns.append(game["turn"])
        if turns == list(range(11)):
            node.stop()
            node.start()
        return bot["choose"](game)

    game = asyncio.run(bot["play"](node.url, player.token, player.start()["id"], choose))
    assert turns == [*range(11), *range(10, 25)]
    assert game == player.read(game)
    assert game["status"] == "finished"


def test_the_bot_stops_and_says_why_when_it_is_refused(bot, node):
    player = node.api.guest()
    game = player.start()
    node.api.ban(player)
    with pytest.raises(SystemExit, match="banned"):
        asyncio.run(bot["play"](node.url, player.token, game["id"]))
