"""The columns of a board's export, which its CSV file and its workbook share."""

from poker_squares.boards.store import BoardEntry
from poker_squares.http.examples import GAME_ID, PLAYER_ID
from poker_squares.http.spreadsheets import Column, examples_of

COLUMNS: tuple[Column[BoardEntry], ...] = (
    Column("rank", 8, lambda entry: entry.rank),
    Column("player_id", 20, lambda entry: entry.player_id),
    Column("name", 32, lambda entry: entry.name),
    Column("verified", 9, lambda entry: bool(entry.external_id)),
    Column("external_id", 24, lambda entry: entry.external_id),
    Column("score", 7, lambda entry: entry.score),
    Column("game_id", 36, lambda entry: str(entry.game_id)),
    Column("achieved_at", 20, lambda entry: entry.achieved_at),
)
# A challenge's host is a player, and accounts' ids are for the operator alone.
HOST_COLUMNS = tuple(column for column in COLUMNS if column.name != "external_id")

EXAMPLES = examples_of(COLUMNS, f"1,{PLAYER_ID},Ada,false,,112,{GAME_ID},2030-06-12T12:00:00Z")
