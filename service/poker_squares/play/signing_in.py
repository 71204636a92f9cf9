"""Signing in the operator's accounts, at once or by a link, and a player's next device."""

from typing import NamedTuple

from poker_squares.play.callers import Sight
from poker_squares.play.node import Node
from poker_squares.play.players import Profile, name_or, profile_of
from poker_squares.play.text import clean_external_id, clean_name
from poker_squares.refusals import Refusal
from poker_squares.rules.tables import AMERICAN
from poker_squares.rules.typed import trimmed
from poker_squares.store import accounts, links
from poker_squares.store.ids import Credentials, digest
from poker_squares.store.places import owner_of
from poker_squares.store.players import unpack

LONGEST_PASS_SECONDS = 86_400


class SignedIn(NamedTuple):
    profile: Profile
    token: str
    is_new: bool = False
    is_adopted: bool = False


async def sign_in(
    node: Node, sight: Sight, external_id: str, name: str | None, seconds: int | None
) -> SignedIn:
    """With `seconds`, the token ends by itself."""
    expires_at = node.now() + seconds * 1000 if seconds else None
    return await _sign_in(node, _account(sight, external_id), name, expires_at)


async def link_account(node: Node, sight: Sight, external_id: str, name: str | None) -> tuple[str, int]:
    """A code, and when it expires."""
    account = _account(sight, external_id)
    # Only a new player takes the name, so only theirs can be at fault.
    name = clean_name(name) if name and not await owner_of(node.store, account) else None
    return await links.add(node.store, account, name, node.now())


async def link_device(node: Node, who: Credentials) -> tuple[str, int]:
    return await links.add(node.store, who, None, node.now())


async def use_link(
    node: Node, typed: str, guest: Credentials | None, idempotency_key: str | None
) -> SignedIn:
    code = trimmed(typed).lower()
    used = await links.use(node.store, code, idempotency_key, node.now())
    account, name = used.link.account, used.link.name
    if account is None:
        return SignedIn(await profile_of(node, unpack(used.player_id, used.encoded_player)), used.token)
    if guest:
        await accounts.adopt(node.store, guest, account, code, name)
    signed_in = await _sign_in(node, account, name, None)
    return signed_in._replace(is_adopted=signed_in.profile.record.adopted_by == digest(code))


async def _sign_in(node: Node, account: str, name: str | None, expires_at: int | None) -> SignedIn:
    is_new, record, token = await accounts.sign_in(
        node.store, account, lambda: name_or("Player", name), AMERICAN.id, node.now(), expires_at
    )
    return SignedIn(await profile_of(node, record), token, is_new)


def _account(sight: Sight, typed: str) -> str:
    account = clean_external_id(typed)
    if not sight.covers(account):
        raise Refusal("forbidden", f"The bot's token is for accounts that start with {sight.bot_prefix!r}.")
    return account
