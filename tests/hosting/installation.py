import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tests.support.client import ok
from tests.support.waiting import wait_until


class Installation:
    """Players, games, boards and a daily that a restore must bring back."""

    def __init__(self, service):
        self.service = service
        self.player = service.api.verified("7", "Ada")
        self.daily = ok(self.player.get("/v1/challenges/daily-english-today"))["id"]
        attempt = self.player.enter(self.daily)
        self.first_card = attempt["next_card"]
        self.player.play(attempt)
        self.player.play(self.player.start(table="english"))
        self.unfinished = self.player.play(until=12)
        self.before = self.seen_on(service)

    def seen_on(self, service):
        player = self.player.via(service)
        paths = ["/v1/me", "/v1/me/games", "/v1/leaderboards/english", f"/v1/challenges/{self.daily}"]
        return [ok(player.get(path)) for path in [*paths, f"/v1/leaderboards/challenge:{self.daily}"]]

    @contextmanager
    def in_play(self):
        self.rival, done = self.service.api.guest(), threading.Event()

        def play_on():
            while not done.is_set():
                self.rival.play()

        self.rival.play()
        with ThreadPoolExecutor() as pool:
            playing = pool.submit(play_on)
            try:
                yield
            finally:
                done.set()
            playing.result()

    def assert_restored_on(self, service):
        assert self.seen_on(service) == self.before
        assert self.player.via(service).play(self.unfinished)["status"] == "finished"
        assert service.api.guest().enter(self.daily)["next_card"] == self.first_card
        rival = self.rival.via(service)
        games = ok(rival.get("/v1/me/games?status=finished&limit=100"))
        assert games["total"] == rival.me()["stats"]["american"]["finished"] > 0
        best, path = rival.me()["stats"]["american"]["best"], f"/v1/leaderboards/american/players/{rival.id}"
        # The backup may have come between a 25th card and its settling.
        wait_until(lambda: ok(rival.get(path))["score"] == best, "the board to agree")
