"""Stock uvicorn, with every saving that the service's own settings make, so that a floor is not too high."""

import gc
from typing import Any

import uvicorn


def serve(app: Any, port: str, *, lifespan: bool) -> None:
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)
    uvicorn.run(
        app,
        port=int(port),
        loop="uvloop",
        http="httptools",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        lifespan="on" if lifespan else "off",
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_level="warning",
    )
