"""The one checker: what clients were told, against what the store holds in the end.

Each finding begins with its kind. Scores, stats and boards are worked out from the stored placements by the
tests' own model of the rules.
"""

import math
import time
from bisect import insort
from collections import Counter, defaultdict
from datetime import datetime
from itertools import pairwise

import pytest

from poker_squares.core.ids import GameId
from poker_squares.rules.modes import LIVE
from tests.faults.crowd import RECONNECT
from tests.faults.history import NO_ANSWER, UNKNOWN
from tests.faults.player import CUP
from tests.support import model
from tests.support.client import ok

REFUSAL_SECONDS = 3
RECOVERY_SECONDS = 30
SETTLING_SECONDS = 15
WON_AT = {"american": 200, "english": 70}


def recover(crowd):
    """Call it as the fault is lifted. Play must resume, and each open socket show what is stored."""
    lifted = time.monotonic()
    crowd.wait_for_rest()
    _wait_for_sockets(crowd, lifted)
    assert time.monotonic() - lifted < RECOVERY_SECONDS, "The service was slow to recover"


def check(crowd):
    if found := findings(crowd):
        pytest.fail("\n".join([f"{len(found)} findings, the first being:", *found[:20]]))


def findings(crowd):
    """Recovers, plays another round, ends every game, and lists what is wrong."""
    recover(crowd)
    crowd.gather()
    crowd.finish()
    _wait_for_sockets(crowd, time.monotonic())
    games = {game["id"]: game for player in crowd.players for game in _stored_games(player, crowd)}
    history = crowd.history
    return [
        *_lost(history, games),
        *_invented(crowd, games),
        *_stats(crowd, games),
        *_boards(crowd, games),
        *([] if any(_lost(history, games)) else _events(crowd, games)),
        *_answers(history),
        *_sockets(crowd),
    ]


def _insist(api, path):
    """A busy machine can cause a 503 of its own, which says nothing of what is stored."""
    end = time.monotonic() + RECOVERY_SECONDS
    while (answer := api.get(path)).status_code == 503 and time.monotonic() < end:
        time.sleep(0.1)
    return answer


def _wait_for_sockets(crowd, since):
    while stale := _stale_sockets(crowd):
        assert time.monotonic() - since < RECOVERY_SECONDS, f"These never caught up: {stale}"
        time.sleep(0.2)


def _stale_sockets(crowd):
    operator, stale = crowd.living_node.api.operator, []
    for socket in [socket for socket in crowd.history.sockets if socket.is_open]:
        if "/games/" in socket.path:
            shown, stored = socket.latest("game"), _insist(operator, f"/v1/games/{socket.subject}")
        else:
            path = f"/v1/leaderboards/{socket.subject}?limit=100"
            shown, stored = socket.latest("leaderboard"), _insist(operator.using(None), path)
        if shown != stored.json():
            stale.append(socket)
    return stale


def _stored_games(player, crowd):
    api = player.api.via(crowd.living_node)
    for game in ok(_insist(api, "/v1/me/games?limit=100"))["games"]:
        yield game | ok(_insist(api, f"/v1/games/{game['id']}/placements"))


def _square(placement):
    return placement["row"] * 5 + placement["col"]


def _grid(placements):
    return model.grid_of([p["card"] for p in placements], map(_square, placements))


def _score(game):
    return sum(line["points"] for line in model.lines_of(_grid(game["placements"]), game["table"]))


def _lost(history, games):
    """A placement carries its time, so one that was lost and then played again does not pass for it."""
    for told in history.told("placement"):
        placement, game_id = told["placement"], told["game"]["id"]
        if games.get(game_id, {}).get("placements", []).count(placement) != 1:
            yield f"lost placement: {placement} of {game_id}"
    for shown in history.told("grid") + [told["game"] for told in history.told("game")]:
        stored = games.get(shown["id"])
        if not stored or shown["grid"] != _grid(stored["placements"][: shown["turn"]]):
            yield f"lost game: {shown['id']} as it was at turn {shown['turn']}"
        elif shown["finished_at"] not in (None, stored["finished_at"]):
            yield f"lost finish: {shown['id']} at {shown['finished_at']}"
    for board in history.told("entries") + [told["leaderboard"] for told in history.told("leaderboard")]:
        for entry in board["entries"]:
            stored = games.get(entry["game_id"], {})
            if (entry["score"], entry["achieved_at"]) != (stored.get("score"), stored.get("finished_at")):
                yield f"lost entry: {entry} on {board['id']}"


