from litestar.params import FromPath

from poker_squares.api.access import PUBLIC
from poker_squares.api.route import get
from poker_squares.api.wire import tables as wire
from poker_squares.play.text import table_named
from poker_squares.rules.tables import TABLES


@get("/v1/tables", PUBLIC, {200: "Every table."}, uses_store=False)
async def list_tables() -> wire.TableList:
    """List the scoring tables. Build a table picker from this, as later releases may have more."""
    return wire.TableList([wire.table(table) for table in TABLES.values()])


@get("/v1/tables/{table_id:str}", PUBLIC, {200: "The table."}, uses_store=False)
async def get_table(table_id: FromPath[str]) -> wire.Table:
    """Read a scoring table. A table never changes."""
    return wire.table(table_named(table_id, "not_found"))
