"""Every command at a tiny size. They check the answers that they get, and no test here judges a speed."""

import platform
import sys
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from load.__main__ import MEASURES, main, race
from load.contestants import PEERS
from tests.support.programs import npm_packages, require, require_history

pytestmark = pytest.mark.slow

BRIEFLY = "--rounds 1 --seconds 0.1 --warm-up 1 --players 2"


def test_the_race_compares_the_service_with_its_floors_and_draws_them(load):
    rows = load.run(f"race socket bare-socket rest bare-rest page bare-page {BRIEFLY} --chart race.svg")
    assert [name for name in rows if " / " in name] == [
        "socket placement: this service / bare uvicorn",
        "REST placement: this service / bare Litestar route",
        "page of 25 entries: this service / bare Litestar route",
    ]
    assert all(rows["socket placement: this service"])
    assert rows["socket placement: bare uvicorn"][3] == ""  # It has no Redis.
    labels = [element.text for element in ElementTree.parse(load.folder / "race.svg").iter()]
    assert labels.count("this service") == 3


@pytest.mark.history
def test_the_race_has_the_release_in_it_and_says_which_python_ran(load):
    require_history()
    rows = load.run(f"race page release-page {BRIEFLY} --rate 0")
    assert rows["page of 25 entries: the release"][0] == f"Python {platform.python_version()}"
    assert "page of 25 entries, with Redis: this service / the release" in rows


def test_the_peers_play_by_the_same_rules(load):
    npm_packages(PEERS)
    rows = load.run(f"race boardgame colyseus {BRIEFLY} --warm-up 1000 --rate 0")
    assert list(rows) == ["work", "socket placement: boardgame.io", "socket placement: Colyseus"]


def test_memory_is_told_apart_for_games_players_and_entries(load):
    rows = load.run("memory --players 100 --games 2")
    # Less than the 25 placements of six bytes would mean that the games were not all counted.
    assert int(rows["bytes for a finished game, with its history entries"][0].replace(",", "")) > 150
    assert rows["board entries for a player"][0] == "4"


def test_every_board_query_is_answered_rightly_on_both_boards(load):
    rows = load.run("boards --small 100 --large 100 --rounds 1 --queries 1")
    assert len(rows) == 1 + 6 * 2


def test_the_export_has_a_line_for_every_entry(load):
    assert "export of 20 entries" in load.run("export --entries 20")


def test_the_operators_searches_find_all_that_they_should(load):
    assert "seconds for a part of 40 names" in load.run("search --players 40 --attempts 3")


def test_board_sockets_share_their_reads(load):
    assert load.run("board-sockets --sockets 20 --seconds 2")["Redis reads a second, after the first"][1] == (
        "at most 1: met"
    )


def test_hints_are_counted_apart_from_those_that_search(load):
    rows = load.run("advice --games 1 --players 1 --rate 500 --seconds 0.1")
    assert int(rows["hint"][0]) + int(rows["hint that searches the last turns"][0]) == 25
    assert int(rows["the same, with reviews back to back"][0]) == pytest.approx(50, abs=5)


def test_placements_are_timed_while_pictures_are_drawn(load):
    rows = load.run("previews --pictures 2 --players 1 --rate 500 --seconds 0.1")
    assert rows["a new picture"][0] == "2"
    assert int(rows["the same, with pictures back to back"][0]) == pytest.approx(50, abs=5)


def test_a_watcher_on_another_node_sees_every_placement(load):
    rows = load.run("watchers --players 2 --rate 500 --seconds 0.1")
    assert int(rows["to a watcher on another node"][0]) == pytest.approx(50, abs=5)


def test_idle_sockets_stay_open(load):
    assert "20 idle sockets for 0.1 s" in load.run("idle --sockets 20 --seconds 0.1")


def test_loading_is_timed_through_the_slow_link(load):
    require("chromium")
    rows = load.run("loading --rounds 1 --round-trip 200")
    # A connection, the page and the API's first answer cannot take less than three round trips.
    assert float(rows["first visit"][1]) > 0.6
    assert "reload" in rows


def test_growth_compares_two_stores(load):
    rows = load.run("growth --players 1 --clients 2 --rounds 1 --seconds 0.05")
    assert rows["µs of service and Redis"][:2] == ["10 games", "100 games"]
    assert len(rows) == 1 + 4


def test_sockets_that_drop_leave_nothing_behind(load):
    rows = load.run("soak --players 4 --seconds 0.5")
    assert rows["subscriptions left over"][0] == rows["connections left over"][0] == "0"


def test_all_runs_each_command_as_it_would_run_alone(monkeypatch):
    calls = []
    for command in (race, *MEASURES):
        monkeypatch.setattr(
            command, "callback", lambda name=command.name, **given: calls.append((name, given))
        )
    assert CliRunner().invoke(main, ["all", "--skip", "soak"]).exit_code == 0
    together, calls[:] = calls[:], []
    for name in sorted(set(main.commands) - {"all", "soak", "profile", "drive"}):
        CliRunner().invoke(main, [name])
    assert dict(together) == dict(calls)


def test_every_call_of_a_live_game_is_timed_at_every_seat(load):
    rows = load.run("live --seats 3 --games 1 --rounds 1 --seconds 0.01")
    assert rows["a call to a seat"][0] == str(3 * 24) and "live: over that" in rows


def test_a_turn_that_ends_in_a_rush_is_counted(load):
    rows = load.run("deadline --seats 4 --turns 1")
    assert float(rows["the costliest turn but the last"][0]) > 0 and int(rows["at the deadline"][0]) == 2


def test_play_goes_on_until_every_attempt_is_analysed(load):
    rows = load.run("background --attempts 3 --no-train --players 2 --rate 100 --seconds 0.1")
    assert int(rows["while attempts are analysed"][0]) > 0 and "seconds to analyse 3 attempts" in rows


def test_a_shard_has_at_least_a_third(load):
    rows = load.run("shards --players 30 --games 1 --seconds 0.01 --clients 3")
    assert all(33 < float(rows[f"the largest share of {name}, in %"][0]) < 100 for name in ("memory", "CPU"))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a second loopback address.")
def test_every_case_of_one_address_runs_beside_another_player(load):
    rows = load.run("one-address --scale 0.02 --seconds 0.1")
    placements = [line.split("|") for line in load.log.splitlines() if line.startswith("| a placement")]
    assert len(placements) == 10 and {cells[3].strip() for cells in placements} == {"0"}
    assert rows["its sockets taken"][0] == "4 of 4" and rows["an attempt's evidence"][0] == "1"


def test_a_store_of_each_released_format_is_migrated(load):
    rows = load.run("migration --players 5")
    assert list(rows) == [
        "migrating 5 players with 189 games, of which 63 are attempts",
        "from format 1",
        "from format 2",
    ]


def test_a_backup_and_its_restore_are_timed(load):
    rows = load.run("backup --players 5 --games 2")
    assert list(rows) == ["5 players with 10 games", "backup", "restore"]


def test_skill_is_costed_from_games_that_were_rated(load):
    rows = load.run("skill --games 5 --rated 10 --each 1 --players 2 --rate 100 --seconds 0.1")
    assert 50 < int(rows["bytes for a game, with the entry on the board"][0]) < 300


def test_a_players_download_has_all_their_games(load):
    assert float(load.run("player-data --games 60")["MiB of JSON"][0]) > 0
