"""One real game and one board page, encoded ahead of time in the service's own shapes."""

from dataclasses import asdict
from typing import Any

from msgspec.json import encode

from poker_squares.rules.deal import ALGORITHM, deal
from poker_squares.rules.game import Game
from poker_squares.rules.grid import SIZE, SQUARES, row_and_col
from poker_squares.rules.tables import AMERICAN

_TIME = "2026-01-01T12:00:00.000Z"
_PLAYER = {"id": "p" * 12, "name": "Guest", "verified": False}
_GAME_ID = "g" * 28


def _view(game: Game) -> dict[str, Any]:
    over = game.finished
    return {
        "id": _GAME_ID,
        "player_id": _PLAYER["id"],
        "mode": "ranked",
        "challenge_id": None,
        "table": game.table.id,
        "status": "finished" if over else "active",
        "turn": game.turn,
        "next_card": game.next_card,
        "cards_left": SQUARES - game.turn,
        "grid": [game.grid[start : start + SIZE] for start in range(0, SQUARES, SIZE)],
        "lines": [asdict(line) for line in game.lines],
        "score": game.score,
        "won": game.table.wins(game.score) if over else None,
        "grade": game.table.grade(game.score) if over else None,
        "counted": over or None,
        "deal": {
            "algorithm": ALGORITHM,
            "commitment": game.deal.commitment,
            "seed": game.deal.seed if over else None,
        },
        "created_at": _TIME,
        "finished_at": _TIME if over else None,
    }


def _placed(turn: int) -> dict[str, Any]:
    before = Game.replay(AMERICAN, _START.deal, ORDER[:turn])
    game, scored = before.place(ORDER[turn])
    row, col = row_and_col(ORDER[turn])
    placement = {"turn": turn, "card": before.next_card, "row": row, "col": col, "placed_at": _TIME}
    return {"placement": placement, "scored": [asdict(line) for line in scored], "game": _view(game)}


ORDER = [turn * 7 % SQUARES for turn in range(SQUARES)]
_START = Game(AMERICAN, deal("0" * 32))
_ENTRY = {"rank": 1, "player": _PLAYER, "score": 100, "game_id": _GAME_ID, "achieved_at": _TIME}

GUEST = encode({"player": _PLAYER, "token": "t" * 48})
NEW_GAME = encode(_view(_START))
PLACED = [encode(_placed(turn)) for turn in range(SQUARES)]
SNAPSHOT_MESSAGE = encode({"type": "snapshot", "game": _view(_START)}).decode()
PLACED_MESSAGES = [encode({"type": "placed", **_placed(turn)}).decode() for turn in range(SQUARES)]
PAGE = encode({"id": "american", "table": "american", "total": 25, "offset": 0, "entries": [_ENTRY] * 25})
