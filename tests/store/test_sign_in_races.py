import random
from functools import partial

import pytest

from tests.support.client import ok
from tests.support.races import interleaved, together
from tests.support.relay import Relay
from tests.support.waiting import wait_until


def use(client, link):
    return client.post("/v1/sign-ins", {"code": link["code"]})


def players_of(api, account):
    return [
        each["id"] for each in ok(api.operator.get(f"/v1/admin/players?external_id={account}"))["players"]
    ]


def test_of_racing_uses_of_one_code_one_wins(node, start_node):
    nodes, member = (node, start_node()) * 2, node.api.verified("ada")
    for number in range(10):
        link = node.api.link(str(number)) if number % 2 else ok(member.post("/v1/me/sign-in-links"), 201)
        answers = together(*[(use, each.api, link) for each in nodes])
        assert sorted(answer.status_code for answer in answers) == [200, 400, 400, 400]


def test_of_two_guests_racing_for_one_account_one_is_adopted(
    node, relayed, relay, redis_server, start_node, cleanup
):
    other_relay = cleanup.enter_context(Relay(redis_server))
    other, chance, winners = start_node(redis_url=other_relay.url), random.Random(3), set()
    for account in map(str, range(20)):
        guests = [node.api.guest().via(each) for each in (relayed, other)]
        requests = [partial(use, guest, node.api.link(account)) for guest in guests]
        answers = [
            ok(each) for each in interleaved(chance, *zip((relay, other_relay), requests, strict=True))
        ]
        [won] = [number for number, answer in enumerate(answers) if answer["adopted"]]
        winners.add(won)
        assert (
            [answer["player"]["id"] for answer in answers]
            == players_of(node.api, account) * 2
            == [guests[won].id] * 2
        )
        assert all(node.api.using(answer["token"]).me()["verified"] for answer in answers)
        assert not guests[1 - won].me()["verified"]
    assert winners == {0, 1}


@pytest.mark.exhaustive
def test_a_node_that_dies_at_any_point_leaves_one_player_and_the_guest_whole_or_adopted(
    node, relayed, relay, redis_server
):
    guests = {}
    for is_guest in (True, False):
        for calls in range(20):
            guest, account = node.api.guest(), f"{is_guest}-{calls}"
            guests[account] = guest, guest.play(until=2)
            link = node.api.link(account)
            relay.cut_after(calls)
            if use((guest if is_guest else node.api).via(relayed), link).status_code == 200:
                break
    relayed.stop()
    wait_until(lambda: not redis_server.client.exists("ps:{work}:settling"), "the other node", deadline=15)

    outcomes = set()
    for account, (guest, game) in guests.items():
        member = node.api.using(ok(use(node.api, node.api.link(account)))["token"])
        is_adopted = players_of(node.api, account) == [guest.id]
        outcomes.add(is_adopted)
        assert (member if is_adopted else guest).play(game, until=3)["turn"] == 3
        assert is_adopted or not guest.me()["verified"]
    everyone = ok(node.api.operator.get("/v1/admin/players?limit=100"))["players"]
    assert sorted(each["external_id"] for each in everyone if each["verified"]) == sorted(guests)
    assert outcomes == {True, False}
