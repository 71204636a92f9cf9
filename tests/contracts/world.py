"""Real players, games and challenges in every state, so that requests get past 401 and 404."""

from uuid import uuid4

from tests.contracts.documents import OPERATIONS
from tests.support.client import BOT, ok
from tests.support.tables import POINTS

METRICS_TOKEN = "metrics-token-for-the-tests-0123456789"
SETTINGS = {"metrics_token": METRICS_TOKEN, **BOT}
LIVE = {"seconds_per_card": 120}
# Each is one of the operator's tables.
RETIRED, LEARNING = "retired", "learning"
OF_LIVE_GAMES = {"close_challenge", "cancel_challenge", "remove_seat", "pause_round", "rematch_challenge"}


class World:
    """In `ids`, the first of each kind is one for which the example request succeeds."""

    def __init__(self, node, name):
        self.name = name
        self.method, self.path, self.operation = OPERATIONS[name]
        self._api, self._clock = api, _ = node.api, node.clock
        owner, banned, stranger = api.guest(), api.guest(), api.verified(uuid4().hex)
        ok(api.operator.patch(f"/v1/admin/players/{stranger.id}", {"name_locked": True}))
        banned_game = banned.start()
        api.ban(banned)
        for table in (RETIRED, LEARNING):
            api.operator.post("/v1/admin/tables", {"id": table, "name": table, "points": POINTS, "win_at": 1})
        self._retire(True)

        self.ids = {
            "table_id": [LEARNING, "american", "ENGLISH", "vegas"],
            "player_id": [owner.id, banned.id, "a" * 16],
        }
        if "{challenge_id}" in self.path:
            self.ids["challenge_id"] = self._challenges(owner)
        if "{code}" in self.path:
            self.ids["code"] = [owner.host(live=LIVE)["join_code"], "no"]
        if "{series_id}" in self.path:
            self.ids["series_id"] = [
                api.series([self._cup()], id=uuid4().hex)["id"],
                "daily-english-this-month",
                "no",
            ]
        if "{board}" in self.path:
            owner.play()
            self.ids["board"] = [
                "american",
                "american:this-week",
                f"challenge:{self._cup()}",
                "vegas",
                "a:b:c",
            ]
        if "{game_id}" in self.path:
            self.ids["game_id"] = [*(game["id"] for game in self._games(owner)), banned_game["id"], "a" * 32]
        self.tokens = {
            "player": owner.token,
            "operator": api.operator.token,
            "metrics": METRICS_TOKEN,
            "bot": BOT["bot_token"],
            "stranger": stranger.token,
            "banned": banned.token,
            "mistyped": "not-a-token",
            "nobody": None,
        }

    def _cup(self, **fields):
        return self._api.cup(id=uuid4().hex, **{"closes_at": self._clock.after(days=2)} | fields)["id"]

    def _retire(self, retired):
        ok(self._api.operator.patch(f"/v1/admin/tables/{RETIRED}", {"retired": retired}))

    def _challenges(self, owner):
        after = self._clock.after
        self._retire(False)
        on_retired, full = self._cup(table=RETIRED), self._cup(live=LIVE)
        self._retire(True)
        self._api.guest().enter(full)  # The fixture has made one seat the limit.
        first = {
            "close_challenge": lambda: owner.host()["id"],
            "delete_challenge": lambda: self._cup(opens_at=after(days=1)),
            "get_round": lambda: full,
            "cancel_challenge": lambda: self._live(owner, cards=None),
            "remove_seat": lambda: self._live(owner, cards=None),
            "pause_round": lambda: self._live(owner, cards=0),
            "resume_round": lambda: self._live(owner, cards=0),
            "rematch_challenge": lambda: self._live(owner, cards=25),
        }.get(self.name, self._cup)
        past = self._cup(opens_at=after(days=-2), closes_at=after(days=-1))
        others = [self._cup(verified_only=True), past, on_retired, full, "daily-english-today", "no"]
        if self.name in OF_LIVE_GAMES:
            self._retire(False)
            others += [self._cup(live=LIVE), self._live(owner, cards=25, table=RETIRED)]
            self._retire(True)
            if self.name == "remove_seat":
                others.append(self._cup(live=LIVE))
                owner.enter(others[-1])
                self._api.operator.close_challenge(others[-1])
        return [first(), *others]

    def _live(self, owner, cards, **fields):
        """A live game with `owner` as its host and its one seat. With `cards` None it has not started."""
        challenge = owner.host(live=LIVE, **fields)["id"]
        seat = owner.enter(challenge)
        if cards is not None:
            owner.close_challenge(challenge)
            owner.play(seat, until=cards)
        return challenge

    def _games(self, owner):
        practice, finished, attempt = owner.start(practice=True), owner.play(), owner.enter(self._cup())
        first = {"get_review": finished, "void_attempt": attempt}.get(self.name, practice)
        games = [
            first,
            practice,
            finished,
            attempt,
            owner.play(until=1),
            owner.abandon(owner.start(practice=True)),
        ]
        games.append(owner.enter(self._cup(live=LIVE)))
        if self.name in ("get_hint", "get_review"):
            games += [owner.start(table=LEARNING, practice=True), owner.play(owner.start(table=LEARNING))]
        return games

    @property
    def callers(self):
        """Those whom the document lets in."""
        return [next(iter(option), "nobody") for option in self.operation["security"] or [{}]]

    @property
    def example(self):
        if self.name in ("sign_in", "preview_sign_in"):
            return {"code": self._api.link(uuid4().hex)["code"]}
        body = self.operation.get("requestBody")
        return body and body["content"]["application/json"]["example"]

    def send(self, caller, ids=None, **options):
        """By default, the document's example request."""
        path = self.path.format(**{kind: found[0] for kind, found in self.ids.items()} | (ids or {}))
        body = {} if "json" in options else {"json": self.example}
        return self._api.using(self.tokens[caller]).request(self.method, path, **body, **options)
