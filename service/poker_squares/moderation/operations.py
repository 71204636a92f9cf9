"""The operator's moderation: renaming and banning players, and inspecting and voiding their attempts."""

import re
from collections.abc import AsyncIterator
from typing import NamedTuple

from poker_squares.challenges import dailies
from poker_squares.challenges.attempt_store import AttemptRecord, load_attempts
from poker_squares.core.ids import ChallengeId, GameId
from poker_squares.core.node import Node
from poker_squares.core.text import clean_name
from poker_squares.games.view import game_of
from poker_squares.moderation.attempt_order import AttemptOrder, page_of_players, players_in_order
from poker_squares.moderation.store import count_erased, load_attempt, save_void
from poker_squares.players.operations import Profile, checked_player_id, profile_of
from poker_squares.players.store import load_players, save_moderation
from poker_squares.refusals import Invalid, quoted, refusal

_PAGE = 100
_is_network = re.compile("[0-9a-f]{12}").fullmatch


class Evidence(NamedTuple):
    attempt: AttemptRecord
    player: Profile
    score: int
    erased_on_network: int


async def moderate_player(
    node: Node, player_id: str, name: str | None, banned: bool | None, name_locked: bool | None
) -> Profile:
    name = None if name is None else clean_name(name)
    return await profile_of(
        node, await save_moderation(node.store, checked_player_id(player_id), name, banned, name_locked)
    )


async def list_attempts(
    node: Node, challenge: ChallengeId, network: str | None, order: AttemptOrder, offset: int, limit: int
) -> tuple[int, list[Evidence]]:
    total, ids = await page_of_players(node, challenge, _cleaned(network), order, offset, limit)
    return total, await _evidence_of_players(node, challenge, ids)


async def every_attempt(
    node: Node, challenge: ChallengeId, network: str | None, order: AttemptOrder
) -> AsyncIterator[list[Evidence]]:
    ids = await players_in_order(node, challenge, _cleaned(network), order)
    for start in range(0, len(ids), _PAGE):
        yield await _evidence_of_players(node, challenge, ids[start : start + _PAGE])


async def read_attempt(node: Node, game_id: str) -> Evidence:
    if not (cases := await _evidence_for(node, [await load_attempt(node.store, GameId.parse(game_id))])):
        raise refusal("no_game")
    return cases[0]


async def void_attempt(node: Node, game_id: str, is_void: bool) -> Evidence:
    game = (await load_attempt(node.store, GameId.parse(game_id))).game
    if not game.challenge_id:
        raise Invalid(
            f"This is a {game.mode.name} game, and only an attempt can be void. Ban its player instead."
        )
    await save_void(node.store, game, is_void, dailies.number_of(node, game.challenge_id))
    return await read_attempt(node, game_id)


def _cleaned(typed_network: str | None) -> str | None:
    network = typed_network and typed_network.strip().lower()
    if network is not None and not _is_network(network):
        raise Invalid(f"`network` {quoted(network)} is not one. Copy it from an attempt at this challenge.")
    return network


async def _evidence_of_players(node: Node, challenge: ChallengeId, player_ids: list[str]) -> list[Evidence]:
    return await _evidence_for(
        node, await load_attempts(node.store, [(each, challenge) for each in player_ids])
    )


async def _evidence_for(node: Node, found: list[AttemptRecord]) -> list[Evidence]:
    records = await load_players(node.store, [each.game.id.player_id for each in found])
    profiles = {record.id: await profile_of(node, record) for record in records}
    return [
        Evidence(each, profile, (await game_of(node, each.game)).score, erased)
        for each, erased in zip(found, await count_erased(node.store, found), strict=True)
        if (profile := profiles.get(each.game.id.player_id))
    ]
