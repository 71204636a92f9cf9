"""Sends a page or a file: compressed, with an ETag, and under the Content-Security-Policy.

Litestar's own file responses never answer 304, and its compression would be done again for every request.
"""

import gzip
import re
from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from mimetypes import MimeTypes
from pathlib import Path
from zlib import crc32

from litestar import Response

from poker_squares.http.call import Call
from poker_squares.http.page_headers import PAGE_HEADERS, content_security_policy

# This uses only Python's own table. A host's table may call a script plain text, which no browser would run.
_TYPES = MimeTypes()
_INLINE_CODE = re.compile(r"<(script|style)\b[^>]*>(.*?)</\1>", re.DOTALL)


class Sendable:
    """Content that is ready to be sent. One copy serves all clients, however many are reading it slowly."""

    def __init__(self, content: bytes, media_type: str, headers: Mapping[str, str] | None = None) -> None:
        self.content, self.media_type = content, media_type
        self.compressed = gzip.compress(content, compresslevel=6, mtime=0)
        # The tag is weak because it stands for both encodings.
        tag = f'W/"{crc32(content):08x}"'
        self.headers = {**PAGE_HEADERS, "ETag": tag, "Vary": "Accept-Encoding", **(headers or {})}


def read_file(file: Path) -> Sendable:
    """Returns the content of `file`. It is read again only when the file has changed."""
    return _read(file, file.stat().st_mtime)


@lru_cache(maxsize=64)
def _read(file: Path, _modified_at: float) -> Sendable:
    return Sendable(file.read_bytes(), _TYPES.guess_type(file)[0] or "text/plain")


def with_inline_code_allowed(html: str, framed_by: tuple[str, ...]) -> Sendable:
    """Returns a built page, with a policy that allows its own inline script and styles by their hashes."""
    sources: dict[str, list[str]] = {"script": [], "style": []}
    for kind, code in _INLINE_CODE.findall(html):
        digest = b64encode(sha256(code.encode()).digest()).decode()
        # An element with nothing inside it loads a file of this server.
        sources[kind].append(f"'sha256-{digest}'" if code else "'self'")
    if "'self'" in sources["script"]:
        sources["style"].append("'self'")
    own = "; ".join(f"{kind}-src {' '.join(allowed)}" for kind, allowed in sources.items())
    policy = f"{content_security_policy(framed_by)}; {own}"
    return Sendable(html.encode(), "text/html", {"Content-Security-Policy": policy})


def send(request: Call, sendable: Sendable, extra: Mapping[str, str] | None = None) -> Response[bytes]:
    """Returns a response with `sendable` and any `extra` headers, or a 304 if the client already has it."""
    headers = {**sendable.headers, **(extra or {})}
    if headers["ETag"].removeprefix("W/") in (request.header(b"if-none-match") or ""):
        return Response(b"", status_code=304, headers=headers)
    if "gzip" in (request.header(b"accept-encoding") or ""):
        headers["Content-Encoding"] = "gzip"
        return Response(sendable.compressed, media_type=sendable.media_type, headers=headers)
    return Response(sendable.content, media_type=sendable.media_type, headers=headers)
