"""Finds, lists, creates, edits and deletes series."""

import secrets
from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from poker_squares.challenges import dailies
from poker_squares.challenges.store import load_challenges
from poker_squares.core.calendar import DAY
from poker_squares.core.ids import ChallengeId
from poker_squares.core.node import Node
from poker_squares.core.text import MAX_TITLE_LENGTH, clean_name, clean_slug, is_slug
from poker_squares.refusals import Invalid, Refusal, quoted
from poker_squares.rules.tables import TABLES
from poker_squares.rules.typed import trimmed
from poker_squares.series.leagues import League, league_named, leagues_between
from poker_squares.series.store import (
    SeriesRecord,
    load_series,
    load_series_page,
    remove_series,
    save_edited_series,
    save_new_series,
    series_of,
)

MOST_CHALLENGES = 366


async def find_series(node: Node, typed: str) -> SeriesRecord:
    if not (series := await read_series_if_any(node, trimmed(typed).lower())):
        detail = "GET /v1/series lists them, with the weeks and months, such as daily-american-this-week."
        raise Refusal("not_found", f"There is no series {quoted(typed)}. {detail}")
    return series


async def read_series_if_any(node: Node, series_id: str) -> SeriesRecord | None:
    if not (league := league_named(series_id, node.today())):
        return await load_series(node.store, series_id) if is_slug(series_id) else None
    has_dailies = node.installation.first_date <= league.last and league.first <= node.today() + DAY
    return _of_league(node, league) if has_dailies else None


async def list_series(node: Node, offset: int, limit: int) -> tuple[int, list[SeriesRecord]]:
    """Returns how many series there are, and one page: the operator's, newest first, and then leagues."""
    total, found = await load_series_page(node.store, offset, limit)
    leagues = leagues_between(node.installation.first_date, node.today())
    on_page = leagues[max(0, offset - total) :][: limit - len(found)]
    return total + len(leagues), [*found, *(_of_league(node, each) for each in on_page)]


async def create_series(
    node: Node, typed_id: str, name: str, typed: Sequence[str], best_of: int | None
) -> SeriesRecord:
    series_id, title = clean_slug(typed_id), clean_name(name, MAX_TITLE_LENGTH)
    table, challenges = await _check_challenges(node, typed)
    series = SeriesRecord(series_id, title, table, challenges, best_of, secrets.token_hex(4))
    await save_new_series(node.store, series)
    return series


async def update_series(
    node: Node, typed_id: str, name: str | None, typed: Sequence[str] | None, best_of: int | None
) -> SeriesRecord:
    """Changes those of the series' fields that are given. A `best_of` of 0 makes every result count."""
    # A save fails only because another edit has succeeded, and this one is then made on top of that.
    while True:
        before = after = await _find_operators_series(node, typed_id, "changed")
        if name is not None:
            after = replace(after, name=clean_name(name, MAX_TITLE_LENGTH))
        if typed is not None:
            table, challenges = await _check_challenges(node, typed, before)
            after = replace(after, table=table, challenges=challenges)
        if best_of is not None:
            after = replace(after, best_of=best_of or None)
        if after == before or await save_edited_series(node.store, before, after):
            return after


async def delete_series(node: Node, typed: str) -> None:
    await remove_series(node.store, await _find_operators_series(node, typed, "deleted"))


async def _find_operators_series(node: Node, typed: str, verb: str) -> SeriesRecord:
    series = await find_series(node, typed)
    if not series.edition:
        raise Invalid(f"A week or month of dailies follows the calendar, and cannot be {verb}.")
    return series


async def _check_challenges(
    node: Node, typed: Sequence[str], edited: SeriesRecord | None = None
) -> tuple[str, tuple[str, ...]]:
    """Returns the table and the ids of the challenges that the operator `typed`, or raises `Invalid`.

    The series that is being `edited` may keep a cup that has been deleted since it was added.
    """
    ids: dict[ChallengeId, None] = {}
    for text in typed:
        try:
            challenge_id = dailies.resolve(trimmed(text).lower(), node.today())
        except ValueError:
            raise _unknown(text) from None
        if challenge_id in ids:
            raise Invalid(f"`challenges` has {challenge_id} twice. Give each once.")
        ids[challenge_id] = None
    cups = await load_challenges(node.store, [each for each in ids if not each.day])
    tables = {cup.id: cup.table for cup in cups} | {
        each: each.table_id for each in ids if _is_daily(node, each)
    }
    for each in ids:
        if each not in tables and not (edited and str(each) in edited.challenges):
            raise _unknown(str(each))
    existing = [each for each in ids if each in tables]
    if edited and not existing:
        return edited.table, tuple(map(str, ids))
    first = existing[0]
    for each in existing:
        if tables[each] != tables[first]:
            raise Invalid(
                f"A series has one table, but {first} is {tables[first]} and {each} is {tables[each]}."
            )
    return str(tables[first]), tuple(map(str, ids))


def _of_league(node: Node, league: League) -> SeriesRecord:
    """Returns the league as a series, without any days from before the installation began."""
    return series_of(league._replace(first=max(league.first, node.installation.first_date)))


def _is_daily(node: Node, challenge_id: ChallengeId) -> bool:
    """Returns whether `challenge_id` names a daily of this installation, on a past or a future date."""
    return challenge_id.table_id in TABLES and bool(
        challenge_id.day and node.installation.first_date <= challenge_id.day < date(3000, 1, 1)
    )


def _unknown(typed: str) -> Invalid:
    return Invalid(f"`challenges` has {quoted(typed)}, which is no challenge. GET /v1/challenges lists them.")
