import random
import time
from statistics import stdev

import pytest

from poker_squares.computer import review
from poker_squares.skill import analysis
from tests.skill import model
from tests.support.client import ok, refused
from tests.support.tables import TRAINER, barely_trained, new_table
from tests.support.waiting import wait_until

pytestmark = [pytest.mark.redis, pytest.mark.usefixtures("prompt_jobs")]

DAILY = "daily-american-2030-06-12"


class Member:
    """A player, and the model's record of their games."""

    def __init__(self, node, redis, clock, seed=1):
        self.api, self.redis, self.clock, self.chance = node.api, redis, clock, random.Random(seed)
        self.player, self.played = node.api.guest(), []

    def play(self, game=None, until=25):
        self.clock.advance(seconds=1)
        self.played.append(model.play(self.redis, self.player, self.chance, game, until))
        return self.played[-1]

    def finish(self, count):
        return [self.play() for _ in range(count)]

    def give_up(self, until, game=None):
        self.player.abandon({"id": self.play(game, until).id})

    def attempt(self, table="american"):
        cup = self.api.cup(id=f"cup-{len(self.played)}", table=table, closes_at=self.clock.after(days=20))
        return self.player.enter(cup["id"])

    def play_on(self, game, until):
        self.player.play(self.player.read({"id": game.id}), game.squares, until)

    def check(self):
        return model.check(self.redis, self.clock, self.player, self.played)["american"]


@pytest.fixture
def member(node, redis_server, clock):
    return Member(node, redis_server, clock)


@pytest.fixture
def analysed(monkeypatch):
    """The commitment of each game that is analysed."""
    games, run = [], analysis.run_in_child

    async def counting(function, *arguments, **options):
        if function is review.losses:
            games.append(arguments[0].deal.commitment)
        return await run(function, *arguments, **options)

    monkeypatch.setattr(analysis, "run_in_child", counting)
    return games


@pytest.mark.parametrize(
    ("seed", "steps"), [(1, 36), *(pytest.param(seed, 130, marks=pytest.mark.slow) for seed in (2, 3))]
)
def test_skill_is_what_the_reviews_say_through_any_mix_of_games(node, redis_server, clock, seed, steps):
    member = Member(node, redis_server, clock, seed)
    chance, player, attempts, void = random.Random(seed), member.player, [], {}
    for step in range(steps):
        table = chance.choices(["american", "english"], [6, 1])[0]
        kind = chance.choices(["finish", "give up", "leave", "practise", "void"], [12, 3, 2, 1, 3])[0]
        if kind == "practise":
            player.play(player.start(practice=True))
        elif kind == "void" and attempts:
            game = chance.choice(attempts)
            node.api.void({"id": game.id}, game.id not in void)
            if game.id in void:
                game.turns = void.pop(game.id)
            else:
                void[game.id], game.turns = game.turns, 0
        else:
            is_attempt = chance.random() < 0.4
            new = member.attempt(table) if is_attempt else player.start(table=table)
            game = member.play(new, 25 if kind == "finish" else chance.randrange(25))
            attempts += [game] * is_attempt
            if kind == "give up":
                player.abandon(new)
            elif kind == "leave":
                clock.advance(hours=1)
        if step % 12 == 11:
            member.check()
    assert member.check()["games"] == 20


def test_it_begins_at_the_third_finish_with_the_error_of_a_mean(member):
    member.finish(2)
    member.player.start()
    assert member.check() is None
    member.finish(1)
    mistakes = [game.review.mistakes for game in member.played]
    assert member.check()["error"] == pytest.approx(stdev(mistakes) / 3**0.5, abs=model.TOLERANCE)
    loss, game, turn = max(
        (each.loss, game.id, each.turn) for game in member.played for each in game.review.placements
    )
    progress = ok(member.player.get("/v1/me/progress"))
    assert progress["costliest"] == {"game_id": game, "turn": turn, "loss": pytest.approx(loss, abs=0.01)}
    refused(member.player.get("/v1/me/progress?table=nope"), 400, "invalid_request")


def test_a_game_left_open_counts_after_an_hour_and_playing_on_does_not_take_it_out(member, clock):
    member.finish(3)
    before = member.check()
    left = member.play(until=12)
    clock.advance(minutes=59)
    member.play_on(left, 14)
    clock.advance(minutes=59)
    assert model.rated(member.redis, clock, member.player)["american"] == before

    clock.advance(minutes=1)
    left.turns = 14
    member.check()
    member.play_on(left, 20)
    member.check()
    clock.advance(hours=1)
    left.turns = 20
    member.check()
    member.play_on(left, 25)
    left.turns = 25
    member.check()


def test_games_with_no_card_and_live_seats_push_no_game_out(member):
    member.finish(3)
    for _ in range(20):
        member.player.abandon(member.player.start())
    seat = member.player.enter(live := member.player.host(live={"seconds_per_card": 15})["id"])
    member.player.close_challenge(live)
    member.player.play(seat)
    assert member.check()["games"] == 3


def test_cards_placed_once_the_deal_is_public_do_not_count(member, clock):
    member.finish(3)
    late = member.play(member.player.enter(DAILY), until=9)
    clock.advance(days=1)
    member.play_on(late, 25)
    assert member.check()["games"] == 4


def test_an_attempt_is_analysed_once_for_the_evidence_and_for_skill(member, analysed, clock):
    done, left = member.play(member.player.enter(DAILY)), member.play(member.attempt(), until=10)
    member.redis.at_rest(clock)
    clock.advance(days=21)
    for game in (done, left):
        path = f"/v1/admin/games/{game.id}"
        mistakes = wait_until(lambda path=path: ok(member.api.operator.get(path))["mistakes"], "the evidence")
        assert mistakes == pytest.approx(
            sum(each.loss for each in game.review.placements[: game.turns]), abs=1e-5
        )
    member.check()
    assert len(analysed) == len(set(analysed)) == 2


