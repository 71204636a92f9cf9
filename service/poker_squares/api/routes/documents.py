"""The two contracts, byte for byte as committed, and the page that shows them."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from litestar import Response, route

from poker_squares.api.call import Call
from poker_squares.api.routes.pages import READ, WEB, send_file, without_slash

# A wheel has them inside the package. A checkout has them at its top.
_PACKAGED = WEB.parent / "openapi"
DOCUMENTS = _PACKAGED if _PACKAGED.is_dir() else WEB.parents[2] / "openapi"


def _swagger_ui(name: str) -> Path:
    # Found and not imported, which would load Jinja and YAML into every node.
    package = find_spec("swagger_ui")
    assert package and package.origin
    return Path(package.origin).parent / "static" / name


def _file_route(path: str, file: Path) -> Any:
    @route(path, http_method=READ)
    async def one_file(request: Call) -> Response[bytes]:
        return send_file(request, file)

    return one_file


@route("/docs", http_method=READ)
async def docs_page(request: Call) -> Response[bytes]:
    return without_slash(request, "docs") or send_file(request, WEB / "docs" / "index.html")


ROUTES = [
    docs_page,
    _file_route("/openapi.json", DOCUMENTS / "openapi.json"),
    _file_route("/asyncapi.json", DOCUMENTS / "asyncapi.json"),
    _file_route("/docs/swagger-ui.css", _swagger_ui("swagger-ui.css")),
    _file_route("/docs/swagger-ui-bundle.js", _swagger_ui("swagger-ui-bundle.js")),
]
