"""Serves the web client, the operator's console, the embeds and the JavaScript library.

All but the library are built from `clients/web` into the package, so that serving them needs no Node.
"""

import re
from functools import lru_cache
from html import escape
from pathlib import Path

from litestar import HttpMethod, Response, route
from litestar.exceptions import NotFoundException
from litestar.params import FromPath
from litestar.response import Redirect

from poker_squares.api.sending import Sendable, read_file, send, with_inline_code_allowed
from poker_squares.http.call import Call
from poker_squares.settings import Settings

WEB = Path(__file__).parents[1] / "web"
# A wheel has the JavaScript library inside the package. A checkout has it in `clients/js`.
LIBRARY = WEB.parent / "client" if (WEB.parent / "client").is_dir() else WEB.parents[2] / "clients/js/src"
READ = [HttpMethod.GET, HttpMethod.HEAD]

# An embed has to load even on an origin that may not call the API, because it is the one to say so.
_ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}
# The build puts a hash of the content in such a name, so the file never changes.
_HASHED_NAME = re.compile(r".+-[\w-]{8}\.\w+")
_FOR_A_YEAR = {"Cache-Control": "public, max-age=31536000, immutable"}


@lru_cache(maxsize=16)
def _page(file: Path, _modified_at: float, site_name: str, framed_by: tuple[str, ...]) -> Sendable:
    """Returns a built page with the site's name in its title. `_modified_at` only keys the cache."""
    html = re.sub(r"Poker Squares(?=</title>)", lambda _: escape(site_name), file.read_text("utf-8"), count=1)
    return with_inline_code_allowed(html, framed_by)


def send_page(request: Call, name: str, framed_by: tuple[str, ...] = ()) -> Response[bytes]:
    """Returns a response with the built page `name`, which only the origins in `framed_by` may frame."""
    file = WEB / name
    return send(request, _page(file, file.stat().st_mtime, request.node.settings.site_name, framed_by))


def redirect_final_slash(request: Call, page: str) -> Redirect | None:
    """Returns a redirect to `page` if the request's path ends in a slash, and otherwise None.

    The router ignores a final slash, but it would break the page's relative URLs.
    """
    if not request.scope["raw_path"].endswith(b"/"):
        return None
    query = request.scope["query_string"].decode("latin-1")
    return Redirect(f"../{page}?{query}".removesuffix("?"), status_code=308)


def _file_in(folder: Path, name: str) -> Path:
    # A caller's name is only ever compared with those in the folder, and never reaches the file system.
    for file in folder.iterdir():
        if file.name == name:
            return file
    raise NotFoundException


def _frame_ancestors(settings: Settings) -> tuple[str, ...]:
    """Returns the origins that may frame an embed, which are those that may call the API."""
    return ("*",) if "*" in settings.cors_origins else ("'self'", *settings.cors_origins)


@route("/", http_method=READ)
async def web_client(request: Call) -> Response[bytes]:
    return send_page(request, "index.html")


@route("/admin", http_method=READ)
async def console(request: Call) -> Response[bytes]:
    return redirect_final_slash(request, "admin") or send_page(request, "admin.html")


@route("/embed.js", http_method=READ)
async def embed_script(request: Call) -> Response[bytes]:
    return send(request, read_file(WEB / "embed.js"), _ANY_ORIGIN)


@route("/embed/{element:str}", http_method=READ)
async def embed_frame(request: Call, element: FromPath[str]) -> Response[bytes]:
    if element not in ("game", "board"):
        raise NotFoundException
    framed_by = _frame_ancestors(request.node.settings)
    return redirect_final_slash(request, element) or send_page(request, "frame.html", framed_by)


@route("/static/{name:str}", http_method=READ)
async def static_file(request: Call, name: FromPath[str]) -> Response[bytes]:
    lifetime = _FOR_A_YEAR if _HASHED_NAME.fullmatch(name) else {}
    return send(request, read_file(_file_in(WEB / "static", name)), _ANY_ORIGIN | lifetime)


@route("/client/{name:str}", http_method=READ)
async def library_file(request: Call, name: FromPath[str]) -> Response[bytes]:
    return send(request, read_file(_file_in(LIBRARY, name)))


ROUTES = [web_client, console, embed_script, embed_frame, static_file, library_file]
