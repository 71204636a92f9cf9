"""An installation that has something of every kind, and every answer that it gives."""

import re
from itertools import product

from tests.contracts.documents import OPERATIONS
from tests.support.client import ok
from tests.support.tables import new_table

LIVE = {"seconds_per_card": 120}
DAILY = "daily-american-2030-06-12"
# These describe the node and its Redis, and not what is stored.
_OF_THE_NODE = {"/v1/admin/status", "/metrics"}
_PATHS = [path for method, path, _ in OPERATIONS.values() if method.lower() == "get"]


class Community:
    """Nothing of it is on the English table, which is left for others to play on meanwhile."""

    def __init__(self, node):
        api, after = node.api, node.clock.after
        ada, bo, banned = self.players = api.verified("7", "Ada"), api.guest("Bö"), api.guest("Cy")
        new_table(api)
        api.cup(closes_at=after(days=2))
        api.cup(id="later", opens_at=after(days=1), closes_at=after(days=3), listed=False)
        api.series(["cup", DAILY])
        friendly, lobby, paused = bo.host(name="Ours"), ada.host(live=LIVE), ada.host(live=LIVE)
        seats = [each.enter(paused["id"]) for each in (ada, bo)]
        ada.close_challenge(paused["id"])
        seats[0] = ada.play(seats[0], until=1)
        ok(ada.post(f"/v1/challenges/{paused['id']}/pause"))
        self.unfinished, voided = ada.play(until=12), bo.play(bo.enter("cup"))
        games = [self.unfinished, voided, *seats, bo.enter(lobby["id"]), banned.play(), ada.play()]
        games += [ada.play(ada.enter(each)) for each in ("cup", DAILY, friendly["id"])]
        games += [bo.play(bo.start(table="wild", practice=True)), bo.abandon(bo.start(seed="größe 🂡"))]
        api.void(voided)
        api.ban(banned)
        ok(api.guest().delete("/v1/me"), 204)
        self.code = api.link("8", name="Di")["code"]
        challenges = ["cup", "later", DAILY, friendly["id"], lobby["id"], paused["id"]]
        series = ["league", "daily-american-2030-06"]
        self._ids = {
            "player_id": [each.id for each in self.players],
            "game_id": [game["id"] for game in games],
            "table_id": ["american", "wild"],
            "challenge_id": challenges,
            "series_id": series,
            "code": [lobby["join_code"]],
            "board": [
                *("american", "american:today", "american:this-week", "american:this-month", "wild"),
                *("skill:american", *(f"series:{each}" for each in series)),
                *(f"challenge:{each}" for each in challenges),
            ],
        }

    def answers(self, node):
        """What every GET route answers the operator for every id, and each player about themselves."""
        found = {}
        for template in set(_PATHS) - _OF_THE_NODE:
            kinds = re.findall(r"\{(\w+)\}", template)
            callers = self.players if template.startswith("/v1/me") else [node.api.operator]
            for caller, *ids in product(callers, *(self._ids[kind] for kind in kinds)):
                path = template.format(**dict(zip(kinds, ids, strict=True)))
                response = caller.via(node).get(path)
                assert response.status_code < 500 or "computer_not_ready" in response.text, path
                found[caller.id, path] = response.status_code, response.json()
        for path in ("/v1/admin/players?name=b", "/v1/admin/players?banned=true", "/v1/challenges?live=true"):
            response = node.api.operator.get(path)
            found[None, path] = response.status_code, response.json()
        return found
