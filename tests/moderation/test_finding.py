"""How the operator finds a player by part of a name, and puts a challenge's attempts in order."""

import csv
import io
import random

import openpyxl
import pytest

from tests.support.client import ok, refused
from tests.support.waiting import wait_until

pytestmark = pytest.mark.redis

DAILY = "daily-american-2030-06-12"
APOSTROPHE = "\N{RIGHT SINGLE QUOTATION MARK}"
FOUND_BY = {
    "Mary Smith": ["Smith", "SMITH ", "y sm", "marysmith"],
    "José García": ["Garcia", "garci\N{COMBINING ACUTE ACCENT}a", "jose g"],
    "Łukasz": ["Lukasz", "łuk"],
    "Søren": ["Soren"],
    f"O{APOSTROPHE}Brien": ["O'Brien", "obrien", "O\N{ACUTE ACCENT}Brien"],
    "Strauß": ["strauss"],
    "İpek Yıldız": ["ipek yildiz"],  # noqa: RUF001
    "Ёлка": ["елка"],
    "山田太郎": ["太郎"],
    "???": ["??"],
}


def found(api, **params):
    page = ok(api.operator.get("/v1/admin/players", params=params))
    return page["total"], [each["name"] for each in page["players"]]


def test_a_name_is_found_by_any_part_however_that_is_typed(node):
    for name in FOUND_BY:
        node.api.guest(name)
    for name, typed in FOUND_BY.items():
        for text in typed:
            assert found(node.api, contains=text) == (1, [name]), text
    assert found(node.api, contains="Smyth") == (0, [])
    assert found(node.api, contains=" ")[0] == len(FOUND_BY)


def test_a_part_combines_with_the_other_filters_and_follows_changes(node, monkeypatch):
    monkeypatch.setattr("poker_squares.moderation.player_search._NAMES_A_PAGE", 2)
    api = node.api
    ann, _, joanna, anne, _ = [api.verified(name, name) for name in ("Ann", "Bo", "Joanna", "Anne", "Hannah")]
    api.ban(joanna)
    assert found(api, contains="ann") == (4, ["Hannah", "Anne", "Joanna", "Ann"])
    assert found(api, contains="ann", offset=1, limit=2) == (4, ["Anne", "Joanna"])
    assert found(api, contains="ann", banned=True) == (1, ["Joanna"])
    assert found(api, contains="nna", banned=False) == (1, ["Hannah"])
    assert found(api, contains="nn", name="a") == (2, ["Anne", "Ann"])
    assert found(api, contains="ann", external_id="Bo") == (0, [])
    ok(ann.patch("/v1/me", {"name": "Cy"}))
    ok(api.operator.delete(f"/v1/admin/players/{anne.id}"), 204)
    assert found(api, contains="ann") == (2, ["Hannah", "Joanna"])
    monkeypatch.setattr("poker_squares.moderation.player_search.MOST_NAMES_SEARCHED", 2)
    assert found(api, contains="o") == (1, ["Joanna"])
    refused(api.operator.get("/v1/admin/players?contains=a&format=csv"), 400, "invalid_request")


def test_attempts_are_paged_and_exported_once_each_in_every_order(
    node, clock, redis_server, prompt_jobs, monkeypatch
):
    monkeypatch.setattr("poker_squares.moderation.operations._PAGE", 4)
    chance = random.Random(27)
    for number in range(9):
        player = node.api.guest(f"=Player {number}")
        player.play(player.enter(DAILY), chance.sample(range(25), 25), until=25 if number else 20)
        clock.advance(seconds=1)
    wait_until(
        lambda: (
            sum(each["foresight"] is not None for each in node.api.attempts(DAILY)["attempts"]) == 8
            and not redis_server.client.exists("ps:{work}:foresight")
        ),
        "the analysis",
    )
    every = node.api.attempts(DAILY)["attempts"]
    keys = {
        "newest": lambda each: -every.index(each),
        "score": lambda each: each["score"],
        "foresight": lambda each: each["foresight"] or -1,
        "mistakes": lambda each: -(each["mistakes"] or 1e9),
    }
    for order, key in keys.items():
        wanted = sorted(every, key=lambda each, key=key: (key(each), each["player"]["id"]), reverse=True)
        ids = [each["game_id"] for each in wanted]
        for network in ({}, {"network": every[0]["network"]}):
            pages = [node.api.attempts(DAILY, order=order, offset=at, limit=4, **network) for at in (0, 4, 8)]
            assert [each["game_id"] for page in pages for each in page["attempts"]] == ids
            assert {page["total"] for page in pages} == {9}

        def export(kind, order=order):
            params = {"order": order, "format": kind, "limit": 1}
            return node.api.operator.get(f"/v1/admin/challenges/{DAILY}/attempts", params=params)

        rows = list(csv.DictReader(io.StringIO(export("csv").text)))
        assert [(row["game_id"], row["name"], int(row["score"])) for row in rows] == [
            (each["game_id"], f"'{each['player']['name']}", each["score"]) for each in wanted
        ]
        sheet = openpyxl.load_workbook(io.BytesIO(export("xlsx").content)).active
        assert [cell.value for cell in sheet["O"]] == ["game_id", *ids]
