"""A description and an example of each path parameter, for the OpenAPI and AsyncAPI documents."""

from poker_squares.http.examples import GAME_ID, PLAYER_ID

PATH_PARAMETERS = {
    "table_id": ("A table's id, in any letter case.", "american"),
    "player_id": ("A player's id.", PLAYER_ID),
    "game_id": ("A game's id.", GAME_ID),
    "challenge_id": ("A challenge's id. A daily's is like `daily-american-2030-06-12`.", "weekend-cup"),
    "code": ("A live challenge's `join_code`. Letter case, spaces and hyphens are ignored.", "K7M4PX"),
    "series_id": (
        "A series' id. A league's is like `daily-american-2030-W24` or `daily-american-2030-06`.",
        "summer-league",
    ),
    "board": (
        "A table's id for all time. For a period, add `:today`, `:this-week`, `:this-month`, `:2030-06-12`, "
        "`:2030-W24` or `:2030-06`. For a challenge, `challenge:` and its id, and for a series, `series:`.",
        "american",
    ),
}
