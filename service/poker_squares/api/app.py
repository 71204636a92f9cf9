"""The app factory."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from litestar import Litestar
from litestar.datastructures import State

from poker_squares.api.answer import Answer
from poker_squares.api.call import Call
from poker_squares.api.cors import with_cors
from poker_squares.api.measuring import measured
from poker_squares.api.problems import problem, refusing_unknown_sockets
from poker_squares.api.routes import (
    admin,
    advice,
    boards,
    challenges,
    documents,
    games,
    health,
    pages,
    players,
    tables,
)
from poker_squares.api.sockets.board import board_socket
from poker_squares.api.sockets.game import game_socket
from poker_squares.api.sockets.live import PlainSocket
from poker_squares.api.wire.common import MAX_LIMIT
from poker_squares.play import retention
from poker_squares.play.advice import Adviser
from poker_squares.play.board_feeds import BoardFeeds
from poker_squares.play.node import Clock, Node
from poker_squares.settings import Settings

_RESOURCES = (tables, players, games, advice, boards, challenges, admin, health, pages, documents)


def create_app(settings: Settings, clock: Clock = time.time) -> Litestar:
    """The service as an ASGI app. `clock` gives seconds since 1970."""
    node = Node(settings, clock)
    feeds = BoardFeeds(node, MAX_LIMIT)

    @asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        async with node.running(), AsyncExitStack() as stopping:
            stopping.callback(feeds.stop)
            if settings.retention_days is not None:
                stopping.callback(
                    asyncio.create_task(retention.keep_sweeping(node, settings.retention_days)).cancel
                )
            yield

    app = Litestar(
        [*(route for resource in _RESOURCES for route in resource.ROUTES), game_socket, board_socket],
        state=State({"node": node, "feeds": feeds, "adviser": Adviser(node)}),
        lifespan=[lifespan],
        request_class=Call,
        response_class=Answer,
        websocket_class=PlainSocket,
        exception_handlers={Exception: problem},
        # The published documents are generated from the wire types: see api/contracts.
        openapi_config=None,
        logging_config=None,
    )
    # Around the router, where Litestar's own middleware would miss 404s and preflights.
    app.asgi_handler = measured(with_cors(refusing_unknown_sockets(app), settings.cors_origins))
    return app
