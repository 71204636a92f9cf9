"""The web client's files."""

from functools import lru_cache
from mimetypes import MimeTypes
from pathlib import Path
from zlib import crc32

from litestar import HttpMethod, Response, route
from litestar.exceptions import NotFoundException
from litestar.params import FromPath

from poker_squares.api.call import Call

WEB = Path(__file__).parents[2] / "web"
# A wheel has the JavaScript library inside the package. A checkout has it at its top.
LIBRARY = WEB.parent / "client" if (WEB.parent / "client").is_dir() else WEB.parents[2] / "clients/js/src"
READ = [HttpMethod.GET, HttpMethod.HEAD]

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # The files keep their names from release to release, so a browser must not mix old ones with new.
    "Cache-Control": "no-cache",
}
_TYPES = MimeTypes()  # Python's own list. A host's may call a script plain text, which no browser would run.
# A caller's path is only ever looked up here, and never reaches the file system.
_FILES = {f"/{file.relative_to(WEB).as_posix()}": file for file in WEB.rglob("*") if file.is_file()}
_LIBRARY_FILES = {file.name: file for file in LIBRARY.glob("*.js")}


@lru_cache(maxsize=256)
def _read(file: Path, _modified_at: float) -> tuple[bytes, str]:
    """One copy, however many slow clients are being sent it."""
    content = file.read_bytes()
    return content, f'"{crc32(content):08x}"'


def send_file(request: Call, file: Path) -> Response[bytes]:
    """Litestar's own file answers never say 304, so every visit would fetch the whole client again."""
    content, tag = _read(file, file.stat().st_mtime)
    headers = _HEADERS | {"ETag": tag}
    if tag in (request.header(b"if-none-match") or ""):
        return Response(b"", status_code=304, headers=headers)
    return Response(content, media_type=_TYPES.guess_type(file)[0], headers=headers)


@route("/", http_method=READ)
async def web_client(request: Call) -> Response[bytes]:
    return send_file(request, WEB / "index.html")


@route("/static/{name:path}", http_method=READ)
async def static_file(request: Call, name: FromPath[str]) -> Response[bytes]:
    if name not in _FILES:
        raise NotFoundException
    return send_file(request, _FILES[name])


@route("/client/{name:str}", http_method=READ)
async def library_file(request: Call, name: FromPath[str]) -> Response[bytes]:
    if name not in _LIBRARY_FILES:
        raise NotFoundException
    return send_file(request, _LIBRARY_FILES[name])


ROUTES = [web_client, static_file, library_file]
