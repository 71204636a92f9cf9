import random
from functools import partial
from itertools import count

import pytest

from tests.support.client import ok, refused
from tests.support.races import interleaved, together
from tests.support.relay import Relay
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis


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
    node, relayed, relay, redis_server, start_relayed, cleanup
):
    other_relay = cleanup.enter_context(Relay(redis_server))
    other, chance, winners = start_relayed(other_relay), random.Random(3), set()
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


@pytest.mark.slow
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


@pytest.mark.parametrize("as_guest", [False, True])
def test_an_account_that_is_erased_at_any_point_of_a_links_use_stays_gone(
    node, relayed, relay, redis_server, as_guest
):
    for calls in count():
        # A link from before the first sign-in holds the name.
        link = node.api.link("ada", name="Zenobia Quill")
        member, caller = node.api.verified("ada", "Zenobia Quill"), node.api.guest() if as_guest else node.api
        relay.after(calls, partial(node.api.operator.delete, f"/v1/admin/players/{member.id}"))
        answer = use(caller.via(relayed), link)
        if relay.plan:  # The request made no more calls than that.
            break
        assert players_of(node.api, "ada") == []
        assert "Zenobia" not in repr(redis_server.settled())
        if answer.is_success:
            refused(node.api.using(answer.json()["token"]).get("/v1/me"), 401, "unauthenticated")
        else:
            refused(answer, 400, "link_invalid")
        assert not (as_guest and caller.me()["verified"])
    assert calls > 2


@pytest.mark.parametrize("interrupted", ["the link's use", "the sign-out"])
def test_a_link_that_is_used_while_its_player_is_signed_out_everywhere_leaves_no_token(
    node, relayed, relay, interrupted
):
    member, answers = node.api.verified("ada"), []

    def sign_in(link, through):
        answers.append(use(through.api, link))

    def sign_out(through):
        ok(through.api.operator.delete(f"/v1/admin/players/{member.id}/tokens"), 204)

    for calls in count():
        requests = [partial(sign_in, node.api.link("ada")), sign_out]
        outer, inner = requests if interrupted == "the link's use" else reversed(requests)
        relay.after(calls, partial(inner, node))
        outer(relayed)
        if relay.plan:  # The request made no more calls than that.
            break
        if answers[-1].is_success:
            refused(node.api.using(answers[-1].json()["token"]).get("/v1/me"), 401, "unauthenticated")
    assert calls > 1


def test_a_sign_out_that_is_interrupted_ends_the_links_when_repeated(node, relayed, relay):
    for calls in count():
        device, link = node.api.using(ok(use(node.api, node.api.link("ada")))["token"]), node.api.link("ada")
        relay.cut_after(calls)
        if device.via(relayed).delete("/v1/me/tokens/current").status_code == 204:
            break
        ok(device.delete("/v1/me/tokens/current"), 204)
        refused(use(node.api, link), 400, "link_invalid")
    assert calls > 1
