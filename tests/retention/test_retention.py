"""The clock starts at noon on Wednesday 2030-06-12, and a sweep keeps 30 days unless it says otherwise."""

import random
import re
from datetime import date

import pytest

from tests.skill.model import rated
from tests.support.boards import games_on
from tests.support.client import ok, refused
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis

DAILY = "daily-american-2030-06-12"


def key_of(game):
    return game["id"].removeprefix(game["player_id"])


def history(player, status=None):
    page = ok(player.get("/v1/me/games", params={"limit": 100} | ({"status": status} if status else {})))
    assert page["total"] == len(page["games"])
    return [game["id"] for game in page["games"]]


def is_there(player, game):
    answer = player.get(f"/v1/games/{game['id']}")
    return answer.status_code == 200 or not refused(answer, 404, "not_found")


def test_idle_games_of_every_kind_go_and_nothing_points_at_them(node, clock, sweep, traces):
    player = node.api.verified("ada")
    games = [
        player.start(),
        player.play(until=7),
        player.abandon(player.play(until=3)),
        player.play(player.start(seed="mine")),
        player.play(player.enter(DAILY)),
        player.play(player.enter("daily-english-2030-06-12"), until=2),
    ]
    assert all(traces(key_of(game)) for game in games)
    clock.advance(days=50)  # The month's league shows the daily until then.
    sweep()

    for game in games:
        assert not is_there(player, game)
        assert traces(key_of(game)) == []
    for status in (None, "active", "finished", "abandoned"):
        assert history(player, status) == []
    assert ok(player.get(f"/v1/challenges/{DAILY}"))["game_id"] is None
    refused(player.post(f"/v1/challenges/{DAILY}/games"), 409, "challenge_not_open")


def test_a_game_is_idle_from_its_latest_card(node, clock, sweep):
    player = node.api.guest()
    game = player.start()
    clock.advance(days=20)
    player.play(game, until=1)
    clock.advance(days=30, seconds=-1)
    sweep()
    assert is_there(player, game)

    clock.advance(hours=1)
    sweep()
    refused(node.api.get(f"/v1/games/{game['id']}"), 404, "not_found")


def test_all_time_boards_their_games_and_stats_stay(node, clock, sweep, traces):
    player = node.api.guest()
    games = [player.play(player.start(table=table)) for table in ("american", "english") * 2]
    boards = {table: node.api.board(table) for table in ("american", "english")}
    bests = {board["entries"][0]["game_id"] for board in boards.values()}
    me = player.me()
    clock.advance(days=3650)
    sweep()

    assert {table: node.api.board(table) for table in boards} == boards
    assert player.me() == me
    assert set(history(player)) == set(history(player, "finished")) == bests
    for game in games:
        if game["id"] in bests:
            assert player.read(game) == game
        else:
            assert traces(key_of(game)) == []


def test_a_board_goes_once_it_has_been_final_for_that_long(node, clock, sweep, traces):
    player = node.api.guest()
    node.api.cup(closes_at="2030-06-20T00:00:00Z")
    for game in (player.start(), player.enter(DAILY), player.enter("cup")):
        player.play(game)
    goes_at = {
        "american:2030-06-12": "2030-07-13T01:00:00Z",
        f"challenge:{DAILY}": "2030-07-13T01:00:00Z",
        "american:2030-W24": "2030-07-17T01:00:00Z",
        "challenge:cup": "2030-07-20T01:00:00Z",
        "american:2030-06": "2030-07-31T01:00:00Z",
    }
    for moment in sorted(set(goes_at.values())):
        clock.set(moment)
        clock.advance(hours=-1)
        sweep()
        assert all(node.api.board(board)["total"] == 1 for board, at in goes_at.items() if at >= moment)
        clock.set(moment)
        sweep()
        assert all(node.api.board(board)["total"] == 0 for board, at in goes_at.items() if at <= moment)
    assert traces("american:2030") == traces("challenge:") == []


def test_a_game_stays_as_long_as_a_board_shows_it(node, clock, sweep):
    player = node.api.guest()
    games = [player.play()]
    # A game a month, until one is the best of its month and not of all time.
    while node.api.board("american")["entries"][0]["game_id"] == games[-1]["id"]:
        clock.advance(days=31)
        games.append(player.play())
    month = f"american:{clock.now:%Y-%m}"
    board = node.api.board(month)
    clock.advance(days=1)
    sweep(days=1)

    assert is_there(player, games[-1])
    assert node.api.board(month) == board
    assert board["entries"][0]["game_id"] == games[-1]["id"]
    clock.advance(days=33)
    sweep(days=1)
    assert not is_there(player, games[-1])


