"""A seeded run of finishes, renames, bans, unbans and deletes, against one plain sorted list a board."""

import random
from collections import defaultdict
from datetime import datetime

import pytest

from tests.support.boards import exported
from tests.support.client import ok, refused

# Few scores, so that ties are the rule. They sit on both edges of buckets, and leave some buckets empty.
SCORES = {"american": [0, 9, 10, 10, 10, 19, 20, 59, 200], "english": [0, 1, 9, 10, 10, 70]}


class Community:
    """Does each thing through the API, and notes what the boards should then hold."""

    def __init__(self, api, clock, finish, chance):
        self.api, self.clock, self.play_for, self.chance = api, clock, finish, chance
        self.players, self.gone = [], []
        self.shown, self.external_ids, self.banned = {}, {}, set()
        self.bests = defaultdict(dict)
        self.attempts = set()
        api.cup(closes_at=clock.after(days=365))

    def join(self):
        name = f"Player {len(self.shown)}"
        external_id = f"account-{len(self.shown)}" if self.chance.random() < 0.4 else ""
        player = self.api.verified(external_id, name) if external_id else self.api.guest(name)
        self.players.append(player)
        self.shown[player.id] = {"id": player.id, "name": name, "verified": bool(external_id)}
        self.external_ids[player.id] = external_id

    def finish(self):
        player, today = self.chance.choice(self.players), self.clock.now
        if player.id in self.banned:
            refused(player.post("/v1/games"), 403, "banned")
            return
        table = self.chance.choice(["american"] * 4 + ["english"])
        challenge = self.chance.choice([None, None, None, "cup", f"daily-{table}-{today:%F}"])
        if challenge and (player.id, challenge) not in self.attempts:
            self.attempts.add((player.id, challenge))
            game, boards = player.enter(challenge), [f"challenge:{challenge}"]
        else:
            game = player.start(table=table)
            boards = [table, f"{table}:{today:%F}", f"{table}:{today:%G-W%V}", f"{table}:{today:%Y-%m}"]
        score = self.chance.choice(SCORES[game["table"]])
        game = self.play_for(player, score, game)
        for board in boards:
            best = self.bests[board].get(player.id)
            if not best or score > best["score"]:
                self.bests[board][player.id] = game

    def rename(self):
        player, name = self.chance.choice(self.players), f"Renamed {self.chance.randrange(3)}"
        if player.id in self.banned or self.chance.random() < 0.5:
            ok(self.api.operator.patch(f"/v1/admin/players/{player.id}", {"name": name}))
        else:
            ok(player.patch("/v1/me", {"name": name}))
        self.shown[player.id]["name"] = name

    def ban(self):
        player = self.chance.choice(self.players)
        self.api.ban(player)
        self.banned.add(player.id)

    def unban(self):
        player = self.chance.choice([p for p in self.players if p.id in self.banned] or self.players)
        self.api.ban(player, False)
        self.banned.discard(player.id)

    def delete(self):
        player = self.players.pop(self.chance.randrange(len(self.players)))
        if player.id in self.banned or self.external_ids[player.id]:
            ok(self.api.operator.delete(f"/v1/admin/players/{player.id}"), 204)
        else:
            ok(player.delete("/v1/me"), 204)
        self.gone.append(player)
        for bests in self.bests.values():
            bests.pop(player.id, None)
        self.join()

    def entries(self, board):
        games = [game for player_id, game in self.bests[board].items() if player_id not in self.banned]
        games.sort(key=lambda g: (-g["score"], datetime.fromisoformat(g["finished_at"]), g["player_id"]))
        return [
            {
                "rank": 1 + sum(other["score"] > game["score"] for other in games),
                "player": self.shown[game["player_id"]],
                "score": game["score"],
                "game_id": game["id"],
                "achieved_at": game["finished_at"],
            }
            for game in games
        ]


