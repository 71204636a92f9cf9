from litestar import get
from litestar.params import FromPath

from poker_squares.api.wire import tables as wire
from poker_squares.play.text import table_named
from poker_squares.rules.tables import TABLES


@get("/v1/tables")
async def list_tables() -> wire.TableList:
    return wire.TableList([wire.table(table) for table in TABLES.values()])


@get("/v1/tables/{table_id:str}")
async def get_table(table_id: FromPath[str]) -> wire.Table:
    return wire.table(table_named(table_id, "not_found"))


ROUTES = [list_tables, get_table]
