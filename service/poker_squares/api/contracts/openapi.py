"""The OpenAPI document: methods, paths and answer types from the routes, and the rest from `operations`."""

import re
from collections.abc import Iterator
from importlib.metadata import version
from itertools import groupby
from typing import Any, get_args, get_type_hints

from litestar.routes import HTTPRoute
from msgspec import Struct

from poker_squares.api.app import create_app
from poker_squares.api.contracts import errors, examples, schemas, unions
from poker_squares.api.contracts.operation import Operation
from poker_squares.api.contracts.operations import TAGS
from poker_squares.api.contracts.paths import PATH_PARAMETERS
from poker_squares.api.contracts.schemas import Json, ref
from poker_squares.api.problems import STATUS_OF
from poker_squares.api.reading import MAX_BYTES
from poker_squares.api.wire.common import Body, Problem
from poker_squares.settings import Settings

_INTRODUCTION = f"""\
Place 25 cards, one at a time, on a 5x5 grid. Each row and column scores as a poker hand.

**A first game:** `create_guest` gives a token, `start_game` shows the first card, and 25 calls of \
`place_card` finish it.

- A body is JSON of up to {MAX_BYTES // 1024} KiB. No body means `{{}}`, and an unknown field is a 400.
- An error is an RFC 9457 problem. Act on its `code`, and show its `detail`.
- Later releases add fields, message types and values of `code`, `mode`, `status` and `table`. \
Ignore what you do not know.

The WebSockets, `/v1/games/{{game_id}}/socket` and `/v1/leaderboards/{{board}}/socket`, are described in \
`asyncapi.json`, beside this document. Their messages are among the schemas here too, so that a generated \
client has their types.
"""
_TOKENS = {
    "player": "A player's token, from `create_guest`, `create_token` or `sign_in_player`.",
    "operator": "The value of POKER_SQUARES_ADMIN_TOKEN. It has no rate limits, and is not a player.",
    "metrics": "The value of POKER_SQUARES_METRICS_TOKEN.",
}
_FILE_MODULES = ("poker_squares.api.routes.pages", "poker_squares.api.routes.documents", "litestar.")


class _Writer:
    """Describes operations, and gathers the components that they refer to."""

    def __init__(self) -> None:
        self.shapes: list[type] = [Problem, *unions.MESSAGES.values()]
        self.responses: Json = {}

    def operation(self, path: str, handler: Any, tag: str, described: Operation) -> Json:
        ids = re.findall(r"{(\w+)}", path)
        parameters = [*map(_path_parameter, ids), *described.headers]
        if described.query:
            parameters += schemas.query_parameters(described.query)
        operation: Json = {
            "operationId": handler.__name__,
            "tags": [tag],
            "summary": described.summary,
            "description": described.description,
            "security": [{scheme: []} if scheme else {} for scheme in described.access.schemes],
        }
        if parameters:
            operation["parameters"] = parameters
        if described.body is not None and type(described.body) is not Body:
            operation["requestBody"] = self._request(described.body)
        operation["responses"] = self._answers(handler, described) | self._errors(described, bool(ids))
        return operation

    def _request(self, body: Body) -> Json:
        shape = type(body)
        self.shapes.append(shape)
        example = {name: value for name, value in examples.as_json(body).items() if value is not None}
        return {
            "required": len(shape.__struct_fields__) > len(shape.__struct_defaults__),
            "content": {"application/json": {"schema": ref(shape), "example": example}},
        }

    def _answers(self, handler: Any, described: Operation) -> Json:
        returned = get_type_hints(handler)["return"]
        content: Json = {}
        for shape in get_args(returned) or (returned,):
            if issubclass(shape, Struct):
                self.shapes.append(shape)
                example = examples.as_json(described.example or examples.BY_TYPE[shape])
                content["application/json"] = {"schema": ref(shape), "example": example}
        for media_type, text in described.text.items():
            content[media_type] = {"schema": {"type": "string"}, "example": text}
        return {
            str(status): {"description": meaning} | ({"content": content} if content else {})
            for status, meaning in described.answers.items()
        }

    def _errors(self, described: Operation, has_id: bool) -> Json:
        follow = {
            "invalid_request": described.body is not None or described.query is not None,
            "too_large": described.body is not None,
            "not_found": has_id,
            "internal": True,
            "unavailable": described.uses_store,
        }
        codes = {*described.access.errors, *described.errors, *(code for code in follow if follow[code])}
        answers = {}
        for status, group in groupby(sorted(codes, key=list(STATUS_OF).index), STATUS_OF.get):
            name, answer = errors.response(list(group))
            self.responses[name] = answer
            answers[str(status)] = {"$ref": f"#/components/responses/{name}"}
        return answers


def document() -> Json:
    routes, writer = (
        {handler.__name__: (path, method, handler) for path, method, handler in _routes()},
        _Writer(),
    )
    paths: Json = {}
    for tag, (_, operations) in TAGS.items():
        for name, described in operations.items():
            path, method, handler = routes.pop(name)
            paths.setdefault(path, {})[method] = writer.operation(path, handler, tag, described)
    if routes:
        raise LookupError(f"Describe {', '.join(routes)} in api/contracts/operations.")
    return {
        "openapi": "3.1.0",
        "info": {"title": "Poker Squares", "version": version("poker-squares"), "description": _INTRODUCTION},
        # Relative, so that one file is right on every host and under any --root-path.
        "servers": [{"url": ".", "description": "The server that this document came from."}],
        "tags": [{"name": tag, "description": description} for tag, (description, _) in TAGS.items()],
        "paths": paths,
        "components": {
            "securitySchemes": {
                name: {"type": "http", "scheme": "bearer", "description": description}
                for name, description in _TOKENS.items()
            },
            "responses": dict(sorted(writer.responses.items())),
            "schemas": schemas.components(writer.shapes) | {name: _union(name) for name in unions.UNIONS},
        },
    }


def _routes() -> Iterator[tuple[str, str, Any]]:
    # The app is never started, so nothing connects to this address.
    for route in create_app(Settings(redis_url="redis://unused.invalid")).routes:
        if isinstance(route, HTTPRoute):
            for handler in route.route_handlers:
                if not handler.fn.__module__.startswith(_FILE_MODULES):
                    for method in handler.http_methods - {"HEAD"}:
                        yield route.path_format, method.lower(), handler.fn


def _path_parameter(name: str) -> Json:
    description, example = PATH_PARAMETERS[name]
    return {
        "name": name,
        "in": "path",
        "required": True,
        "description": description,
        "schema": {"type": "string", "minLength": 1},
        "example": example,
    }


def _union(name: str) -> Json:
    mapping = {tag: ref(unions.MESSAGES[tag])["$ref"] for tag in unions.tags(name)}
    return unions.one_of(name) | {"discriminator": {"propertyName": "type", "mapping": mapping}}
