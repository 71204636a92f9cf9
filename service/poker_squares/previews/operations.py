"""Finds the preview of a page of the web client.

Everything is read afresh, with the operations that the API uses for a caller who has no token. So a preview
follows the API's rules about what is public, and has none of its own to keep in step with them.
"""

from collections.abc import Sequence

from poker_squares.boards.kinds import public_board_id
from poker_squares.boards.operations import find_board
from poker_squares.boards.store import load_page
from poker_squares.challenges.boards import challenge_board_id, challenge_of_board
from poker_squares.challenges.operations import find_challenge, read_challenge, status_of
from poker_squares.challenges.store import ChallengeRecord
from poker_squares.core.ids import ChallengeId
from poker_squares.core.node import Node
from poker_squares.core.wording import counted
from poker_squares.games.operations import read_game
from poker_squares.live.rounds import find_round
from poker_squares.players.store import load_names
from poker_squares.previews.preview import (
    BOARD_ROWS,
    GENERAL,
    Fan,
    FinishedGrid,
    Page,
    Phrase,
    Picture,
    Preview,
    Row,
    Rows,
)
from poker_squares.previews.words import day_name, league_name, period_name, time_name
from poker_squares.refusals import Refusal
from poker_squares.rules.tables import AMERICAN, TABLES
from poker_squares.series.leagues import league_named
from poker_squares.series.operations import find_series
from poker_squares.series.store import BOARD_PREFIX as SERIES_PREFIX
from poker_squares.skill.boards import skill_board_id
from poker_squares.tables.operations import find_table

_NAMES_IN_DESCRIPTION = 3
_ONE_ATTEMPT = "The same 25 cards for everyone, and one attempt each."
_FRIENDLY = "Friendly challenge"


async def find_preview(node: Node, page: Page) -> Preview:
    """Returns the preview of `page`, or the general one if what it names does not exist or is not public.

    Raises a refusal if the store cannot be read.
    """
    try:
        match page:
            case ("daily", *rest):
                table_id = rest[0] if rest and rest[0] in TABLES else AMERICAN.id
                daily = await read_challenge(node, ChallengeId.of_daily(table_id, node.today()))
                return await _of_challenge(node, daily)
            case ("challenge" | "live", challenge_id, *_):
                return await _of_challenge(node, await find_challenge(node, challenge_id))
            case ("boards", *rest):
                return await _of_board(node, rest[0] if rest else f"{AMERICAN.id}:today")
            case ("replay" | "review", game_id, *_):
                return await _of_game(node, game_id)
    except Refusal as refused:
        if refused.code not in ("not_found", "forbidden", "invalid_request"):
            raise
    return GENERAL


async def _of_challenge(node: Node, challenge: ChallengeRecord) -> Preview:
    status, is_live = status_of(challenge, node.now()), bool(challenge.seconds_per_card)
    host = await _shown_name(node, challenge.host_id)
    name = _name_of(challenge, host)
    title, heading, details = str(name), name, []
    if day := challenge.id.day:
        label, heading = f"{day:%A}'s daily deal", Phrase(day_name(day))
    else:
        label = "Live game" if is_live else "Challenge"
    if challenge.id.is_friend_challenge and status == "open":
        invites = "{} invites you to a live game" if is_live else "{} challenges you"
        heading = Phrase(host, invites, "You are invited") if host else Phrase("You are invited")
        title = str(heading)
        if name.name != _FRIENDLY:
            title, details = f"{heading}: {name}", [name]
    elif host:
        details = [Phrase(host, "Hosted by {}")]

    if is_live and status != "closed":  # Its board is empty until the last card.
        seats = (await find_round(node, str(challenge.id))).seats
        total, rows = len(seats), [Row(seat.player.name) for seat in seats[:BOARD_ROWS]]
    else:
        total, rows = await _top_of(node, challenge_board_id(challenge.id))
    table, state = await _table_of(node, challenge.table), _state_of(node, challenge)
    pace = f"Everyone gets each card at once, with {challenge.seconds_per_card} seconds to place it."
    about = challenge.description or (pace if is_live else _ONE_ATTEMPT)
    picture = Picture(label, heading, (*details, table, Phrase(state)), _felt_of(rows))
    standings = f"{_standings(total, rows)} " if rows else ""
    description = f"{state}. {standings}{table}. {about}"
    return Preview(title, description, picture, ("challenge", str(challenge.id)))


def _state_of(node: Node, challenge: ChallengeRecord) -> str:
    match status_of(challenge, node.now()):
        case "upcoming":
            return f"Opens {time_name(node, challenge.opens_at)}"
        case "open" if challenge.seconds_per_card:
            return "Take a seat before the first card"
        case "open" if challenge.id.day:
            return "One attempt, today only"
        case "open":
            return f"Open until {time_name(node, challenge.closes_at)}"
        case "finishing":
            return "Under way" if challenge.seconds_per_card else "The last attempts are finishing"
        case "closed":
            return "Final results"