def test_attempts_at_an_open_challenge_stay_spent(node, clock, sweep):
    node.api.cup(closes_at=clock.after(days=100))
    players = [node.api.guest() for _ in range(3)]
    resting, finished, abandoned = (player.enter("cup") for player in players)
    games = [resting, players[1].play(finished), players[2].abandon(abandoned)]
    board = node.api.board("challenge:cup")
    clock.advance(days=90)
    sweep()

    assert node.api.board("challenge:cup") == board
    for player, game in zip(players, games, strict=True):
        assert ok(player.post("/v1/challenges/cup/games"), 200) == game
    assert players[0].play(resting)["counted"]


def test_idle_guests_with_no_ranked_finish_go_whole(node, clock, sweep, traces):
    going = [node.api.guest() for _ in range(4)]
    going[1].play(until=24)
    going[2].play(going[2].start(practice=True))
    going[3].play(going[3].enter(DAILY))
    finisher, renamed, verified = node.api.guest(), node.api.guest(), node.api.verified("ada")
    finisher.play()
    clock.advance(days=28)
    ok(renamed.patch("/v1/me", {"name": "Still here"}))
    clock.advance(days=22)
    sweep()

    for guest in going:
        refused(guest.get("/v1/me"), 401, "unauthenticated")
        refused(node.api.get(f"/v1/players/{guest.id}"), 404, "not_found")
        assert traces(guest.id) == []
    listed = ok(node.api.operator.get("/v1/admin/players"))
    assert [player["id"] for player in listed["players"]] == [verified.id, renamed.id, finisher.id]
    assert listed["total"] == 3


def test_lifting_a_ban_restores_the_all_time_entry_and_no_board_that_has_gone(node, clock, sweep):
    player = node.api.guest()
    game = player.play()
    node.api.ban(player)
    clock.advance(days=60)
    sweep()
    node.api.ban(player, False)

    assert [entry["game_id"] for entry in node.api.board("american")["entries"]] == [game["id"]]
    assert player.read(game) == game
    assert node.api.board("american:2030-06")["total"] == 0


def test_the_idempotency_key_of_a_game_that_has_gone_starts_another(node, clock, sweep):
    player, headers = node.api.verified("ada"), {"Idempotency-Key": "once"}
    first = ok(player.post("/v1/games", headers=headers), 201)
    clock.advance(days=1)
    sweep(days=1)
    assert not is_there(player, first)
    assert history(player) == []
    assert [ok(player.post("/v1/games", headers=headers), 201)["id"]] == history(player)


def test_a_socket_on_a_game_that_goes_is_closed(node, clock, sweep):
    game = node.api.verified("ada").start()
    with node.api.join(game) as socket:
        socket.expect("snapshot")
        clock.advance(days=31)
        sweep()
        assert socket.expect("error")["code"] == "not_found"
        assert socket.close_code() == 4404


def test_a_sweep_reaches_every_player_and_game_past_one_batch(node, clock, sweep, traces):
    guests = [node.api.guest() for _ in range(110)]
    collector = node.api.verified("ada")
    for _ in range(600):  # Enough that Redis scans them in several steps.
        collector.start()
    clock.advance(days=31)
    sweep()
    assert history(collector) == []
    assert ok(node.api.operator.get("/v1/admin/players"))["total"] == 1
    assert traces(guests[-1].id) == []


def test_a_player_that_cannot_be_swept_holds_up_no_other(node, clock, sweep, redis_server):
    puzzling, idle = node.api.guest(), node.api.guest()
    # As a later version with one more table would leave it, during a rolling upgrade.
    redis_server.client.hset(f"ps:{{{puzzling.id}}}:bests", "italian:2030-06", "")
    clock.advance(days=31)
    sweep()
    refused(idle.get("/v1/me"), 401, "unauthenticated")


def test_a_player_that_cannot_be_swept_shows_as_a_failing_job(start_node, node, redis_server):
    redis_server.client.hset(f"ps:{{{node.api.guest().id}}}:bests", "italian:2030-06", "")
    operator = start_node(retention_days=30).api.operator
    failing = wait_until(lambda: ok(operator.get("/v1/admin/status"))["failing_jobs"], "the job to fail")
    assert failing == {"retention": 1}


