import json

import pytest

from tests.support.boards import games_on, standings
from tests.support.client import ok, refused

DAILY = "daily-american-2030-06-12"


def sign_in(api, external_id, **fields):
    return api.operator.post("/v1/admin/players", {"external_id": external_id, **fields})


def listed(api, **params):
    page = ok(api.operator.get("/v1/admin/players", params=params))
    assert page["offset"] == params.get("offset", 0)
    return page["total"], "".join(player["name"] for player in page["players"])


def test_an_account_is_one_verified_player_who_gets_one_more_token_at_each_sign_in(api):
    first = ok(sign_in(api, "discord:80351110224678912", name="Ada"), 201)
    again = ok(sign_in(api, "discord:80351110224678912", name="Bo"))

    assert again["player"] == first["player"]
    assert again["token"] != first["token"]
    for token in (first["token"], again["token"]):
        me = api.using(token).me()
        assert (me["name"], me["verified"]) == ("Ada", True)
        assert first["player"] == me | {
            "external_id": "discord:80351110224678912",
            "banned": False,
            "name_locked": False,
            "foresight": None,
            "last_played_at": None,
        }


def test_account_ids_that_differ_at_all_are_different_players(api):
    accounts = ["ada@example.com", "Ada@example.com", "7", "07", "7.0", "{a}:*", "a b&c=d+e", "山田"]
    players = [api.verified(account) for account in accounts]
    for account, player in zip(accounts, players, strict=True):
        [found] = ok(api.operator.get("/v1/admin/players", params={"external_id": account}))["players"]
        assert (found["id"], found["external_id"]) == (player.id, account)


def test_players_are_listed_newest_first_by_account_or_ban(node):
    api = node.api
    players = [api.guest("A"), api.verified("b", "B"), api.guest("C"), api.verified("d", "D"), api.guest("E")]
    for at in (3, 0, 2):
        api.ban(players[at])
    api.ban(players[2], False)

    assert listed(api) == (5, "EDCBA")
    assert listed(api, offset=1, limit=2) == (5, "DC")
    assert listed(api, banned=True) == (2, "DA")
    assert listed(api, banned=True, offset=1) == (2, "A")
    assert listed(api, banned=False) == (3, "ECB")
    assert listed(api, banned=False, offset=3) == (3, "")
    assert listed(api, external_id="d") == listed(api, external_id="d", banned=True) == (1, "D")
    assert listed(api, external_id="d", banned=False) == listed(api, external_id="x") == (0, "")


def test_only_the_operator_sees_account_ids_and_bans(node):
    player, guest = node.api.verified("account-1"), node.api.guest()
    player.play()
    board = "/v1/leaderboards/american"
    views = [board, f"{board}?around={player.id}", f"{board}?players={player.id}"]

    def sightings(client):
        return [
            ok(client.get(f"/v1/players/{player.id}")),
            ok(client.get(f"{board}/players/{player.id}"))["player"],
            *[ok(client.get(view))["entries"][0]["player"] for view in views],
        ]

    for seen in sightings(node.api.operator):
        assert (seen["external_id"], seen["banned"]) == ("account-1", False)
    for client in (node.api, guest, player):
        assert not {"external_id", "banned"} & {field for seen in sightings(client) for field in seen}
        assert "account-1" not in json.dumps(sightings(client))
    assert ok(node.api.operator.get(f"/v1/players/{guest.id}"))["external_id"] is None


def test_a_ban_shows_to_its_player_while_it_lasts_and_to_no_other(node):
    player, other = node.api.guest(), node.api.guest()
    node.api.ban(player)
    assert player.me()["banned"] is True
    assert "banned" not in ok(other.get(f"/v1/players/{player.id}"))
    node.api.ban(player, False)
    assert "banned" not in player.me()


