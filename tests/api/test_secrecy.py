"""Everything that a client and the log see of a ranked game before its last card."""

import json
import re

from tests.support import model
from tests.support.client import ADMIN_TOKEN, move, ok


def strings(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return [text for item in value for text in strings(item)]
    return [value] if isinstance(value, str) else []


def cards_in(texts):
    """Cards that are a whole string or a word of one. Ids may hold a hyphen, so that is part of a word."""
    return {word for text in texts for word in re.findall(r"[\w-]+", text)} & set(model.DECK)


def probe(api, player, game, turn):
    """Every read of the game by every kind of caller, and refusals that might quote it."""
    path = f"/v1/games/{game['id']}"
    reads = [path, f"{path}/placements", f"{path}/hint", f"{path}/review", f"/v1/players/{player.id}"]
    return [
        *[caller.get(read) for caller in (player, api, api.operator) for read in reads],
        player.get("/v1/me/games"),
        player.post("/v1/games", headers={"Idempotency-Key": "the-game"}),
        player.place(game, (turn + 1) % 25, 24),
        player.place(game, 24, 0),
        player.post(f"{path}/placements", move(turn, 99)),
        api.operator.place(game, turn, turn),
        api.get("/v1/leaderboards/american"),
        api.using(player.token + "x").get("/v1/me"),
    ]


def test_nothing_gives_away_the_seed_a_later_card_or_a_token(start_service, redis_server):
    service = start_service(redis_url=redis_server.url, metrics_token="token-for-the-metrics")
    api = service.api
    player = api.guest("Ada")
    game = ok(player.post("/v1/games", headers={"Idempotency-Key": "the-game"}), 201)
    seen_by_turn = []

    with player.join(game) as socket, api.join(game) as watcher:
        assert socket.expect("snapshot") == watcher.next()
        answers = []
        for turn in range(25):
            answers += probe(api, player, game, turn)
            socket.place((turn + 1) % 25, 24)
            socket.expect("error")
            seen_by_turn.append(
                [
                    *strings([answer.json() for answer in answers]),
                    *strings([dict(answer.headers) for answer in answers]),
                    *strings([game, socket.received, watcher.received]),
                    api.using("token-for-the-metrics").get("/metrics").text,
                    service.log,
                ]
            )
            if turn % 2:
                answers = []
                socket.place(turn, turn)
            else:
                answers = [player.place(game, turn, turn)]
            assert socket.expect("placed") == watcher.next()

    seed = player.read(game)["deal"]["seed"]
    cards = model.cards_of(seed)
    for turn, seen in enumerate(seen_by_turn):
        assert cards_in(seen) == set(cards[: turn + 1])
        assert seed not in json.dumps(seen).lower()

    service.stop()
    for token in (player.token, ADMIN_TOKEN, "token-for-the-metrics"):
        assert token[-16:] not in service.log
