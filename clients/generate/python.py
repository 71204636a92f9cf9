"""The Python library's route methods, for asyncio and for plain scripts. Ruff lays them out afterwards."""

import re
from typing import Any

from clients.generate.contract import Json, Operation, schema_name

NOTICE = "# Generated from the OpenAPI document by `make clients`. Do not edit.\n"
_HEAD = """
from abc import ABC, abstractmethod
from typing import Any, Literal, Unpack, cast, overload

from poker_squares_sdk import schemas
from poker_squares_sdk._requests import Call, part


class {name}(ABC):
    @abstractmethod
    {define} _send(self, call: Call) -> Any: ...
"""
_TYPES = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}


def routes(operations: list[Operation], *, is_async: bool) -> str:
    name, define, send = (
        ("AsyncRoutes", "async def", "await self._send") if is_async else ("Routes", "def", "self._send")
    )
    methods = (_method(operation, define, send) for operation in operations)
    return NOTICE + _HEAD.format(name=name, define=define) + "".join(methods)


def _method(operation: Operation, define: str, send: str) -> str:
    def signature(answer: str, **changed: str) -> str:
        return f"    {define} {operation.id}({_parameters(operation, changed)}) -> {answer}:"

    json_answer = operation.answers.get("application/json")
    answer = f"schemas.{schema_name(json_answer)}" if json_answer else "str" if operation.answers else "None"
    overloads = ""
    if len(operation.answers) > 1:
        formats = {
            'Literal["json"] | None = None': answer,
            'Literal["csv"]': "str",
            "str": f"{answer} | str | bytes",
        }
        if len(operation.answers) > 2:
            formats = {'Literal["xlsx"]': "bytes"} | formats
        overloads = "".join(
            f"    @overload\n{signature(result, format=kind)} ...\n" for kind, result in formats.items()
        )
        answer += " | str | bytes"
    sending = f"{send}({_call(operation)})"
    statement = sending if answer == "None" else f"return cast({answer}, {sending})"
    return f'\n{overloads}{signature(answer)}\n        """{operation.summary}."""\n        {statement}\n'


def _parameters(operation: Operation, changed: dict[str, str]) -> str:
    keywords = {field["name"]: _annotation(field) for field in operation.query} | changed
    if operation.keyed:
        keywords["idempotency_key"] = "str | None = None"
    parameters = ["self", *(f"{name}: str" for name in operation.path_names)]
    if keywords:
        parameters += ["*", *(f"{name}: {kind}" for name, kind in keywords.items())]
    if operation.body:
        parameters.append(f"**fields: Unpack[schemas.{operation.body['title']}]")
    return ", ".join(parameters)


def _annotation(parameter: Json) -> str:
    kind = _TYPES[parameter["schema"]["type"]]
    return kind if parameter.get("required") else f"{kind} | None = None"


def _call(operation: Operation) -> str:
    path = re.sub(r"\{(\w+)\}", r"{part(\1)}", operation.path)
    query = ", ".join(f'"{field["name"]}": {field["name"]}' for field in operation.query)
    traits: dict[str, Any] = {
        "query": query and f"{{{query}}}",
        "body": operation.body and "fields",
        "keyed": operation.keyed,
        "idempotency_key": operation.keyed and "idempotency_key",
        "once": operation.once,
        "anonymous": operation.anonymous,
    }
    rest = "".join(f", {name}={value}" for name, value in traits.items() if value)
    return f'Call("{operation.method}", f"{path}"{rest})'
