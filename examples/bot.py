"""Plays one ranked game: python bot.py http://127.0.0.1:8000"""

import sys

from poker_squares_sdk import PokerSquares
from poker_squares_sdk.schemas import Game


def choose(game: Game) -> tuple[int, int]:
    """A column for each suit, to make flushes, and the last one for cards that do not fit."""
    column = "CDHS".index(str(game["next_card"])[1])
    empty = [(row, col) for row in range(5) for col in range(5) if not game["grid"][row][col]]
    return max(empty, key=lambda square: (square[1] == column, square[1] == 4))


if __name__ == "__main__":
    with PokerSquares(sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000") as api:
        api.ensure_player(name="Example bot")
        live = api.resume()
        for game in live.turns():
            live.place(*choose(game))
        for row in live.game["grid"]:
            print(*row)
        print(f"Game {live.game['id']} scored {live.game['score']}, deal {live.check_deal().status}")