def check_pages(community, board, entries):
    limit = community.chance.randint(1, 6)
    for offset in (0, community.chance.randint(0, len(entries) + 1), max(0, len(entries) - 1)):
        page = community.api.board(board, offset=offset, limit=limit)
        assert (page["id"], page["total"], page["offset"]) == (board, len(entries), offset)
        assert page["entries"] == entries[offset : offset + limit]


def check_one_player(community, board, entries):
    ids = [entry["player"]["id"] for entry in entries]
    anyone = community.chance.choice(community.players + community.gone).id
    for player_id in (anyone, *community.chance.sample(ids, min(1, len(ids)))):
        limit = community.chance.randint(1, 7)
        at = ids.index(player_id) if player_id in ids else 0
        first = max(0, min(at - limit // 2, len(ids) - limit))
        window = community.api.board(board, around=player_id, limit=limit)
        assert (window["total"], window["offset"]) == (len(ids), first)
        assert window["entries"] == entries[first : first + limit]

        response = community.api.get(f"/v1/leaderboards/{board}/players/{player_id}")
        if player_id in ids:
            assert ok(response) == entries[at] | {"total": len(ids)}
        else:
            refused(response, 404, "not_found")


def check_friends(community, board, entries):
    friends = [player.id for player in community.chance.choices(community.players + community.gone, k=10)]
    found = community.api.board(board, players=",".join(friends))
    assert found["entries"] == [entry for entry in entries if entry["player"]["id"] in friends]
    assert found["total"] == len(entries)


def check_distribution(community, board, entries):
    scores = [entry["score"] for entry in entries]
    buckets = [
        {"min": low, "max": low + 9, "count": sum(low <= score <= low + 9 for score in scores)}
        for low in range(0, max(scores, default=-1) + 1, 10)
    ]
    answer = ok(community.api.get(f"/v1/leaderboards/{board}/distribution"))
    assert answer == {"total": len(entries), "buckets": buckets}


def check_export(community, board, entries):
    assert exported(community.api, board) == [
        {
            "rank": str(entry["rank"]),
            "player_id": entry["player"]["id"],
            "name": entry["player"]["name"],
            "verified": str(entry["player"]["verified"]).lower(),
            "external_id": community.external_ids[entry["player"]["id"]],
            "score": str(entry["score"]),
            "game_id": entry["game_id"],
            "achieved_at": entry["achieved_at"],
        }
        for entry in entries
    ]


def check_every_view(community, board):
    for check in (check_pages, check_one_player, check_friends, check_distribution, check_export):
        check(community, board, community.entries(board))


# Redis keeps small and large collections in different structures, and the second run has only the large kind.
@pytest.mark.parametrize(("seed", "compact_up_to"), [(1, 128), (2, 0)])
@pytest.mark.exhaustive
def test_every_view_of_every_board_is_a_slice_of_one_sorted_list(
    node, redis_server, clock, finish, seed, compact_up_to
):
    for kind in ("zset", "hash"):
        redis_server.client.config_set(f"{kind}-max-listpack-entries", compact_up_to)
    clock.set("2030-06-29T12:00:00Z")  # A Saturday, two days before a new week and month.
    chance = random.Random(seed)
    community = Community(node.api, clock, finish, chance)
    for _ in range(12):
        community.join()

    community.finish()
    steps = ["finish"] * 60 + ["rename"] * 8 + ["ban"] * 8 + ["unban"] * 8 + ["delete"] * 5
    chance.shuffle(steps)
    for step in steps:
        clock.advance(milliseconds=chance.choice([0, 0, 0, 1, 1000, 5 * 3_600_000]))
        getattr(community, step)()
        check_every_view(community, chance.choice(["american", chance.choice(list(community.bests))]))

    for board in community.bests:
        check_every_view(community, board)
    ranks = [entry["rank"] for entry in community.entries("american")]
    assert len(ranks) > len(set(ranks)) > 1, "the run should end with ties, and more than one score"
    with node.api.socket("/v1/leaderboards/american/socket?limit=5") as socket:
        assert socket.expect("leaderboard")["leaderboard"]["entries"] == community.entries("american")[:5]
