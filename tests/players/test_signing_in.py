import re
from uuid import uuid4

import pytest

from tests.support.boards import games_on
from tests.support.client import BOT, ok, refused

pytestmark = pytest.mark.redis

DAILY = "daily-american-2030-06-12"


def use(client, link, key=None):
    return client.post(
        "/v1/sign-ins", {"code": link["code"]}, headers={"Idempotency-Key": key} if key else {}
    )


def signed_in(client, link):
    answer = ok(use(client, link))
    return client.using(answer["token"], answer["player"]["id"])


def pass_for(api, account, seconds=60):
    answer = api.operator.post("/v1/admin/players", {"external_id": account, "expires_in": seconds}).json()
    return api.using(answer["token"], answer["player"]["id"])


@pytest.mark.parametrize(
    ("settings", "url"),
    [
        ({}, None),
        ({"sign_in_url": "https://example.com/poker", "allow_guests": False}, "https://example.com/poker"),
        (
            {"oidc_issuer": "https://id.example", "public_url": "https://p.example"},
            "https://p.example/sign-in",
        ),
    ],
)
def test_the_service_says_how_to_sign_in(start_node, settings, url):
    service = ok(start_node(**settings).api.get("/v1/service"))
    guests = settings.get("allow_guests", True)
    assert service == {
        "version": service["version"],
        "timezone": "UTC",
        "guests": guests,
        "sign_in_url": url,
        "name": "Poker Squares",
        "color": None,
        "about_url": None,
    }


def test_a_link_signs_in_once_and_for_ten_minutes_and_only_its_hash_is_stored(node, clock, redis_server):
    link, late = node.api.link("ada", name="Ada", next="#/daily"), node.api.link("ada")
    assert link["url"] == f"{node.url}/#/sign-in/{link['code']}/daily"
    assert link["expires_at"] == "2030-06-12T12:10:00Z"
    assert link["code"][-32:] not in repr(redis_server.contents())

    clock.advance(minutes=10, seconds=-1)
    answer = ok(node.api.post("/v1/sign-ins", {"code": f" {link['code'].upper()}\n"}))
    assert (answer["player"]["name"], answer["player"]["verified"], answer["adopted"]) == ("Ada", True, False)
    assert node.api.using(answer["token"]).me() == answer["player"]
    clock.advance(seconds=1)
    for code in (link["code"], late["code"], link["code"][:-1], "a" * 16 + "-" + "0" * 32, "{x}"):
        refused(use(node.api, {"code": code}), 400, "link_invalid")


@pytest.mark.parametrize("whose", ["account", "device"])
def test_only_a_repeat_with_the_same_key_gets_another_token(node, whose):
    link = (
        node.api.link("ada") if whose == "account" else ok(node.api.guest().post("/v1/me/sign-in-links"), 201)
    )
    first, again = ok(use(node.api, link, "key")), ok(use(node.api, link, "key"))
    assert first["player"] == again["player"] and first["token"] != again["token"]
    for key in ("another", None):
        refused(use(node.api, link, key), 400, "link_invalid")


def test_a_guest_keeps_their_games_and_loses_their_earlier_tokens_and_links(node):
    guest = node.api.guest()
    finished, attempt = guest.play(), guest.play(guest.enter(DAILY), until=10)
    device, link = ok(guest.post("/v1/me/sign-in-links"), 201), node.api.link("ada", name="Ada")
    with guest.join(attempt) as socket:
        socket.expect("snapshot")
        answer = ok(use(guest, link, "key"))
        assert socket.expect("error")["code"] == "unauthenticated"

    assert (answer["adopted"], answer["player"]["id"], answer["player"]["name"]) == (True, guest.id, "Ada")
    assert ok(use(guest, link, "key"))["adopted"], "a repeat carries the token that the first try ended"
    refused(guest.get("/v1/me"), 401, "unauthenticated")
    refused(use(node.api, device), 400, "link_invalid")
    member = guest.using(answer["token"], guest.id)
    assert member.play(attempt)["counted"] and member.me()["streak"]["current"] == 1
    assert games_on(node.api, "american") == [finished["id"]]
    assert ok(use(member, node.api.link("ada")))["adopted"] is False
    assert ok(node.api.operator.get("/v1/admin/players?name=ad&external_id=ada"))["total"] == 1