def test_a_random_season_keeps_exactly_what_the_rules_of_retention_say(node, clock, sweep):
    chance, players = random.Random(7), [node.api.verified(f"account-{n}") for n in range(3)]
    touched, games = {}, {}
    for _ in range(6):
        for player in chance.choices(players, k=5):
            unfinished = [
                game for game in games.values() if game["player_id"] == player.id and game["next_card"]
            ]
            game = chance.choice([*unfinished, None]) or player.start(practice=chance.random() < 0.3)
            until = min(25, game["turn"] + chance.choice([1, 5, 25]))
            games[game["id"]], touched[game["id"]] = player.play(game, until=until), clock()
            clock.advance(hours=chance.randrange(1, 48))
        stats = [player.me()["stats"] for player in players]
        sweep(days=4)

        days = {date.fromisoformat(game["created_at"][:10]) for game in games.values()}
        periods = {f":{day:{form}}" for day in days for form in ("%F", "%G-W%V", "%Y-%m")}
        bests = {id for period in ("", *periods) for id in games_on(node.api, f"american{period}")}
        games = {id: g for id, g in games.items() if id in bests or clock() - touched[id] < 4 * 86400}
        assert {id for player in players for id in history(player)} == set(games)
        assert [player.me()["stats"] for player in players] == stats
    assert len(games) < len(touched)


def test_with_retention_off_nothing_expires(node, start_node, clock, redis_server):
    idle, player = node.api.guest(), node.api.guest()
    node.api.cup(closes_at=clock.after(days=1))
    games = [
        player.start(),
        player.play(),
        player.play(player.enter(DAILY)),
        player.play(player.enter("cup")),
    ]
    before = redis_server.settled()
    assert {redis_server.client.ttl(key) for key in before} == {-1}
    clock.advance(days=36500)
    later = start_node()

    assert idle.via(later).me()["id"] == idle.id
    assert [player.via(later).read(game)["grid"] for game in games] == [game["grid"] for game in games]
    assert later.api.board("american:2030-06-12")["total"] == 1
    after = redis_server.contents()
    # These go by themselves: old events, and lists of background work once that is done.
    passing = re.compile(b"{(work|events)}|:(unrated|unweighed)$")
    assert [key for key in before if not passing.search(key) and key not in after] == []
    assert all(after[key] == before[key] for key in before if re.search(b"board|games|history|bests", key))


def test_a_total_never_falls_and_its_series_goes_whole_in_its_turn(node, clock, sweep, traces):
    player, league, total = node.api.verified("ada"), "series:daily-american-2030-06", 0
    for _ in range(3):
        total += player.play(player.enter(f"daily-american-{clock.now:%F}"))["score"]
        clock.advance(days=4)
        sweep(days=1)
        assert node.api.board(f"challenge:{DAILY}")["total"] == 0
        node.api.ban(player), node.api.ban(player, False)
        [entry] = node.api.board(league)["entries"]
        assert entry["score"] == total and is_there(player, {"id": entry["game_id"]})
    clock.advance(days=30)
    sweep(days=1)
    assert node.api.board(league)["total"] == 0
    assert [key for key in traces("2030-06") if player.id in key or "board" in key] == []


def test_a_week_that_outlasts_its_month_keeps_its_results_until_its_own_turn(
    node, clock, finish, sweep, traces
):
    player, week = node.api.verified("ada"), "daily-american-2030-W31"
    for day, score in {"07-29": 9, "08-04": 5}.items():
        clock.set(f"2030-{day}T12:00:00Z")
        if day == "08-04":
            sweep(days=1)
            assert node.api.board("series:daily-american-2030-07")["total"] == 0
        last = finish(player, score, player.enter(f"daily-american-{clock.now:%F}"))
    clock.advance(hours=2)
    sweep(days=1)

    def results():
        found = ok(node.api.get(f"/v1/series/{week}/players/{player.id}"))["results"]
        return [(each["score"], each["counts"], each["game_id"]) for each in found if each["score"]]

    assert node.api.board(f"series:{week}")["entries"][0]["score"] == 14
    assert results() == [(9, True, None), (5, True, last["id"])]
    clock.advance(days=2)
    sweep(days=1)
    assert results() == [(5, False, last["id"])]  # August still has it.
    assert [key for key in traces(week) if player.id in key or "board" in key] == []


