"""Serves the OpenAPI and AsyncAPI documents exactly as they are committed, and Swagger UI at /docs."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from litestar import Response, route

from poker_squares.api.pages import READ, WEB, redirect_final_slash, send_page
from poker_squares.api.sending import Sendable, read_file, send
from poker_squares.http.call import Call

# A wheel has the documents inside the package. A checkout has them at the top of the repository.
_PACKAGED = WEB.parent / "openapi"
DOCUMENTS = _PACKAGED if _PACKAGED.is_dir() else WEB.parents[2] / "openapi"


def _swagger_ui(name: str) -> Path:
    # The package is located without being imported, since that would load Jinja and YAML into every node.
    package = find_spec("swagger_ui")
    assert package and package.origin
    return Path(package.origin).parent / "static" / name


@cache
def _swagger_script() -> Sendable:
    """Returns Swagger UI's script, patched to load in older Safari.

    Safari before 16.4 has no lookbehind in regular expressions, and refuses a whole script that has one in a
    literal. The patch makes each such literal a `RegExp` call, which is compiled only when it runs. Swagger
    UI uses them only to make up example strings, and already catches a failure there.
    """
    script = _swagger_ui("swagger-ui-bundle.js").read_bytes()
    script = re.sub(rb"=/(\(\?<=[^/`]+)/g,", rb'=RegExp(String.raw`\1`,"g"),', script)
    return Sendable(script, "text/javascript")


@route("/docs/swagger-ui-bundle.js", http_method=READ)
async def swagger_script(request: Call) -> Response[bytes]:
    return send(request, _swagger_script())


def _file_route(path: str, file: Path) -> Any:
    @route(path, http_method=READ)
    async def one_file(request: Call) -> Response[bytes]:
        return send(request, read_file(file))

    return one_file


@route("/docs", http_method=READ)
async def docs_page(request: Call) -> Response[bytes]:
    return redirect_final_slash(request, "docs") or send_page(request, "docs.html")


ROUTES = [
    docs_page,
    _file_route("/openapi.json", DOCUMENTS / "openapi.json"),
    _file_route("/asyncapi.json", DOCUMENTS / "asyncapi.json"),
    _file_route("/docs/swagger-ui.css", _swagger_ui("swagger-ui.css")),
    swagger_script,
]
