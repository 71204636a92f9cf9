"""What Prometheus sees. Every label takes a few fixed values: none holds an id or a caller's text."""

import os

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess

_REGISTRY = CollectorRegistry()

REQUESTS = Counter(
    "poker_squares_requests", "HTTP requests answered.", ["method", "route", "status"], registry=_REGISTRY
)
LATENCY = Histogram(
    "poker_squares_request_seconds",
    "Time to answer an HTTP request.",
    ["method", "route"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 3),
    registry=_REGISTRY,
)
SOCKETS = Gauge(
    "poker_squares_sockets", "Open sockets.", ["kind"], multiprocess_mode="livesum", registry=_REGISTRY
)
PLACEMENTS = Counter("poker_squares_placements", "Cards placed, without repeats.", registry=_REGISTRY)
FINISHED_GAMES = Counter(
    "poker_squares_finished_games", "Games played to the end.", ["table", "mode"], registry=_REGISTRY
)
REDIS_ERRORS = Counter(
    "poker_squares_redis_errors", "Redis calls that failed, and lost subscriptions.", registry=_REGISTRY
)


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_REGISTRY)
    workers = CollectorRegistry()
    multiprocess.MultiProcessCollector(workers)  # type: ignore[no-untyped-call]
    return generate_latest(workers)