def _name_of(challenge: ChallengeRecord, host: str | None) -> Phrase:
    """Returns the name of `challenge`. `host` is its host's name, or None if it has none that is shown."""
    if challenge.id.day:
        return Phrase(f"{TABLES[challenge.table].name} daily, {day_name(challenge.id.day)}")
    if challenge.id.is_friend_challenge:
        # Its host typed the name, so it goes when they are banned.
        return Phrase(challenge.name if host else _FRIENDLY, nameless=_FRIENDLY)
    return Phrase(challenge.name, nameless="One deal for everyone")


async def _of_board(node: Node, typed: str) -> Preview:
    board = await find_board(node, typed)
    board_id = public_board_id(board.id)
    prefix, _, suffix = board_id.partition(":")
    table = await _table_of(node, board.table)
    if challenge_id := challenge_of_board(board_id):
        challenge = await read_challenge(node, challenge_id)
        heading, about = (
            _name_of(challenge, await _shown_name(node, challenge.host_id)),
            "One attempt each, at the same deal",
        )
    elif prefix == SERIES_PREFIX:
        if league := league_named(suffix, node.today()):
            heading = Phrase(league_name(league))
        else:
            heading = Phrase((await find_series(node, suffix)).name, nameless="Series")
        about = "Each player's total over its deals"
    elif board_id == skill_board_id(board.table):
        heading, about = Phrase("Skill"), "What each would average with luck taken out"
    else:
        heading, about = (
            Phrase(period_name(suffix) if suffix else "All time"),
            "Each player's best ranked game",
        )
    total, rows = await _top_of(node, board.id)
    picture = Picture("Leaderboard", heading, (table, Phrase(about)), _felt_of(rows))
    description = f"{_standings(total, rows)} {table}. {about}."
    return Preview(f"Leaderboard: {heading}", description, picture, ("boards", board_id))


async def _of_game(node: Node, game_id: str) -> Preview:
    view = await read_game(node, None, game_id)
    record, game, page = view.record, view.game, ("replay", game_id)
    player = await _shown_name(node, record.id.player_id)
    # An attempt that was voided, or finished too late, is on no board, and its score is not shown off here.
    is_uncounted_attempt = record.status == "finished" and record.challenge_id and not record.counted
    if not player or record.status == "abandoned" or is_uncounted_attempt:
        return GENERAL
    table = await _table_of(node, record.table_id)
    details = [table]
    if view.challenge_id:  # The view has none if the challenge is unlisted.
        details.insert(0, _name_of(await read_challenge(node, view.challenge_id), None))
    label = f"{record.mode.name.capitalize()} game"
    context = " ".join(f"{each}." for each in (label, *details))
    if record.status == "active":
        heading = Phrase(player, "{} is playing", "A game is under way")
        picture = Picture(label, heading, tuple(details), Fan())
        return Preview(str(heading), f"{context} Follow it card by card.", picture, page)
    grid = FinishedGrid(game.grid, tuple(game.lines))
    picture = Picture(label, Phrase(player), tuple(details), grid, game.score)
    title = f"{player} scored {counted(game.score, 'point')}"
    return Preview(title, f"{context} Step through it card by card.", picture, page)


async def _shown_name(node: Node, player_id: str | None) -> str | None:
    """Returns the player's name, or None if there is no such player or they are banned."""
    player = (await load_names(node.store, [player_id])).get(player_id) if player_id else None
    return player.name if player and not player.banned else None


async def _table_of(node: Node, table_id: str) -> Phrase:
    return Phrase((await find_table(node, table_id)).table.name, "{} scoring")


async def _top_of(node: Node, board_id: str) -> tuple[int, list[Row]]:
    """Returns how many players are on a board, and the best of them."""
    page = await load_page(node.store, board_id, 0, BOARD_ROWS)
    return page.total, [Row(entry.name, entry.rank, entry.score) for entry in page.entries]


def _felt_of(rows: Sequence[Row]) -> Rows | Fan:
    return Rows(tuple(rows)) if rows else Fan()


def _standings(total: int, rows: Sequence[Row]) -> str:
    """Returns a sentence that counts the players and names the first few, with any scores."""
    if not rows:
        return "Nobody is on the board."
    named = rows[:_NAMES_IN_DESCRIPTION]
    names = ", ".join(row.name if row.score is None else f"{row.name} ({row.score:,})" for row in named)
    more = f" and {total - len(named):,} more" if total > len(named) else ""
    return f"{'Seated' if rows[0].score is None else 'Best'}: {names}{more}."
