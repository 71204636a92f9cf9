"""The exceptions that refuse a request, and the standard reasons for doing so."""


class Refusal(Exception):
    """Raised to refuse a request. `code` is a stable name for programs, and `detail` says what to do.

    `retry_after` is how many seconds the client should wait before it tries again.
    """

    def __init__(self, code: str, detail: str, retry_after: int | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.retry_after = retry_after


class Invalid(Refusal):
    """Refuses a request that is malformed or has a value out of range."""

    def __init__(self, detail: str) -> None:
        super().__init__("invalid_request", detail)


class Unavailable(Refusal):
    """Refuses a request because the store cannot serve it for now.

    The request may still take effect, since Redis may yet run a script whose reply never came.
    """

    def __init__(self, cause: str = "The store did not answer") -> None:
        detail = f"{cause}, so this request may or may not have taken effect. Send it again."
        super().__init__("unavailable", detail, retry_after=1)


# Maps each reason with which a Lua script or `refusal` can refuse to the error's code and detail.
_REASONS = {
    "unauthenticated": (
        "unauthenticated",
        "This token is not valid: it is mistyped or revoked, or its player is gone. "
        "Get a new one from POST /v1/players, or from the site that signed you in.",
    ),
    "banned": ("banned", "This player is banned and can change nothing. Ask the operator to lift the ban."),
    "verified_stays": ("forbidden", "A verified player cannot delete themselves. Ask the operator to."),
    "verified_only": (
        "verified_only",
        "This challenge is for verified players. Sign in through the operator's site to enter it.",
    ),
    "only_an_expiring_token": (
        "forbidden",
        "A token that ends by itself can make no token or link, and sign nobody out.",
    ),
    "link_invalid": ("link_invalid", "This sign-in link is used, expired or mistyped. Ask for a new one."),
    "no_player": ("not_found", "No player has this id. Check it: the player may have been deleted."),
    "no_game": ("not_found", "No game has this id. GET /v1/me/games lists your own."),
    "key_reused": (
        "invalid_request",
        "This Idempotency-Key was used with a different body. Send the same body, or a new key.",
    ),
    "game_over": ("game_over", "This game is over. Start another with POST /v1/games."),
    "wrong_turn": ("wrong_turn", "The game is at another turn. Read it again, and send its `turn`."),
    "square_taken": ("square_taken", "That square already has a card. Choose one that is null in `grid`."),
    "hints_not_allowed": (
        "hints_not_allowed",
        'Hints are for practice games. Start one with {"practice": true}.',
    ),
    "table_fixed": ("table_fixed", "A challenge has one table. PATCH /v1/me sets it for your other games."),
    "challenge_not_open": (
        "challenge_not_open",
        "Attempts start only from `opens_at` until `closes_at`. GET /v1/challenges lists the open ones.",
    ),
    "name_locked": ("name_locked", "The operator has locked this player's name. Ask them to change it."),
    "challenge_full": (
        "challenge_full",
        "Every seat at this live challenge is taken. Its round can be watched.",
    ),
    "seat_removed": ("forbidden", "The host has removed you from this live game. Its round can be watched."),
    "too_many_codes": ("rate_limited", "Too many wrong codes from this address. Check the code, and wait."),
    "card_not_called": ("card_not_called", "This card has not been called. Wait until `next_card` shows it."),
    "series_exists": ("series_exists", "A series has this id. Delete it first, or choose another id."),
    "too_many_challenges": (
        "rate_limited",
        "Too many new challenges in an hour. Share one of them, or wait.",
    ),
    "table_exists": ("table_exists", "A table has this id, and its points never change. Choose another id."),
    "table_retired": ("table_retired", "This table is retired. GET /v1/tables lists those in use."),
    "too_many_tables": ("invalid_request", "50 of your tables are in use, which is the limit. Retire one."),
    "too_many_guests": ("rate_limited", "Too many new guests from this address. Reuse a token, or wait."),
    "too_many_exports": ("rate_limited", "Too many downloads of your data in an hour. Wait, then ask again."),
    "too_many_games": ("rate_limited", "Too many new games in a minute. Finish one, or wait."),
    "too_many_guest_games": (
        "rate_limited",
        "Guests at this address have started too many games. Sign in, or wait.",
    ),
    "too_much_advice": ("rate_limited", "Too many hints and reviews in a minute. Wait, then ask again."),
    "computer_busy": ("unavailable", "The computer player is busy. Ask again in a moment."),
    "too_many_pictures": ("rate_limited", "Too many new pictures for this address. Wait, then ask again."),
    "drawing_busy": ("unavailable", "Too many pictures are waiting to be drawn. Ask again in a moment."),
}


def refusal(reason: str, retry_after: int | None = None) -> Refusal:
    """Returns the exception for `reason`, a short name such as `no_game` that Lua scripts also use."""
    if reason == "late":
        return Unavailable("A write reached the store after its deadline")
    return Refusal(*_REASONS[reason], retry_after)


def quoted(text: str) -> str:
    """Returns a caller's `text` quoted, escaped and shortened, so that an error message can include it."""
    return repr(text if len(text) <= 70 else text[:70] + "...")
