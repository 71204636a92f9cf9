"""Skill as the manual defines it, worked out from whole reviews and with none of the service's figures."""

import math
from dataclasses import dataclass
from functools import cache
from statistics import fmean

import pytest

from poker_squares.computer.review import review
from poker_squares.rules.deal import deal
from poker_squares.rules.game import Game
from poker_squares.rules.tables import TABLES
from tests.support.client import ok
from tests.support.scores import hidden_seed
from tests.support.waiting import wait_until

# The service keeps each loss to a hundredth of a point.
TOLERANCE = 0.06


@dataclass
class Played:
    """`turns` is how many of its placements should count."""

    id: str
    table: str
    seed: str
    squares: tuple
    turns: int

    @property
    def review(self):
        return _review(self.table, self.seed, self.squares)


@cache
def _review(table, seed, squares):
    return review(Game.replay(TABLES[table], deal(seed), squares))


def play(redis, player, chance, game=None, until=25):
    """Plays a new game, by default a ranked one, on random squares."""
    game, squares = game or player.start(), tuple(chance.sample(range(25), 25))
    player.play(game, squares, until)
    return Played(game["id"], game["table"], hidden_seed(redis, game)[0], squares, until)


def value_of(games):
    if sum(game.turns == 25 for game in games) < 3:
        return None
    means = [
        fmean(game.review.placements[turn].loss for game in games if turn < game.turns) for turn in range(25)
    ]
    return games[0].review.expected_score - sum(means)


def skill_of(played, table="american"):
    latest = [game for game in reversed(played) if game.table == table and game.turns]
    value, before = value_of(latest[:20]), value_of(latest[20:40])
    if value is None:
        return None
    change = None if before is None else pytest.approx(value - before, abs=2 * TOLERANCE)
    return {"value": pytest.approx(value, abs=TOLERANCE), "games": len(latest[:20]), "change": change}


def rated(redis, clock, player):
    """The player's skill on each table, once the service has nothing left to work out."""
    unrated = f"ps:{{{player.id}}}:unrated"

    def is_done():
        is_due = redis.client.zcount(unrated, 0, clock() * 1000)
        return not is_due and redis.client.zscore("ps:{work}:skill", player.id) is None

    wait_until(is_done, "the player to be rated")
    return ok(player.using(None).get(f"/v1/players/{player.id}"))["skill"]


def check(redis, clock, player, played):
    """Compares the player's skill, progress and entry on both shipped tables with the model's."""
    skills = rated(redis, clock, player)
    for table in TABLES:
        skill = skills[table]
        assert (skill and {name: skill[name] for name in ("value", "games", "change")}) == skill_of(
            played, table
        )
        finished = [game for game in played if game.table == table and game.turns == 25][-100:]
        progress = ok(player.get("/v1/me/progress", params={"table": table}))
        assert [each["at"] for each in progress["games"]] == sorted(each["at"] for each in progress["games"])
        assert {
            each["game_id"]: (each["score"], each["mistakes"], each["luck"]) for each in progress["games"]
        } == {
            game.id: pytest.approx((game.review.score, game.review.mistakes, game.review.luck), abs=1e-4)
            for game in finished
        }
        window = [game for game in played if game.table == table and game.turns][-20:]
        on_board = [game for game in window if game.turns == 25]
        assert progress["finished"] == len(on_board)
        entries = player.board(f"skill:{table}", players=player.id)["entries"]
        assert [(each["score"], each["game_id"]) for each in entries] == (
            [(math.floor(skill["value"] + 0.5), on_board[-1].id)] if len(on_board) >= 10 else []
        )
    return skills
