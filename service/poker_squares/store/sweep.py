"""The store's side of retention: a player's records, a few at a time."""

from poker_squares.store import places, settling
from poker_squares.store.calls import Store
from poker_squares.store.ids import ID_LENGTH, BoardId, GameId, parse_board_id
from poker_squares.store.places import OnBoard, Places, WholePlayer
from poker_squares.store.record import GameRecord, unpack
from poker_squares.store.scanning import fields_of


async def games_of(store: Store, player_id: str) -> list[GameRecord]:
    games, cursor = [], "0"
    while True:
        found, page = await store.run("scan_games", player_id, cursor=cursor)
        games += [unpack(player_id, game) for game in page]
        if (cursor := found.decode()) == "0":
            return games


async def entries_of(store: Store, player_id: str) -> dict[BoardId, GameId]:
    return {
        parse_board_id(board.decode()): GameId(player_id, best[-ID_LENGTH:].decode())
        async for bests in fields_of(store, player_id, "bests")
        for board, best in bests.items()
    }


async def expire_game(store: Store, game: GameRecord) -> None:
    """It stays if it has moved on since it was read."""
    await store.run("expire_game", game.id.player_id, game=game.id.key, turn=game.turn)


async def expire_entry(store: Store, player_id: str, board_id: BoardId) -> None:
    command = store.command("expire_entry", player_id, board=str(board_id), deadline=store.clock.deadline())
    await places.change(store, Places(player_id, [OnBoard(str(board_id))]), command)


async def erase_if_idle(store: Store, player_id: str, cutoff: int) -> None:
    """The mark needs no intent before it: the next sweep would find it."""
    if await store.run("mark_if_idle", player_id, cutoff=cutoff):
        await settling.settle(store, WholePlayer(player_id))
