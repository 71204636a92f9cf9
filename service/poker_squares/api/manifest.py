"""Serves the web app manifest, which gives the site's name, colour and icon to a phone's home screen."""

from litestar import HttpMethod, Response, route

from poker_squares.http.call import Call
from poker_squares.http.page_headers import PAGE_HEADERS
from poker_squares.settings import DEFAULT_COLOR


@route("/manifest.json", http_method=[HttpMethod.GET, HttpMethod.HEAD])
async def web_app_manifest(request: Call) -> Response[dict[str, object]]:
    settings = request.node.settings
    # A browser resolves these URLs against the manifest's own, so they are right under any root path.
    manifest: dict[str, object] = {
        "name": settings.site_name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": settings.site_color or DEFAULT_COLOR,
        "background_color": "#f6f3ec",
        "icons": [{"src": "static/icon.svg", "sizes": "any", "type": "image/svg+xml"}],
    }
    return Response(manifest, media_type="application/manifest+json", headers=PAGE_HEADERS)
