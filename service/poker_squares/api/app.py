"""The list of features, and the factory that builds the app from them."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import Any

from litestar import Litestar
from litestar.datastructures import State
from litestar.types import Message, Scope

from poker_squares.activity.feature import ACTIVITY_FEATURE
from poker_squares.api import documents, manifest, pages
from poker_squares.api.cors import with_cors
from poker_squares.api.health.feature import HEALTH_FEATURE
from poker_squares.api.proxies import ProxyWatch
from poker_squares.api.request_metrics import with_metrics
from poker_squares.boards.feature import BOARDS_FEATURE
from poker_squares.challenges.feature import CHALLENGES_FEATURE
from poker_squares.core.extensions import Extensions
from poker_squares.core.migration import keep_migrated
from poker_squares.core.node import Node
from poker_squares.core.timekeeper import Clock
from poker_squares.core.worker import run_jobs
from poker_squares.events.feature import EVENTS_FEATURE
from poker_squares.games.advice.feature import ADVICE_FEATURE
from poker_squares.games.feature import GAMES_FEATURE
from poker_squares.games.mode_checks import check_modes
from poker_squares.http.answer import Answer
from poker_squares.http.call import Call
from poker_squares.http.conversation import RAW_SEND_KEY, PlainSocket
from poker_squares.http.problems import log_socket_fault, problem, refusing_unknown_sockets
from poker_squares.live.feature import LIVE_FEATURE
from poker_squares.migrations import STEPS
from poker_squares.moderation.feature import MODERATION_FEATURE
from poker_squares.player_data.feature import PLAYER_DATA_FEATURE
from poker_squares.players.feature import PLAYERS_FEATURE
from poker_squares.players.sign_in.feature import SIGN_IN_FEATURE
from poker_squares.previews.feature import PREVIEWS_FEATURE
from poker_squares.retention.feature import RETENTION_FEATURE
from poker_squares.series.feature import SERIES_FEATURE
from poker_squares.settings import Settings
from poker_squares.skill.feature import SKILL_FEATURE
from poker_squares.tables.feature import TABLES_FEATURE

# Within a section of the API's documents, routes appear in this order.
FEATURES = (
    TABLES_FEATURE,
    PLAYERS_FEATURE,
    SIGN_IN_FEATURE,
    BOARDS_FEATURE,
    GAMES_FEATURE,
    ADVICE_FEATURE,
    SKILL_FEATURE,
    MODERATION_FEATURE,
    PLAYER_DATA_FEATURE,
    ACTIVITY_FEATURE,
    HEALTH_FEATURE,
    EVENTS_FEATURE,
    CHALLENGES_FEATURE,
    LIVE_FEATURE,
    SERIES_FEATURE,
    RETENTION_FEATURE,
    PREVIEWS_FEATURE,
)


class _App(Litestar):
    """A Litestar app inside three ASGI wrappers: request metrics, CORS, and a 404 for unknown WebSockets.

    These are not Litestar middleware, which runs after routing and so would miss 404s and preflights.
    """

    def __init__(self, origins: Iterable[str], **options: Any) -> None:
        super().__init__(**options)
        self._proxies: ProxyWatch = self.state["proxies"]
        self._outermost = with_metrics(with_cors(refusing_unknown_sockets(super().__call__), origins))

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "websocket":
            scope[RAW_SEND_KEY] = send
        self._proxies.note(scope)
        await self._outermost(scope, receive, send)


async def _forbid_caching(message: Message, _: Scope) -> None:
    """Adds `Cache-Control: no-store` to every response that does not set that header itself.

    The web client's files set their own. This is a hook because Litestar's `cache_control` option misses
    error responses.
    """
    if message["type"] == "http.response.start" and b"cache-control" not in dict(message["headers"]):
        message["headers"] = [*message["headers"], (b"cache-control", b"no-store")]


def create_node(settings: Settings, clock: Clock | None = None) -> Node:
    """Returns a node that has every feature, on which the operations can also be called without HTTP."""
    extensions = Extensions(each for feature in FEATURES for each in (*feature.jobs, *feature.extensions))
    check_modes(extensions)
    return Node(settings, extensions, clock)


def create_app(settings: Settings, clock: Clock | None = None) -> Litestar:
    """Returns the service as an ASGI app.

    The app goes by Redis's time, unless it is given a `clock`, which returns seconds since 1970.
    """
    node = create_node(settings, clock)

    @asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        async with node.running():
            node.start_task(keep_migrated(node, STEPS))
            node.start_task(run_jobs(node))
            for feature in FEATURES:
                if feature.on_start:
                    feature.on_start(node)
            yield

    return _App(
        settings.cors_origins,
        route_handlers=[
            *(route for feature in FEATURES for routes in feature.routes.values() for route in routes),
            *(handler for feature in FEATURES for handler in feature.other_handlers),
            *pages.ROUTES,
            *documents.ROUTES,
            manifest.web_app_manifest,
        ],
        state=State({"node": node, "proxies": ProxyWatch(settings)}),
        lifespan=[lifespan],
        request_class=Call,
        response_class=Answer,
        websocket_class=PlainSocket,
        exception_handlers={Exception: problem},
        after_exception=[log_socket_fault],
        before_send=[_forbid_caching],
        # The published documents are generated from the routes and wire types: see api/contracts.
        openapi_config=None,
        logging_config=None,
    )