def test_nobody_else_is_adopted(node):
    member, guest, banned = node.api.verified("ada"), node.api.guest(), node.api.guest()
    node.api.ban(banned)
    forged = guest.using(guest.id + "_" + "0" * 48, guest.id)
    for number, caller in enumerate([member, banned, forged, node.api.using("mangled"), node.api.operator]):
        answer = ok(use(caller, node.api.link(f"new-{number}")))
        assert not answer["adopted"] and answer["player"]["id"] != caller.id
    answer = ok(use(guest, node.api.link("ada")))
    assert (answer["adopted"], answer["player"]["id"], guest.me()["verified"]) == (False, member.id, False)


@pytest.mark.parametrize("by_operator", [False, True])
def test_signing_out_ends_tokens_of_both_kinds_and_unused_links(node, by_operator):
    member = node.api.verified("ada")
    links = [node.api.link("ada"), ok(member.post("/v1/me/sign-in-links"), 201)]
    device, bot = signed_in(node.api, ok(member.post("/v1/me/sign-in-links"), 201)), pass_for(node.api, "ada")
    assert device.id == member.id
    with bot.join(bot.start()) as socket:
        socket.expect("snapshot")
        path = f"/v1/admin/players/{member.id}/tokens" if by_operator else "/v1/me/tokens"
        ok((node.api.operator if by_operator else member).delete(path), 204)
        assert socket.expect("error")["code"] == "unauthenticated"

    assert [each.get("/v1/me").status_code for each in (device, bot, member)] == [
        401,
        401,
        401 if by_operator else 200,
    ]
    for link in links:
        refused(use(node.api, link), 400, "link_invalid")


def test_a_token_that_ends_by_itself_plays_until_then_and_makes_no_other(node, clock):
    bot = pass_for(node.api, "ada")
    game = bot.play(until=3)
    for answer in (bot.post("/v1/me/tokens"), bot.post("/v1/me/sign-in-links"), bot.delete("/v1/me/tokens")):
        refused(answer, 403, "forbidden")
    head, _, expiry = bot.token.rpartition("_")
    with bot.join(game) as socket:
        socket.expect("snapshot")
        clock.advance(seconds=60)
        socket.place(3, 3)
        assert socket.expect("error")["code"] == "unauthenticated"
    for token in (bot.token, head, f"{head}_{int(expiry) + 60_000}"):
        refused(bot.using(token).get("/v1/me"), 401, "unauthenticated")


@pytest.mark.slow
def test_a_thousand_bot_sign_ins_leave_the_browser_signed_in_and_nothing_behind(node, redis_server):
    browser = node.api.verified("ada")

    def own_keys():
        return {key: value for key, value in redis_server.settled().items() if browser.id.encode() in key}

    before = own_keys()
    for _ in range(1000):
        pass_for(node.api, "ada")
    assert browser.me()["id"] == browser.id
    redis_server.skip(61)
    assert own_keys() == before


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        ("daily", "/daily"),
        ("/#/boards/american:today", "/boards/american:today"),
        (" /you/ ", "/you"),
        ("#/", ""),
    ],
)
def test_next_is_a_page_however_it_is_written(start_node, typed, page):
    link = start_node(public_url="https://example.com/poker", root_path="/poker").api.link("ada", next=typed)
    assert link["url"] == f"https://example.com/poker/#/sign-in/{link['code']}{page}"


@pytest.mark.parametrize(
    "typed", ["https://evil.example", "//evil.example", "//evil", "/\\evil", "javascript:alert(1)", "a" * 300]
)
def test_a_next_that_leads_elsewhere_is_refused(api, typed):
    answer = api.operator.post("/v1/admin/sign-in-links", {"external_id": "ada", "next": typed})
    assert "`next`" in refused(answer, 400, "invalid_request")


def test_the_bot_is_an_operator_only_for_its_own_accounts(start_node):
    api = start_node(**BOT).api
    bot, other = api.using(BOT["bot_token"]), api.verified("staff-1")
    answer = ok(bot.post("/v1/admin/players", {"external_id": "user-1", "expires_in": 60}), 201)
    assert answer["player"]["external_id"] == "user-1" and "banned" not in answer["player"]
    own = signed_in(api, ok(bot.post("/v1/admin/sign-in-links", {"external_id": "user-1"}), 201))
    for path in ("/v1/admin/players", "/v1/admin/sign-in-links"):
        refused(bot.post(path, {"external_id": "staff-1"}), 403, "forbidden")

    own.play(), other.play()
    shown = {
        entry["player"]["id"]: entry["player"].get("external_id")
        for entry in bot.board("american")["entries"]
    }
    assert shown == {own.id: "user-1", other.id: None}
    attempt = own.enter(DAILY)
    for path in (
        f"/v1/games/{attempt['id']}",
        "/v1/admin/players",
        "/v1/me",
        "/v1/leaderboards/american?format=csv",
    ):
        refused(bot.get(path), 403, "forbidden")


