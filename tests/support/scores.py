"""Counted games that end on a score of the test's choosing."""

import math
import random
import re
from functools import cache

from tests.support import model

SEED = f"{1:032x}"
CARDS = model.cards_of(SEED)
# 247 American and 90 English points, from which any lower score is a few swaps away.
_STRONG = "QC QD 4S QH QS  KC 6D 9S 9H 6S  AC AD 4C 8H 8S  JC 2D 2S JH JS  TC 3D 3C TD 3H"
_hand_of = cache(model.hand_of)


@cache
def squares_scoring(score, table="american"):
    """The square for each of SEED's cards."""
    chance, grid, miss = random.Random(0), _STRONG.split(), math.inf
    for _ in range(50_000):
        tried, (a, b) = grid.copy(), chance.choices(range(25), k=2)
        tried[a], tried[b] = grid[b], grid[a]
        lines = [line for n in range(5) for line in (tried[n * 5 : n * 5 + 5], tried[n::5])]
        off = abs(score - sum(model.POINTS[table][_hand_of(frozenset(line))] for line in lines))
        if off == 0:
            return [tried.index(card) for card in CARDS]
        if off <= miss or chance.random() < math.exp((miss - off) / 2):
            grid, miss = tried, off
    raise ValueError(f"found no grid that scores {score} {table} points")


def hidden_seed(redis, game):
    """The game's seed, and the key and field that hold it, found by its commitment."""
    key = f"ps:{{{game['player_id']}}}:games"
    for field, record in redis.client.hgetall(key).items():
        for seed in re.findall(rb"(?=([0-9a-f]{32}))", record):
            if model.commitment(seed.decode()) == game["deal"]["commitment"]:
                return seed.decode(), key, field
    raise LookupError("no stored game has this commitment")


def rig(redis, game):
    """Gives a new game the known deal of SEED, which no client can do. The rest is played over the API."""
    seed, key, field = hidden_seed(redis, game)
    redis.client.hset(key, field, redis.client.hget(key, field).replace(seed.encode(), SEED.encode()))
    return game


def play_for(redis, player, score, game=None):
    """Finishes a game with no card down, by default a new ranked one, on that score."""
    game = rig(redis, game or player.start())
    game = player.play(game, squares_scoring(score, game["table"]))
    assert game["score"] == score
    return game