def _invented(crowd, games):
    """The store holds each game and each turn once, and only what a client sent and was not refused."""
    accepted, possible = defaultdict(set), defaultdict(set)
    for request in crowd.history.requests:
        if request.is_placement and request.status in (200, *UNKNOWN):
            squares = accepted if request.status == 200 else possible
            squares[request.game_id, request.body["turn"]].add(_square(request.body))
    started = {game_id for player in crowd.players for game_id in player.game_ids}
    for game in games.values():
        placements = game["placements"]
        if game["id"] not in started:
            yield f"extra game: nobody was told of {game['id']}"
        elif [p["turn"] for p in placements] != list(range(25)) or game["status"] != "finished":
            yield f"unfinished: {game['id']} is {game['status']} with {len(placements)} cards"
        elif len(set(map(_square, placements))) != 25 or game["score"] != _score(game):
            yield f"wrong score: {game}"
        for placement in placements:
            turn = game["id"], placement["turn"]
            if accepted[turn] - {_square(placement)}:
                yield f"lost placement: squares {accepted[turn]} were accepted for {turn}"
            elif _square(placement) not in accepted[turn] | possible[turn]:
                yield f"extra placement: {placement} of {game['id']}"


def _stats(crowd, games):
    for player in crowd.players:
        for table, stats in ok(_insist(player.api.via(crowd.living_node), "/v1/me"))["stats"].items():
            mine = (player.api.id, "ranked", table)
            started = [g for g in games.values() if (g["player_id"], g["mode"], g["table"]) == mine]
            scores = [_score(game) for game in started if game["status"] == "finished"]
            derived = {
                "started": len(started),
                "finished": len(scores),
                "won": sum(score >= WON_AT[table] for score in scores),
                "best": max(scores, default=None),
                "average": pytest.approx(sum(scores) / len(scores), abs=0.051) if scores else None,
            }
            if stats != derived:
                yield f"wrong stats: {player.api.id} has {stats} on {table}, and the games give {derived}"


def live_findings(api, history, challenge, seats, removed=()):
    """For a live game that has ended. `seats` are its games, and `removed` has indexes into them."""
    games = {seat["id"]: api.read(seat) | ok(api.get(f"/v1/games/{seat['id']}/placements")) for seat in seats}
    yield from _lost(history, games)
    gone = [games.pop(seats[index]["id"])["id"] for index in removed]
    yield from _answers(history, removed_games=gone)
    cards = model.cards_of(ok(api.get(f"/v1/challenges/{challenge}"))["deal"]["seed"])
    called = [
        (r.began + r.seconds, r.answer["turn"])
        for r in history.requests
        if r.path.endswith("/round") and r.status == 200
    ]
    sent = [request for request in history.requests if request.is_placement]
    for game in games.values():
        squares = [_square(placement) for placement in game["placements"]]
        if [placement["card"] for placement in game["placements"]] != cards:
            yield f"unfinished: {game['id']} has {len(squares)} cards"
        for turn, square in enumerate(squares):
            later = min((at for at, called_turn in called if (called_turn or 0) > turn), default=math.inf)
            tries = [
                r for r in sent if (r.game_id, r.body["turn"], _square(r.body)) == (game["id"], turn, square)
            ]
            if square != min(set(range(25)) - set(squares[:turn])) and not any(
                r.began < later for r in tries
            ):
                yield f"late placement: turn {turn} of {game['id']}"
    board = {entry["game_id"]: entry["score"] for entry in api.board(f"challenge:{challenge}")["entries"]}
    if board != {game["id"]: _score(game) for game in games.values()}:
        yield f"wrong board: {board}"


