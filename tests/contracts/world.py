"""Real players, games and challenges in every state, so that requests get past 401 and 404."""

from uuid import uuid4

from tests.contracts.documents import OPERATIONS
from tests.support.client import ok

METRICS_TOKEN = "metrics-token-for-the-tests-0123456789"


class World:
    """In `ids`, the first of each kind is one for which the example request succeeds."""

    def __init__(self, node, name):
        self.name = name
        self.method, self.path, self.operation = OPERATIONS[name]
        api, clock = node.api, node.clock
        owner, banned = api.guest(), api.guest()
        banned_game = banned.start()
        api.ban(banned)

        def cup(**fields):
            return api.cup(id=uuid4().hex, **{"closes_at": clock.after(days=2)} | fields)["id"]

        self.ids = {
            "table_id": ["american", "ENGLISH", "vegas"],
            "player_id": [owner.id, banned.id, "a" * 16],
        }
        if "{challenge_id}" in self.path:
            past = {"opens_at": clock.after(days=-2), "closes_at": clock.after(days=-1)}
            self.ids["challenge_id"] = [
                cup(),
                cup(verified_only=True),
                cup(**past),
                "daily-english-today",
                "no",
            ]
        if "{board}" in self.path:
            owner.play()
            self.ids["board"] = ["american", "american:this-week", f"challenge:{cup()}", "vegas", "a:b:c"]
        if "{game_id}" in self.path:
            practice, finished = owner.start(practice=True), owner.play()
            games = [finished, practice] if name == "get_review" else [practice, finished]
            games += [owner.play(until=1), owner.abandon(owner.start(practice=True)), owner.enter(cup())]
            self.ids["game_id"] = [*(game["id"] for game in games), banned_game["id"], "a" * 32]
        self.tokens = {
            "player": owner.token,
            "operator": api.operator.token,
            "metrics": METRICS_TOKEN,
            "stranger": ok(api.operator.post("/v1/admin/players", {"external_id": uuid4().hex}), 201)[
                "token"
            ],
            "banned": banned.token,
            "mistyped": "not-a-token",
            "nobody": None,
        }
        self._api = api

    @property
    def callers(self):
        """Those whom the document lets in."""
        return [next(iter(option), "nobody") for option in self.operation["security"] or [{}]]

    @property
    def example(self):
        body = self.operation.get("requestBody")
        return body and body["content"]["application/json"]["example"]

    def send(self, caller, ids=None, **options):
        """By default, the document's example request."""
        path = self.path.format(**{kind: found[0] for kind, found in self.ids.items()} | (ids or {}))
        return self._api.using(self.tokens[caller]).request(
            self.method, path, **{"json": self.example} | options
        )
