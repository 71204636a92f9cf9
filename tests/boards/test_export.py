import csv
import io
import tempfile
from itertools import product

import openpyxl
import pytest

from poker_squares.http import workbook
from tests.support.boards import copy_entry, exported
from tests.support.client import ok, refused

pytestmark = pytest.mark.redis

HEADER = "rank,player_id,name,verified,external_id,score,game_id,achieved_at"
FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(A1)", '=HYPERLINK("a","b")']
PLAIN = ["Lovelace, Ada", 'Ada "Ace" L', "Ada 🂡😀", "a=1", "'quoted", "007", "山田;太郎"]
PLAIN += ["Ada - Bo", "Anne-Marie", "ada@home", "a = b"]
HIDDEN_FORMULAS = {
    "a;=1+1;b": "a;'=1+1;b",
    "a,+1+1,b": "a,'+1+1,b",
    "a|-1+1|b": "a|'-1+1|b",
    "a @SUM(A1) b": "a '@SUM(A1) b",
    "a; = 1+1;b": "a; '= 1+1;b",
    'a;"=1+1";b': 'a;"\'=1+1";b',
    '"=1+1': "\"'=1+1",
    "=1;=2;;=3": "'=1;'=2;;'=3",
    "a;\uff1d1+1": "a;'\uff1d1+1",
}


def test_text_that_a_spreadsheet_would_run_gets_an_apostrophe_and_other_text_is_unchanged(node, clock):
    for text in FORMULAS + PLAIN:
        player = node.api.verified(text, text)
        player.play(player.enter("daily-english-2030-06-12"))
        clock.advance(seconds=1)

    rows = exported(node.api, "challenge:daily-english-today")

    wanted = ["'" + text for text in FORMULAS] + PLAIN
    assert [row["name"] for row in rows] == [row["external_id"] for row in rows] == wanted


def test_no_cell_is_a_formula_wherever_a_spreadsheet_splits_the_lines(node, clock):
    for text in HIDDEN_FORMULAS:
        player = node.api.verified(text, text)
        player.play(player.enter("daily-english-2030-06-12"))
        clock.advance(seconds=1)

    lines = node.api.operator.get("/v1/leaderboards/challenge:daily-english-today?format=csv").text
    for separator, quoting in product(",;|\t ", (csv.QUOTE_MINIMAL, csv.QUOTE_NONE)):
        rows = csv.reader(io.StringIO(lines), delimiter=separator, quoting=quoting)
        cells = [cell.strip(' "') for row in rows for cell in row]
        assert [cell for cell in cells if cell.startswith(tuple("=+-@\uff1d"))] == []
    rows = exported(node.api, "challenge:daily-english-today")
    assert (
        [row["name"] for row in rows] == [row["external_id"] for row in rows] == [*HIDDEN_FORMULAS.values()]
    )


def sheets(api, board):
    """The cells of each sheet of the operator's workbook, by row, below the header."""
    response = api.operator.get(f"/v1/leaderboards/{board}?format=xlsx")
    assert response.headers["content-type"] == workbook.MEDIA_TYPE, response.text
    found = [list(sheet.rows) for sheet in openpyxl.load_workbook(io.BytesIO(response.content))]
    for header, *_ in found:
        assert ",".join(cell.value for cell in header) == HEADER
    return [rows for _, *rows in found]


def test_a_workbook_has_names_and_ids_as_text_just_as_they_are(node, clock):
    texts = [*FORMULAS, *PLAIN, "José", "76561198000000123", "{=1+1}", "http://a.example", "<r>&</r>", "1E5"]
    texts += HIDDEN_FORMULAS
    wanted = []
    for text in [*texts, None]:
        player = node.api.verified(text, text) if text else node.api.guest("Ada")
        ok(player.patch("/v1/me", {"name": text}))  # Signing in replaces a name like a phone number.
        game = player.play(player.enter("daily-english-2030-06-12"))
        at = clock.now.replace(tzinfo=None)
        wanted.append([1, player.id, text or "Ada", bool(text), text, game["score"], game["id"], at])
        clock.advance(seconds=1)

    [rows] = sheets(node.api, "challenge:daily-english-today")

    assert [[cell.value for cell in row] for row in rows] == wanted
    assert {"".join(cell.data_type for cell in row) for row in rows[:-1]} == {"nssbsnsd"}


def test_an_empty_board_exports_its_header(node):
    assert exported(node.api, "american:2020-01") == []
    assert sheets(node.api, "american:2020-01") == [[]]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_is_named_after_its_board_and_is_a_503_without_redis(node, redis_server, kind):
    path = f"/v1/leaderboards/american:2020-01?format={kind}"
    got, head = node.api.operator.get(path), node.api.operator.request("HEAD", path)
    assert got.headers["content-disposition"] == f'attachment; filename="american-2020-01.{kind}"'
    assert got.headers["cache-control"] == "no-store"
    for header in ("content-type", "content-disposition", "cache-control"):
        assert head.headers[header] == got.headers[header]
    redis_server.kill()
    refused(node.api.operator.get(path), 503, "unavailable")


@pytest.fixture
def crowd(node, redis_server, finish):
    """Ids on a board too long for one read, best first. All but two are copies of one stored finish."""
    first, model, last = node.api.guest(), node.api.guest(), node.api.guest()
    for player, score in ((first, 20), (model, 10), (last, 0)):
        finish(player, score)
    copies = copy_entry(redis_server, model, "ps:board:american", 2500)
    return [first.id, *sorted([model.id, *copies]), last.id]


def test_a_long_board_of_ties_is_exported_whole_and_in_the_order_of_its_pages(node, crowd):
    rows = exported(node.api, "american")
    assert [row["player_id"] for row in rows] == crowd
    assert [int(row["rank"]) for row in rows] == [1] + [2] * (len(crowd) - 2) + [len(crowd)]

    page = node.api.board("american", offset=1990, limit=100)["entries"]
    assert [(entry["rank"], entry["player"]["id"]) for entry in page] == [
        (2, id_) for id_ in crowd[1990:2090]
    ]
    friends = node.api.board("american", players=",".join(reversed(crowd[-100:])))["entries"]
    assert [entry["player"]["id"] for entry in friends] == crowd[-100:]


def test_a_long_board_goes_on_in_the_next_sheet_and_leaves_no_file(node, crowd, monkeypatch, tmp_path):
    monkeypatch.setattr(workbook, "ROWS_A_SHEET", 1200)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    found = sheets(node.api, "american")
    assert [len(rows) for rows in found] == [1200, 1200, 103]
    assert [row[1].value for rows in found for row in rows] == crowd
    assert list(tmp_path.iterdir()) == []
