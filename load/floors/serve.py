"""The service's own uvicorn, with its outbox, limits and collector settings, around another app."""

import gc
from typing import Any

import uvicorn

from poker_squares.server.config import uvicorn_config
from poker_squares.settings import Settings


def serve(app: Any, port: str) -> None:
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)
    uvicorn.Server(uvicorn_config(app, Settings(port=int(port)))).run()