def preview(api, link):
    return api.post("/v1/sign-ins/preview", {"code": link["code"]})


def test_a_preview_names_the_player_and_uses_nothing_up(node, clock, redis_server):
    member = node.api.verified("ada", "Ada")
    links = {
        "Ada": node.api.link("ada", name="Not used"),
        "Bo": node.api.link("bo", name="Bo"),
        None: node.api.link("nameless"),
        "Cy": ok(node.api.guest("Cy").post("/v1/me/sign-in-links"), 201),
    }
    before = redis_server.settled()
    for name, link in links.items():
        assert ok(preview(node.api, {"code": f" {link['code'].upper()}\n"})) == {"name": name}
    assert redis_server.settled() == before

    for link in links.values():
        ok(use(node.api, link))
        refused(preview(node.api, link), 400, "link_invalid")
    late = ok(member.post("/v1/me/sign-in-links"), 201)
    clock.advance(minutes=10)
    for code in (late["code"], late["code"][:-1], "a" * 16 + "-" + "0" * 32, "{x}"):
        refused(preview(node.api, {"code": code}), 400, "link_invalid")


def test_signing_out_on_one_device_ends_its_token_and_every_link_and_no_other_token(node):
    phone, used = node.api.verified("ada"), node.api.link("ada")
    computer, bot = node.api.using(ok(use(node.api, used, "key"))["token"]), pass_for(node.api, "ada")
    links = [used, node.api.link("ada"), ok(phone.post("/v1/me/sign-in-links"), 201)]
    with computer.join(computer.start()) as socket:
        socket.expect("snapshot")
        ok(computer.delete("/v1/me/tokens/current"), 204)
        assert socket.expect("error")["code"] == "unauthenticated"

    assert [each.get("/v1/me").status_code for each in (computer, phone, bot)] == [401, 200, 200]
    for link in links:
        refused(use(node.api, link, "key"), 400, "link_invalid")

    fresh = node.api.link("ada")
    refused(computer.delete("/v1/me/tokens/current"), 401, "unauthenticated")
    ok(use(node.api, fresh))


def test_a_banned_player_and_a_bot_can_end_their_own_tokens(node):
    member, bot, other_bot = node.api.verified("ada"), pass_for(node.api, "ada"), pass_for(node.api, "ada")
    node.api.ban(member)
    for caller in (bot, member):
        ok(caller.delete("/v1/me/tokens/current"), 204)
        refused(caller.get("/v1/me"), 401, "unauthenticated")
    ok(other_bot.get("/v1/me"))


def test_only_tokens_that_still_work_count_towards_the_twenty(node):
    phone = node.api.verified("ada")
    for _ in range(25):
        ok(signed_in(node.api, node.api.link("ada")).delete("/v1/me/tokens/current"), 204)
    others = [signed_in(node.api, node.api.link("ada")) for _ in range(19)]
    ok(phone.get("/v1/me"))

    signed_in(node.api, node.api.link("ada"))
    assert [each.get("/v1/me").status_code for each in (phone, *others)] == [401] + [200] * 19


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("n" * 33, "n" * 32),
        ("Ada\tLovelace\r\n", "Ada Lovelace"),
        ("e\u0301" * 40, "é" * 32),
        ("\u202eBo\x00", "Bo"),
        ("Ada @ home, 1815-1852", "Ada @ home, 1815-1852"),
        (" ", None),
        ("\N{HANGUL FILLER}", None),
        ("augusta.ada.king.countess.of.lovelace@example.com", None),
        ("Ada <ada@example.com>", None),
        ("+44 (20) 7946-0958", None),
    ],
)
def test_an_accounts_name_is_cut_to_fit_or_replaced(api, name, kept):
    by_link, direct = signed_in(api, api.link(uuid4().hex, name=name)), api.verified(uuid4().hex, name)
    for player in (by_link, direct):
        assert re.fullmatch(re.escape(kept) if kept else r"Player \d{4}", player.me()["name"])