@pytest.mark.slow
def test_an_edited_series_counts_results_whose_attempts_have_been_swept(node, clock, finish, sweep):
    ada, bo, cy = map(node.api.verified, ("ada", "bo", "cy"))
    for cup, days in (("a", 1), ("b", 1), ("last", 90)):
        node.api.cup(id=cup, closes_at=clock.after(days=days))
    hosted = ada.host(closes_at=clock.after(days=1))["id"]
    node.api.series(["a", "last"])
    node.api.series(["a", "b", hosted, "last"], id="other")
    for player, challenge, score in ((ada, "a", 10), (bo, "b", 20), (bo, hosted, 5), (cy, "a", 7)):
        finish(player, score, player.enter(challenge))
    finish(bo, 2, bo.enter("a"))
    clock.advance(days=40)
    sweep()
    assert node.api.attempts("b")["total"] == 0
    assert hosted in ok(node.api.operator.get("/v1/series/other"))["challenges"]

    def totals():
        return {each["player"]["id"]: each["score"] for each in node.api.board("series:league")["entries"]}

    ok(node.api.operator.patch("/v1/admin/series/league", {"challenges": ["last"]}))
    wait_until(lambda: not totals(), "the totals to go")
    ok(node.api.operator.patch("/v1/admin/series/league", {"challenges": ["b", hosted, "last"]}))
    wait_until(lambda: totals() == {bo.id: 25}, "the new totals")


def test_a_players_challenge_goes_once_no_attempt_at_it_is_left(node, clock, redis_server, sweep, traces):
    host, friend = node.api.verified("ada"), node.api.verified("bo")
    played, unplayed = (
        host.host()["id"],
        host.host(live={"seconds_per_card": 5}, closes_at=clock.after(hours=1))["id"],
    )
    kept = host.host()["id"]
    friend.play(friend.enter(played))
    late = friend.enter(kept)
    cancelled = host.host(live={"seconds_per_card": 5}, closes_at=clock.after(hours=1))["id"]
    friend.enter(cancelled)
    ok(host.delete(f"/v1/challenges/{cancelled}"), 204)
    clock.advance(hours=1)
    wait_until(lambda: ok(host.get(f"/v1/challenges/{unplayed}"))["status"] == "closed", "its end")
    clock.advance(days=20)
    friend.play(late, until=1)
    clock.advance(days=12)
    redis_server.skip(3 * 3600)
    sweep()

    for gone in (played, unplayed, cancelled):
        refused(node.api.get(f"/v1/challenges/{gone}"), 404, "not_found")
        assert [key for key in traces(gone) if not re.search("{(work|events)}", key)] == []
    assert ok(node.api.get(f"/v1/challenges/{kept}"))["host_id"] is None
    assert friend.read(late)["turn"] == 1
    assert ok(host.get("/v1/me/challenges"))["total"] == 0
    assert ok(host.get("/v1/me/challenges?hosted=true"))["total"] == 0


def test_the_count_of_erased_attempts_goes_with_the_last_attempt(node, clock, sweep, traces):
    scout, player = node.api.guest(), node.api.guest()
    for each in (scout, player):
        each.enter("daily-american-2030-06-12")
    ok(scout.delete("/v1/me"), 204)
    assert traces("erased-by-network")
    clock.advance(days=40)
    sweep()
    assert traces("erased-by-network") == []


def test_skill_outlives_its_games_but_an_idle_player_leaves_its_board(
    node, redis_server, clock, sweep, finish, prompt_jobs
):
    player = node.api.guest()
    for _ in range(9):
        player.play()
    finish(player, 247)  # The entry's game then stays, as the best of all time.
    skill = rated(redis_server, clock, player)
    clock.advance(days=29)
    sweep()
    assert node.api.board("skill:american")["total"] == 1

    clock.advance(days=40)
    sweep()
    assert node.api.board("skill:american")["total"] == 0
    assert rated(redis_server, clock, player) == skill
    [best] = ok(player.get("/v1/me/progress"))["games"]
    assert [each["game_id"] for each in ok(player.get("/v1/me/export"))["figures"] if each["game_id"]] == [
        best["game_id"]
    ]
    player.play(player.start(table="english"))
    assert rated(redis_server, clock, player) == skill and node.api.board("skill:american")["total"] == 0
    latest = player.play()
    assert rated(redis_server, clock, player)["american"]["games"] == 11
    assert node.api.board("skill:american")["entries"][0]["game_id"] == latest["id"]
