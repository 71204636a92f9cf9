import json
import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
import pytest
from click.testing import CliRunner

from poker_squares.cli import main
from tests.hosting.helpers import closed_port, logged, refusal_to_start
from tests.support import model
from tests.support.client import ok
from tests.support.pages import ROOT


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_the_help_lists_every_command():
    assert re.findall(r"^  ([a-z]+)  ", run("--help").output, re.MULTILINE) == [
        *("serve", "timezone", "doctor", "deal", "verify", "backup", "restore", "measure", "train")
    ]


@pytest.mark.parametrize(("typed", "seed"), [("42", "42"), ("-1", "-1"), (" cafe\u0301 ", "caf\u00e9")])
def test_deal_prints_the_cards_and_commitment_of_a_seed(typed, seed):
    output = run("deal", typed).output
    assert " ".join(model.cards_of(seed)) in output
    assert model.commitment(seed) in output


def test_the_manual_shows_what_deal_prints():
    assert (
        f"$ poker-squares deal 42\n{run('deal', '42').output}```"
        in (ROOT / "docs/command-line.md").read_text()
    )


def test_deal_refuses_a_seed_that_the_service_would():
    result = run("deal", " ")
    assert result.exit_code == 1
    assert "1 to 128 characters" in result.output


@pytest.fixture(scope="module")
def finished(api):
    return api.guest().play()


@pytest.mark.parametrize(
    "form",
    [
        "{url}/v1/games/{id}",
        " {url}/v1/games/{id}/placements/ ",
        "{bare}/v1/games/{id}",
        "{url}/#/replay/{id}",
        "{url}/go/replay/{id}",
        "{url}/go/review/{id}/7?fbclid=x",
        "{bare}/go/replay/{id}).",
    ],
)
def test_verify_passes_a_real_game_by_any_of_its_links(api, finished, form):
    result = run("verify", form.format(url=api.url, bare=api.url.removeprefix("http://"), id=finished["id"]))
    assert result.exit_code == 0, result.output
    assert f"{finished['score']} points" in result.output


@pytest.fixture
def publish(cleanup):
    """Serves a game and its placements as a dishonest service might, and gives the game's URL."""

    def start(game, placements):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(200)
                self.end_headers()
                answer = {"placements": placements} if self.path.endswith("/placements") else game
                self.wfile.write(json.dumps(answer).encode())

            def log_message(self, *_):
                """It would land in the command's captured output."""

        server = cleanup.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        cleanup.callback(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/v1/games/any"

    return start


LIES = {
    "commitment": lambda game, placements: game["deal"].update(commitment="0" * 64),
    "card of turn 7": lambda game, placements: placements[7].update(card=placements[8]["card"]),
    "turns are": lambda game, placements: placements.pop(),
    "two cards are on one square": lambda game, placements: placements[1].update(col=0),
    "grid": lambda game, placements: game["grid"][0].reverse(),
    "lines": lambda game, placements: game["lines"][3].update(points=99),
    "score": lambda game, placements: game.update(score=game["score"] + 1),
    "won": lambda game, placements: game.update(won=not game["won"]),
    "grade": lambda game, placements: game.update(grade="legendary"),
}


@pytest.mark.parametrize("what", LIES)
def test_verify_names_whatever_a_service_lies_about(api, finished, publish, what):
    game, placements = api.read(finished), ok(api.get(f"/v1/games/{finished['id']}/placements"))["placements"]
    LIES[what](game, placements)
    result = run("verify", publish(game, placements))
    assert result.exit_code == 1
    [_, difference] = result.output.splitlines()
    assert what in difference


def test_verify_says_why_it_could_not_check(api, finished, publish, cleanup):
    unrevealed = finished | {"deal": finished["deal"] | {"seed": None}}
    reasons = {
        f"{api.url}/v1/games/{api.guest().start()['id']}": "this one is 'active'",
        f"{api.url}/v1/games/made-up": "answered 404",
        f"{api.url}/v1/tables": "is not a game's URL",
        f"http://127.0.0.1:{closed_port(cleanup)}/v1/games/any": "Could not read",
        publish(unrevealed, []): "not public yet",
        publish(["something", "else"], []): "not what a Poker Squares service sends",
    }
    for url, reason in reasons.items():
        result = run("verify", url)
        [line] = result.output.splitlines()
        assert (result.exit_code, reason in line) == (2, True), line


def test_serve_refuses_a_bad_flag_or_variable_by_name():
    assert "--workers: 'many'" in refusal_to_start("--workers", "many")
    assert "POKER_SQUARES_TIMEZONE: 'Mars/Olympus'" in refusal_to_start(timezone="Mars/Olympus")


def test_serve_refuses_a_bad_redis_url_without_showing_its_password():
    line = refusal_to_start(redis_url="redis://:hunter2/x@127.0.0.1:port")
    assert "POKER_SQUARES_REDIS_URL: not a Redis URL" in line
    assert "hunter2" not in line


@pytest.mark.parametrize("workers", [1, 2])
def test_serve_refuses_a_port_in_use_even_by_other_workers(tmp_path, workers):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        port = taken.getsockname()[1]
        line = refusal_to_start("--port", port, workers=workers, data_dir=tmp_path)
    assert f"Port {port} is in use" in line


def test_serve_keeps_numpy_to_one_thread_whatever_its_variables_say(start_service):
    def threads(allowed):
        service = start_service(env={"OPENBLAS_NUM_THREADS": allowed})
        return psutil.Process(service.pid).num_threads()

    assert threads("2") == threads("1")


def test_serve_says_what_to_try(start_service):
    service = start_service()
    assert f"curl -X POST {service.url}/v1/players" in service.log
    assert str(service.folder / "data") in service.log
    assert logged(service, "warning") == []


def test_serve_refuses_a_misspelt_variable_before_it_makes_a_store(tmp_path):
    line = refusal_to_start(allow_guest="off", data_dir=tmp_path / "data")
    assert line.endswith(
        "POKER_SQUARES_ALLOW_GUEST is not a setting. Did you mean POKER_SQUARES_ALLOW_GUESTS?"
    )
    assert not (tmp_path / "data").exists()
