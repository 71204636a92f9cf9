import json
import logging

from poker_squares.rules.deal import deal
from poker_squares.server.logs import JsonFormatter
from tests.hosting.helpers import play_over_a_socket
from tests.server.wire import Wire


def formatted(**fields):
    [line] = (
        JsonFormatter()
        .format(logging.makeLogRecord({"levelname": "ERROR", "name": "any"} | fields))
        .splitlines()
    )
    return line


def test_a_record_is_one_line_of_json_with_its_fields():
    line = json.loads(formatted(msg='two\n"%s"', args=("lines",), route="/v1/me", created=0))
    del line["pid"]
    assert line == {
        "time": "1970-01-01T00:00:00Z",
        "level": "error",
        "logger": "any",
        "message": 'two\n"lines"',
        "route": "/v1/me",
    }


def test_an_exception_keeps_its_stack_and_loses_any_text_that_could_be_data():
    try:
        try:
            int("hunter2")
        except ValueError as error:
            raise ConnectionError("no route") from error
    except ConnectionError as error:
        line = formatted(exc_info=(type(error), error, error.__traceback__), deal=deal("hunter2"))
    outer, inner = json.loads(line)["errors"]
    assert (outer["type"], outer["message"], inner["type"]) == ("ConnectionError", "no route", "ValueError")
    assert inner["stack"][0].startswith(__file__)
    assert "hunter2" not in line


def test_the_event_loop_cannot_log_the_arguments_of_a_callback():
    line = formatted(name="asyncio", msg="Exception in callback send('hunter2')\nhandle: <Handle 'hunter2'>")
    assert json.loads(line)["message"] == "Exception in callback send"


def test_neither_play_nor_bad_requests_write_a_line(service):
    before = service.log
    player = service.api.guest()
    play_over_a_socket(player)
    assert player.get(f"/v1/nothing?token={player.token}").status_code == 404
    with player.socket(f"/v1/games/made-up/socket?token={player.token}") as socket:
        socket.send({"type": "hello", "token": player.token})
        socket.expect("error")
    with Wire(service) as wire:
        wire.sendall(b"nonsense\r\n\r\n")
        assert wire.response()[0] == 400
    assert service.log == before
