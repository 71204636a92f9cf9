"""Every key, under the name by which scripts know it. docs/architecture.md says what each holds, and why."""

from poker_squares.store.ids import BoardId

# Erasing a player deletes these, and nothing else.
PLAYER_PARTS = {
    "profile": "profile",
    "games": "games",
    "history": "history",
    "by_status": "by-status",
    "bests": "bests",
    "raised": "raised",
    "attempts": "attempts",
    "reveals": "reveals",
    "dailies": "dailies",
    "passes": "passes",
    "links": "links",
    "requests": "requests",
    "requests_by_age": "requests-by-age",
    "games_limit": "limit:games",
    "advice_limit": "limit:advice",
}
# A format 1 key in braces is a hash tag, which puts a newer key in its slot.
SHARED = {
    "installation": "ps:installation",
    "zones": "ps:{ps:installation}:zones",
    "players": "ps:players",
    "upgrading": "ps:{ps:players}:upgrading",
    "players_by_ban": "ps:players:by-ban",
    "last_player": "ps:players:last",
    "accounts": "ps:external-ids",
    "challenges": "ps:challenges",
    "challenge_extras": "ps:{ps:challenges}:extras",
    "challenges_by_opening": "ps:challenges:by-opening",
    "challenges_by_final": "ps:challenges:by-final",
    "sweep": "ps:sweep",
    "tables": "ps:{tables}:records",
    "table_names": "ps:{tables}:names",
    "tables_in_use": "ps:{tables}:in-use",
    "weights": "ps:{tables}:weights",
}


def of_player(player_id: str, part: str) -> str:
    return f"ps:{{{player_id}}}:{PLAYER_PARTS[part]}"


def of_board(board_id: BoardId | str) -> str:
    return f"ps:board:{board_id}"


def of_queue(name: str) -> dict[str, str]:
    return {"queue": f"ps:{{work}}:{name}", "taken": f"ps:{{work}}:{name}:taken"}


def of_address(limit: str, address_digest: str) -> str:
    return f"ps:limit:{limit}:{address_digest}"
