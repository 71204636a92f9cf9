"""The routes that list, read, create and change scoring tables."""

from litestar.params import FromPath

from poker_squares.http.access import OPERATOR, PUBLIC
from poker_squares.http.call import Call
from poker_squares.http.route import get, patch, post
from poker_squares.rules.tables import Grade
from poker_squares.tables import operations, wire
from poker_squares.tables.store import MOST_IN_USE


@get(
    "/v1/tables",
    PUBLIC,
    {200: "Every table that is in use, or every retired one."},
    errors=["unavailable"],
    note="Only the list of retired tables needs the store.",
    uses_store=False,
)
async def list_tables(request: Call, query: wire.TableQuery) -> wire.TableList:
    """List the scoring tables. Build a table picker from this, as the operator can add more."""
    listing = operations.retired_tables if query.retired else operations.tables_in_use
    found = await listing(request.node)
    return wire.TableList([wire.to_table(each) for each in found])


@get("/v1/tables/{table_id:str}", PUBLIC, {200: "The table."})
async def get_table(request: Call, table_id: FromPath[str]) -> wire.Table:
    """Read a scoring table. A retired one can be read too."""
    return wire.to_table(await operations.find_table(request.node, table_id, "not_found"))


@post(
    "/v1/admin/tables",
    OPERATOR,
    {201: "The table, whose computer player is now in training."},
    errors=["table_exists"],
    note=f"Up to {MOST_IN_USE} can be in use.",
)
async def create_table(request: Call, data: wire.NewTable) -> wire.Table:
    """Create a scoring table. It has boards, challenges and series at once, and no dailies."""
    grades = [Grade(grade.name, grade.at) for grade in data.grades or ()]
    return wire.to_table(
        await operations.create_table(request.node, data.id, data.name, data.points, data.win_at, grades)
    )


@patch("/v1/admin/tables/{table_id:str}", OPERATOR, {200: "The table, changed."})
async def update_table(request: Call, table_id: FromPath[str], data: wire.TableChanges) -> wire.Table:
    """Rename or retire one of your tables. Its games and boards stay."""
    return wire.to_table(await operations.change_table(request.node, table_id, data.name, data.retired))