def test_the_board_goes_down_too_has_every_view_and_makes_no_event(member, redis_server):
    api, player = member.api, member.player
    member.finish(10)
    score = round(member.check()["value"] + 1e-9)
    assert api.board("Skill:American", around=player.id)["entries"][0]["score"] == score
    assert ok(api.get(f"/v1/leaderboards/skill:american/players/{player.id}"))["rank"] == 1
    [bucket] = ok(api.get("/v1/leaderboards/skill:american/distribution"))["buckets"]
    assert bucket["min"] <= score <= bucket["max"]
    assert player.id in api.operator.get("/v1/leaderboards/skill:american?format=csv").text
    assert "skill" not in str(api.events())
    refused(api.get("/v1/leaderboards/skill:nope"), 404, "not_found")

    api.ban(player)
    assert api.board("skill:american")["total"] == 0
    api.ban(player, False)
    with api.socket("/v1/leaderboards/skill:american/socket") as socket:
        assert socket.expect("leaderboard")["leaderboard"]["total"] == 1
        for _ in range(11):
            member.give_up(until=1)
        while socket.expect("leaderboard")["leaderboard"]["total"]:
            pass
    member.check()


def test_an_erased_player_leaves_no_entry_and_no_job(member, redis_server):
    member.finish(10)
    member.check()
    assert redis_server.client.zscore("ps:{work}:idle-games", member.player.id)
    ok(member.player.delete("/v1/me"), 204)
    assert member.player.id not in repr(redis_server.settled())

    # A finish that races the erasure can still queue these.
    for queue in ("skill", "idle-games"):
        redis_server.client.zadd(f"ps:{{work}}:{queue}", {member.player.id: 0})
    wait_until(lambda: member.player.id not in repr(redis_server.contents()), "the jobs to end")


@pytest.mark.slow
def test_the_figures_are_bounded_and_a_void_brings_an_older_game_back(member, redis_server):
    member.finish(3)
    attempt = member.play(member.attempt())
    member.finish(99)
    member.check()
    size = redis_server.client.strlen(key := f"ps:{{{member.player.id}}}:figures")
    assert size < 100 * 80
    member.api.void({"id": attempt.id})
    attempt.turns = 0
    member.check()
    member.finish(30)
    member.check()
    assert redis_server.client.strlen(key) < size * 1.1


def test_a_table_of_the_operators_has_skill_once_its_computer_is_ready(member, monkeypatch):
    monkeypatch.setattr(TRAINER, barely_trained)
    monkeypatch.setattr("poker_squares.tables.operations._RETRY_AFTER_SECONDS", 1)
    new_table(member.api)
    games = [member.player.play(member.player.start(table="wild")) for _ in range(3)]
    skill = wait_until(lambda: member.player.me()["skill"]["wild"], "the skill")
    reviews = [ok(member.player.get(f"/v1/games/{game['id']}/review")) for game in games]
    value = sum(each["expected_score"] - each["mistakes"] for each in reviews) / 3
    assert skill["value"] == pytest.approx(value, abs=model.TOLERANCE)


def test_work_that_no_node_was_told_of_is_done_within_the_hour(member, clock, monkeypatch):
    member.finish(2)
    member.check()
    monkeypatch.setattr("poker_squares.skill.rating._queue", lambda *_: None)
    member.finish(1)
    clock.advance(hours=1)
    assert member.check()


def test_a_flood_from_one_address_waits_behind_another_players_games(start_node, redis_server, analysed):
    node = start_node(rate_limits=True, trusted_proxies=("127.0.0.1/32",))
    flooders = [node.api.at("203.0.113.1").guest() for _ in range(4)]
    games = [(each, each.play(each.start(), until=1)) for each in flooders for _ in range(30)]
    other = node.api.at("203.0.113.2").guest()
    own = other.play(until=24)
    for flooder, game in games:
        flooder.abandon(game)
    other.play(own)
    before = len(analysed)
    wait_until(lambda: len(analysed) == len(games) + 1, "every game")
    # At most the run that was under way, and one that was claimed with it, come first.
    assert analysed.index(own["deal"]["commitment"]) <= before + 15


def test_ending_more_games_does_not_put_a_players_rating_off(member, redis_server, monkeypatch):
    monkeypatch.setattr("poker_squares.skill.rating._DELAY", 600_000)
    monkeypatch.setattr("poker_squares.skill.rating._ATTEMPT_DELAY", 600_000)

    def due_after_finishing(count):
        member.finish(1)
        wait_until(
            lambda: redis_server.client.hget("ps:activity", "2030-06:finished") == b"%d" % count, "its end"
        )
        return wait_until(lambda: redis_server.client.zscore("ps:{work}:skill", member.player.id), "the job")

    assert due_after_finishing(1) == due_after_finishing(2) == due_after_finishing(3)


def test_rating_waits_for_as_long_as_play_keeps_the_node_busy(start_node, redis_server, monkeypatch):
    readings = []

    def always_busy():
        readings.append(time.monotonic())
        return readings[-1]

    with monkeypatch.context() as busy:
        busy.setattr("poker_squares.core.spare_cpu.thread_time", always_busy)
        player = start_node().api.guest()
        for _ in range(3):
            player.play()
        readings.clear()
        wait_until(lambda: len(readings) > 10, "the node to look five times")
        assert player.me()["skill"]["american"] is None
    wait_until(lambda: player.me()["skill"]["american"], "the skill")