def test_a_banned_player_reads_but_cannot_write(node, redis_server):
    player = node.api.guest("Ada")
    game, fresh = player.play(until=24), player.start()
    assert node.api.ban(player)["banned"]
    before = redis_server.at_rest(node.clock)

    for response in (
        player.post("/v1/games"),
        player.post(f"/v1/challenges/{DAILY}/games"),
        player.place(fresh, 0, 0),
        player.place(game, 24, 24),
        player.put(f"/v1/games/{fresh['id']}/table", {"table": "english"}),
        player.post(f"/v1/games/{game['id']}/abandon"),
        player.patch("/v1/me", {"name": "Bo"}),
        player.post("/v1/me/tokens"),
        player.delete("/v1/me"),
    ):
        refused(response, 403, "banned")
    assert (player.me()["name"], player.read(game)) == ("Ada", game)
    assert redis_server.contents() == before

    node.api.ban(player, False)
    assert player.play(game)["counted"]


def test_lifting_a_ban_restores_every_entry_in_its_old_place(node, clock):
    ada, bo = node.api.verified("account-1", "Ada"), node.api.guest("Bo")
    for player in (ada, bo):
        player.play()
        player.play(player.enter(DAILY))
        clock.advance(seconds=1)
    boards = [
        "american",
        "american:2030-06-12",
        "american:2030-W24",
        "american:2030-06",
        f"challenge:{DAILY}",
    ]
    before = [node.api.board(board) for board in boards]

    node.api.ban(ada)
    clock.advance(days=40)
    assert ok(node.api.operator.patch(f"/v1/admin/players/{ada.id}", {"name": "Ada"}))["banned"]
    assert ok(sign_in(node.api, "account-1"))["player"]["banned"]
    assert [[row[:2] for row in standings(node.api.board(board))] for board in boards] == [[(1, "Bo")]] * 5

    assert node.api.ban(ada, False)["banned"] is False
    assert [node.api.board(board) for board in boards] == before


def test_an_erased_account_starts_afresh(node):
    player = node.api.verified("account-1")
    game = player.play()
    ok(node.api.operator.delete(f"/v1/admin/players/{player.id}"), 204)

    refused(player.get("/v1/me"), 401, "unauthenticated")
    refused(node.api.operator.get(f"/v1/games/{game['id']}"), 404, "not_found")
    refused(node.api.operator.delete(f"/v1/admin/players/{player.id}"), 404, "not_found")
    assert (listed(node.api), games_on(node.api, "american")) == ((0, ""), [])
    assert node.api.verified("account-1").id != player.id


def test_with_no_operator_token_set_its_routes_say_how_to_set_one(start_node):
    api = start_node(admin_token=None).api
    player = api.guest()
    cup = {"id": "cup", "name": "Cup", "table": "american", "closes_at": "2031-01-01T00:00:00Z"}
    for caller in (api, api.operator, player):
        for response in (
            caller.post("/v1/admin/players", {"external_id": "account-1"}),
            caller.get("/v1/admin/players"),
            caller.patch(f"/v1/admin/players/{player.id}", {"banned": True}),
            caller.delete(f"/v1/admin/players/{player.id}"),
            caller.post("/v1/admin/challenges", cup),
            caller.patch("/v1/admin/challenges/cup", {"name": "Cup"}),
            caller.get("/v1/leaderboards/american?format=csv"),
        ):
            assert "POKER_SQUARES_ADMIN_TOKEN" in refused(response, 403, "forbidden")


def test_with_guests_off_only_the_operator_makes_players(start_node):
    api = start_node(allow_guests=False).api
    refused(api.post("/v1/players"), 403, "guests_disabled")
    assert api.verified("account-1").play()["counted"]


@pytest.mark.parametrize("query", ["banned=perhaps", "external_id="])
def test_a_bad_filter_is_named_and_does_not_list_everyone(api, query):
    detail = refused(api.operator.get(f"/v1/admin/players?{query}"), 400, "invalid_request")
    assert query.split("=")[0] in detail
