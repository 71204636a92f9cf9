"""The Redis keys, by the names that Lua scripts use for them. docs/architecture.md says what each holds."""

from functools import lru_cache

# The last part of each of a player's keys. Erasing a player deletes these keys, and nothing else.
PLAYER_PARTS = {
    "profile": "profile",
    "games": "games",
    "history": "history",
    "by_status": "by-status",
    "seat_history": "seat-history",
    "seats_by_status": "seats-by-status",
    "bests": "bests",
    "raised": "raised",
    "attempts": "attempts",
    "entered": "challenges",
    "hosted": "hosted",
    "notes": "notes",
    "unanalysed": "unweighed",
    "unrated": "unrated",
    "figures": "figures",
    "source": "source",
    "reveals": "reveals",
    "dailies": "dailies",
    "expiring_tokens": "passes",
    "links": "links",
    "requests": "requests",
    "requests_by_age": "requests-by-age",
    "games_limit": "limit:games",
    "advice_limit": "limit:advice",
    "hosting_limit": "limit:hosting",
    "export_limit": "limit:export",
}
# The last part of each of a challenge's keys. Only a challenge that a player created has `record` and `host`.
# The operator's challenges are all stored in SHARED["challenges"].
CHALLENGE_PARTS = {
    "record": "record",
    "host": "host",
    "by_start": "by-start",
    "by_network": "by-network",
    "by_foresight": "by-foresight",
    "erased_by_network": "erased-by-network",
    "round": "round",
    "placed": "placed",
    "chosen": "chosen",
    "scores": "scores",
    "missed": "missed",
    "removed": "removed",
}
# The keys that belong to no one player or challenge. Braces are a Redis Cluster hash tag, so a key that
# contains another whole key in braces is in the same slot as that key.
SHARED = {
    "installation": "ps:installation",
    "zones": "ps:{ps:installation}:zones",
    "players": "ps:players",
    "players_by_ban": "ps:players:by-ban",
    "last_player": "ps:players:last",
    "accounts": "ps:external-ids",
    "first_issuer": "ps:first-issuer",
    "challenges": "ps:challenges",
    "challenges_by_opening": "ps:challenges:by-opening",
    "challenges_by_final": "ps:challenges:by-final",
    "sweep": "ps:sweep",
    "activity": "ps:activity",
    "heartbeat": "ps:{live}:heartbeat",
    "running": "ps:{live}:running",
    "names": "ps:{names}:in-order",
    "names_by_player": "ps:{names}:by-player",
    "series": "ps:{series}:records",
    "series_by_age": "ps:{series}:by-age",
    "series_by_challenge": "ps:{series}:by-challenge",
    "events": "ps:{events}:bodies",
    "events_in_order": "ps:{events}:in-order",
    "events_by_player": "ps:{events}:by-player",
    "feed": "ps:{events}:state",
    "tables": "ps:{tables}:records",
    "table_names": "ps:{tables}:names",
    "tables_in_use": "ps:{tables}:in-use",
    "weights": "ps:{tables}:weights",
}


def of_player(player_id: str, part: str) -> str:
    return f"ps:{{{player_id}}}:{PLAYER_PARTS[part]}"


def of_board(board_id: str) -> str:
    return f"ps:board:{board_id}"


@lru_cache(maxsize=1024)
def of_challenge(challenge_id: str) -> dict[str, str]:
    return {name: f"ps:{{challenge:{challenge_id}}}:{part}" for name, part in CHALLENGE_PARTS.items()}


def of_join_code(code: str) -> str:
    return f"ps:join-code:{code}"


def of_queue(name: str) -> dict[str, str]:
    queue = f"ps:{{work}}:{name}"
    return {"queue": queue, "taken": f"{queue}:taken", "failures": f"{queue}:failures"}


def of_address(limit: str, address_digest: str) -> dict[str, str]:
    """Returns the keys of an IP address's per-minute and per-day counters for the rate limit `limit`."""
    return {window: f"ps:limit:{limit}:{{{address_digest}}}:{window}" for window in ("minute", "day")}
