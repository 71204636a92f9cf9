"""Writes that leave together, at the end of a turn of the event loop.

An answer's head and body then share one system call and one packet. A busy process also does its Python work
in one run and its system calls in another, which measures cheaper than taking turns.
"""

import asyncio
from typing import Any


class Outbox:
    """Stands in for a transport."""

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport = transport
        self._loop = loop
        self._unsent: list[bytes] = []
        # Called for every request, or every second. `__getattr__` is many times slower.
        self.is_closing = transport.is_closing
        self.get_write_buffer_size = transport.get_write_buffer_size

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._unsent:
            self._loop.call_soon(self._flush)
        self._unsent.append(data)

    def write_eof(self) -> None:
        self._flush()
        self._transport.write_eof()

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        parts, self._unsent = self._unsent, []
        if any(parts) and not self.is_closing():
            self._transport.writelines(filter(None, parts))
