"""The web client's files."""

from pathlib import Path

from litestar import HttpMethod, Response, route
from litestar.datastructures import CacheControlHeader
from litestar.static_files import create_static_files_router

WEB = Path(__file__).parents[2] / "web"
POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
)
# The files keep their names from release to release, so a browser must not mix old ones with new.
ALWAYS_ASK = CacheControlHeader(no_cache=True)


def page(file: Path) -> Response[bytes]:
    headers = {
        "Content-Security-Policy": POLICY,
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
    }
    return Response(file.read_bytes(), media_type="text/html", headers=headers)


@route("/", http_method=[HttpMethod.GET, HttpMethod.HEAD])
async def web_client() -> Response[bytes]:
    return page(WEB / "index.html")


ROUTES = [web_client, create_static_files_router("/static", [WEB], cache_control=ALWAYS_ASK)]
