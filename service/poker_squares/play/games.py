"""Starting, reading and changing games. Placing a card is in placing.py."""

import secrets

from poker_squares.play import challenges
from poker_squares.play.callers import OPERATOR, Caller
from poker_squares.play.node import Node
from poker_squares.play.text import table_named
from poker_squares.play.view import View, view_of
from poker_squares.refusals import Invalid, Refusal, refusal
from poker_squares.rules.deal import own_seed
from poker_squares.store import games as stored
from poker_squares.store.ids import Credentials, is_game_id
from poker_squares.store.record import GameRecord, Mode, Status

GAMES_A_MINUTE = 60


async def start(
    node: Node,
    who: Credentials,
    table: str | None,
    seed: str | None,
    practice: bool | None,
    idempotency_key: str | None,
) -> View:
    table_id = None if table is None else table_named(table).id
    if seed is not None:
        if practice is False:
            raise Invalid("A game with your own `seed` is always practice. Leave out `seed` or `practice`.")
        try:
            seed = own_seed(seed)
        except ValueError as error:
            raise Invalid(f"`seed` cannot be used. {error}") from None
    mode: Mode = "practice" if practice or seed else "ranked"
    idempotency = (idempotency_key, f"{mode} {table_id or ''} {seed or ''}") if idempotency_key else None
    seed = seed or secrets.token_hex(16)
    limit = node.limit(GAMES_A_MINUTE)
    return view_of(
        node, await stored.start(node.redis, who, mode, table_id, seed, node.now(), limit, idempotency)
    )


async def enter(node: Node, who: Credentials, challenge_id: str) -> tuple[bool, View]:
    """Whether this spent the player's one attempt at the challenge, and that attempt."""
    challenge = await challenges.find(node, challenge_id)
    if challenge.id != challenge_id.lower():
        raise Invalid(f"Start with the dated id, {challenge.id}, so that a retry at midnight is safe.")
    now = node.now()
    is_new, record = await stored.start_attempt(
        node.redis,
        who,
        challenge,
        now,
        node.limit(GAMES_A_MINUTE),
        is_open=challenges.status_of(challenge, now) == "open",
    )
    return is_new, view_of(node, record)


async def read(node: Node, caller: Caller, game_id: str) -> View:
    reader = None if caller is OPERATOR else caller
    view = view_of(node, await _find(node, reader, game_id))
    is_owner = reader is not None and reader.player_id == view.record.player_id
    if view.record.mode == "challenge" and not (view.revealed or is_owner or caller is OPERATOR):
        raise Refusal(
            "forbidden", "Until its challenge's `reveals_at`, only its own player can see this game's cards."
        )
    return view


async def history(
    node: Node, who: Credentials, status: Status | None, offset: int, limit: int
) -> tuple[int, list[View]]:
    total, records = await stored.history(node.redis, who, status, offset, limit)
    return total, [view_of(node, record) for record in records]


async def change_table(node: Node, who: Credentials, game_id: str, table: str) -> tuple[bool, View]:
    """Whether the choice applies to this game as well as to later ones, and the game."""
    table_id = table_named(table).id
    await require_owner(node, who, game_id)
    channel = node.hub.channel(who.player_id)
    applies, record = await stored.change_table(node.redis, who, game_id, table_id, node.now(), channel)
    return applies, view_of(node, record)


async def abandon(node: Node, who: Credentials, game_id: str) -> View:
    await require_owner(node, who, game_id)
    return view_of(node, await stored.abandon(node.redis, who, game_id, node.hub.channel(who.player_id)))


async def require_owner(node: Node, who: Credentials, game_id: str) -> None:
    """Costs the owner no round trip, since a game's id begins with its player's."""
    if not game_id.startswith(who.player_id):
        await _find(node, who, game_id)  # A bad token or a made-up id is the truer answer.
        raise Refusal("forbidden", "This is another player's game. Start your own with POST /v1/games.")


async def _find(node: Node, reader: Credentials | None, game_id: str) -> GameRecord:
    if not is_game_id(game_id):
        raise refusal("no_game")
    return await stored.read(node.redis, game_id, reader)
