"""Fetches a finished game through the public API, and checks it against a replay from its seed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, TypeVar
from urllib.parse import quote

import httpx
import msgspec

from poker_squares.rules.deal import ALGORITHM, deal
from poker_squares.rules.game import Game, IllegalPlacement
from poker_squares.rules.grid import SIZE, SQUARES, square_at
from poker_squares.rules.hands import Hand
from poker_squares.rules.tables import TABLES, Grade, Table

T = TypeVar("T")

_API_URL = re.compile(r"(?P<base>[^?#]+?)/v1/games/(?P<id>[\w.~-]+)(/placements)?/?([?#].*)?")
_REPLAY_LINK = re.compile(r"(?P<base>[^?#]+?)/?(\?[^#]*)?#/?(?:replay|review)/(?P<id>[\w.~-]+)([/?].*)?")
_SHARED_LINK = re.compile(r"(?P<base>[^?#]+?)/go/(?:replay|review)/(?P<id>\w+)(\W.*)?")


class CannotVerify(Exception):
    """Raised when a game cannot be checked at all, as opposed to failing the check."""


@dataclass(frozen=True, slots=True)
class Verdict:
    agrees: bool
    report: str


class _Deal(msgspec.Struct):
    algorithm: str
    commitment: str
    seed: str | None


class _Line(msgspec.Struct):
    kind: str
    index: int
    hand: str
    points: int


class _Game(msgspec.Struct):
    table: str
    status: str
    grid: list[list[str | None]]
    lines: list[_Line]
    score: int
    won: bool | None
    grade: str | None
    deal: _Deal


class _Placement(msgspec.Struct):
    turn: int
    card: str
    row: Annotated[int, msgspec.Meta(ge=0, lt=SIZE)]
    col: Annotated[int, msgspec.Meta(ge=0, lt=SIZE)]


class _Replay(msgspec.Struct):
    placements: list[_Placement]


class _Table(msgspec.Struct):
    points: dict[Hand, int]
    win_at: int
    grades: tuple[Grade, ...]


class _Problem(msgspec.Struct):
    detail: str


def verify_game(link: str) -> Verdict:
    """Fetches the game at `link`, replays it from its seed, and reports whether the two agree."""
    api, game_id = _api_and_game(link)
    url = f"{api}/games/{game_id}"
    game = _fetch(url, _Game)
    if game.status != "finished":
        raise CannotVerify(f"Only a finished game can be checked, and this one is {game.status!r}.")
    if game.deal.seed is None:
        raise CannotVerify(
            "The seed of this game is not public yet. Try again once its challenge reveals it."
        )
    if game.deal.algorithm != ALGORITHM:
        raise CannotVerify(f"This version does not know {game.deal.algorithm!r}. Upgrade poker-squares.")
    table = TABLES.get(game.table) or _operators_table(api, game.table)
    placements = _fetch(f"{url}/placements", _Replay).placements
    if differences := list(_differences(game, table, game.deal.seed, placements)):
        return Verdict(False, "\n".join(["This game does not agree with its seed:", *differences]))
    return Verdict(
        True,
        f"Verified: {game.score} points on {_described(table)}.\n"
        f"The seed {game.deal.seed!r} deals these 25 cards, and they make these lines.\n"
        f"Its commitment is {game.deal.commitment}: compare that with the one shown when the game began.",
    )


def _operators_table(api: str, table_id: str) -> Table:
    """Fetches a scoring table that the operator defined, and that this package therefore does not have."""
    shown = _fetch(f"{api}/tables/{quote(table_id, safe='')}", _Table)
    return Table(table_id, table_id, dict.fromkeys(Hand, 0) | shown.points, shown.win_at, shown.grades)


def _described(table: Table) -> str:
    if table.id in TABLES:
        return f"the {table.name} table"
    points = ", ".join(f"{hand.value} {points}" for hand, points in table.points.items())
    return f"the table {table.id!r}, which by the service's word pays {points}"


def _differences(shown: _Game, table: Table, seed: str, placements: list[_Placement]) -> Iterator[str]:
    """Yields a line for each way in which the game `shown` differs from a replay of its seed."""
    dealt = deal(seed)
    yield from _compare("commitment", shown.deal.commitment, dealt.commitment)
    turns = [placement.turn for placement in placements]
    if turns != list(range(SQUARES)):
        yield f"  placements: the turns are {turns}, not 0 to {SQUARES - 1}"
        return
    for placement, card in zip(placements, dealt.cards, strict=True):
        yield from _compare(f"card of turn {placement.turn}", placement.card, card)
    try:
        game = Game.replay(table, dealt, [square_at(each.row, each.col) for each in placements])
    except IllegalPlacement:
        yield "  placements: two cards are on one square"
        return
    yield from _compare(
        "grid", shown.grid, [list(game.grid[at : at + SIZE]) for at in range(0, SQUARES, SIZE)]
    )
    yield from _compare(
        "lines",
        [msgspec.structs.astuple(line) for line in shown.lines],
        [(line.kind, line.index, line.hand.value, line.points) for line in game.lines],
    )
    yield from _compare("score", shown.score, game.score)
    yield from _compare("won", shown.won, table.wins(game.score))
    yield from _compare("grade", shown.grade, table.grade(game.score))


def _compare(what: str, shown: object, derived: object) -> Iterator[str]:
    if shown != derived:
        yield f"  {what}: the service says {shown!r}, the seed gives {derived!r}"


def _api_and_game(link: str) -> tuple[str, str]:
    link = link.strip()
    match = _API_URL.fullmatch(link) or _REPLAY_LINK.fullmatch(link) or _SHARED_LINK.fullmatch(link)
    if match is None:
        raise CannotVerify(f"{link!r} is not a game's URL, such as http://127.0.0.1:8000/v1/games/ID.")
    scheme = "" if "://" in link else "http://"
    return f"{scheme}{match['base']}/v1", match["id"]


def _fetch(url: str, shape: type[T]) -> T:
    try:
        answer = httpx.get(url, follow_redirects=True, timeout=10)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise CannotVerify(f"Could not read {url}: {error}") from None
    try:
        if answer.is_success:
            return msgspec.json.decode(answer.content, type=shape)
        reason = repr(msgspec.json.decode(answer.content, type=_Problem).detail)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        reason = f"not what a Poker Squares service sends ({error})"
    raise CannotVerify(f"{url} answered {answer.status_code}: {reason}")
