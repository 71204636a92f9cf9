from poker_squares.api.contracts import examples
from poker_squares.api.contracts.operation import (
    ANYONE,
    PLAYER,
    PLAYER_OR_OPERATOR,
    UNBANNED_PLAYER,
    Operation,
)
from poker_squares.api.wire.common import Body
from poker_squares.api.wire.games import GameQuery, NewGame, NewPlacement, TableChoice
from poker_squares.play.advice import ADVICE_A_MINUTE
from poker_squares.play.games import GAMES_A_MINUTE

GAME_LIMIT = f"A player can start {GAMES_A_MINUTE} games a minute, attempts included."
_ADVICE_LIMIT = f"A player gets {ADVICE_A_MINUTE} hints and reviews a minute in all."
_READERS = "Anyone with the id can read a game, but only its player and the operator can read an attempt "
_READERS += "before its challenge's `reveals_at`."
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Any text that is new for each game, such as a UUID. For a day, a repeat gets the game "
    "that the first request started. A repeat with another body is a 400.",
    "schema": {"type": "string"},
}

OPERATIONS = {
    "start_game": Operation(
        "Start a game",
        f"It is ranked, unless `seed` or `practice` makes it practice. {GAME_LIMIT}",
        UNBANNED_PLAYER,
        {201: "The game, with its first card in `next_card`."},
        body=NewGame("american", practice=False),
        headers=(_IDEMPOTENCY_KEY,),
        errors=("rate_limited",),
        example=examples.NEW_GAME,
    ),
    "place_card": Operation(
        "Place the next card",
        "Safe to send again: a turn already played on this square gives the same `placement` and `scored`, "
        "with the game as it is now. Conflicts are checked in the order `game_over`, `wrong_turn`, "
        "`square_taken`.",
        UNBANNED_PLAYER,
        {200: "The card is stored. After the last card, the boards have the score."},
        body=NewPlacement(turn=0, row=0, col=0),
        errors=("game_over", "wrong_turn", "square_taken"),
    ),
    "get_game": Operation("Read a game", _READERS, ANYONE, {200: "The game."}, errors=("forbidden",)),
    "list_my_games": Operation(
        "List your games",
        "To resume, ask for `status=active`.",
        PLAYER,
        {200: "Your games, newest first."},
        query=GameQuery,
    ),
    "list_placements": Operation(
        "Read a game's replay", _READERS, ANYONE, {200: "The placements so far."}, errors=("forbidden",)
    ),
    "change_table": Operation(
        "Choose a table",
        "It becomes your `table`. This game takes it too if it is active and has no card down.",
        UNBANNED_PLAYER,
        {200: "When the choice applies, and the game."},
        body=TableChoice("english"),
        errors=("table_fixed",),
    ),
    "abandon_game": Operation(
        "Give up a game",
        "It counts on no board. Safe to send again, but a finished game answers `game_over`.",
        UNBANNED_PLAYER,
        {200: "The abandoned game."},
        body=Body(),
        errors=("game_over",),
        example=examples.ABANDONED_GAME,
    ),
    "get_hint": Operation(
        "Ask where the card should go",
        f"For your own active practice game. The computer player sees no later card. {_ADVICE_LIMIT}",
        PLAYER,
        {200: "The empty squares, best first."},
        errors=("hints_not_allowed", "game_over", "rate_limited"),
    ),
    "get_review": Operation(
        "Review a finished game",
        f"Parts luck from mistakes, for any finished game that you can read. {_ADVICE_LIMIT}",
        PLAYER_OR_OPERATOR,
        {200: "The review. The example shows one of its 25 placements."},
        errors=("game_not_finished", "rate_limited"),
    ),
}
