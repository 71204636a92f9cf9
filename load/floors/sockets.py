"""uvicorn answering socket messages, and doing nothing else. The argument is the port."""

import sys
from typing import Any

from load.floors import recording
from load.floors.serve import serve


async def app(scope: dict[str, Any], receive: Any, send: Any) -> None:
    if scope["type"] == "lifespan":
        for _ in ("startup", "shutdown"):
            await send({"type": (await receive())["type"] + ".complete"})
        return
    if scope["type"] == "http":
        body = recording.GUEST if scope["path"] == "/v1/players" else recording.NEW_GAME
        headers = [(b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": 201, "headers": headers})
        await send({"type": "http.response.body", "body": body})
        return
    await receive()
    await send({"type": "websocket.accept"})
    for answer in (recording.SNAPSHOT_MESSAGE, *recording.PLACED_MESSAGES):
        if (await receive())["type"] == "websocket.disconnect":
            return
        await send({"type": "websocket.send", "text": answer})
    await send({"type": "websocket.close"})


if __name__ == "__main__":
    serve(app, sys.argv[1])