def _boards_of(game):
    day, table = datetime.fromisoformat(game["created_at"]), game["table"]
    ranked = [table, f"{table}:{day:%Y-%m-%d}", f"{table}:{day:%G-W%V}", f"{table}:{day:%Y-%m}"]
    return ranked if game["mode"] == "ranked" else [f"challenge:{CUP}"]


def _events(crowd, games):
    """The reader who followed the feed throughout got each game that raised an entry, and once."""
    bests, due = {}, defaultdict(list)
    for game in sorted(
        (g for g in games.values() if g["status"] == "finished"),
        key=lambda g: datetime.fromisoformat(g["finished_at"]),
    ):
        places = [(game["player_id"], board) for board in _boards_of(game)]
        if raised := [place for place in places if _score(game) > bests.get(place, -1)]:
            bests |= dict.fromkeys(raised, _score(game))
            insort(due[game["player_id"]], game["id"])

    def heard():
        entries = [event for event in crowd.events if event["type"] == "entry"]
        return {id: sorted(e["game_id"] for e in entries if e["player"]["id"] == id) for id in due}

    end = time.monotonic() + SETTLING_SECONDS
    while heard() != due and time.monotonic() < end:
        time.sleep(0.05)
    if heard() != due:
        yield f"wrong events: the reader got {heard()}, and the games give {dict(due)}"
    if (
        max(
            Counter(
                event["challenge"]["id"] for event in crowd.events if event["type"] == "challenge_opened"
            ).values()
        )
        > 1
    ):
        yield "extra event: a challenge opened twice"


def _boards(crowd, games):
    def standing(game):
        return -_score(game), datetime.fromisoformat(game["finished_at"]), game["player_id"]

    bests = defaultdict(dict)
    for game in sorted((game for game in games.values() if game["status"] == "finished"), key=standing):
        for board in _boards_of(game):
            bests[board].setdefault(game["player_id"], game)
    for board, best in bests.items():
        scores = [_score(game) for game in best.values()]
        derived = [
            (scores.index(score) + 1, game["player_id"], score, game["id"], game["finished_at"])
            for score, game in zip(scores, best.values(), strict=True)
        ]
        entries = ok(_insist(crowd.living_node.api, f"/v1/leaderboards/{board}?limit=100"))["entries"]
        shown = [(e["rank"], e["player"]["id"], e["score"], e["game_id"], e["achieved_at"]) for e in entries]
        if shown != derived:
            yield f"wrong board: {board} has {shown}, and the games give {derived}"


def _answers(history, removed_games=()):
    doubted = set()
    for request in history.requests:
        turn = request.is_placement and (request.game_id, request.body["turn"])
        if request.status in UNKNOWN:
            doubted.add(turn)
        if request.status == 503 and request.seconds > REFUSAL_SECONDS:
            yield f"slow refusal: {request}"
        elif request.status == NO_ANSWER and request.seconds > RECOVERY_SECONDS:
            yield f"hung: {request}"
        elif request.status == 409 and GameId.parse(request.game_id).key.startswith(LIVE.key_prefix):
            continue  # Its time ran out.
        elif request.status == 403 and request.game_id in removed_games:
            continue
        # A 409 is right only where an earlier try, on another square, took the turn after all.
        elif request.status not in (None, 200, 201, 204, *UNKNOWN, *([409] if turn in doubted else [])):
            yield f"wrong answer: {request}"


def _sockets(crowd):
    for socket in crowd.history.sockets:
        updates = [message for message in socket.messages if "game" in message]
        if updates and updates[0]["type"] != "snapshot":
            yield f"out of order: {socket} began with no snapshot"
        for before, after in pairwise(updates):
            turn = before["game"]["turn"]
            if after["game"]["turn"] < turn:
                yield f"out of order: {socket} went back from turn {turn}"
            elif after["type"] == "placed" and after["placement"]["turn"] != turn:
                yield f"out of order: {socket} showed turn {after['placement']['turn']} at turn {turn}"
        is_over = updates and updates[-1]["game"]["status"] == "finished"
        allowed = (None, *RECONNECT, *([1000] if is_over else []))
        if socket.close_code not in allowed and socket.pid not in crowd.killed_pids:
            yield f"wrong close: {socket}"
