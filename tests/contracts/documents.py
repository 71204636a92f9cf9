"""The committed documents."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "openapi"
OPENAPI = json.loads((FOLDER / "openapi.json").read_bytes())
ASYNCAPI = json.loads((FOLDER / "asyncapi.json").read_bytes())
OPERATIONS = {
    operation["operationId"]: (method.upper(), path, operation)
    for path, methods in OPENAPI["paths"].items()
    for method, operation in methods.items()
}


def resolved(response):
    name = response.get("$ref", "").rpartition("/")[2]
    return OPENAPI["components"]["responses"][name] if name else response


def outcomes(name):
    """An operation's documented statuses of success, and its error codes."""
    found = set()
    for status, response in OPERATIONS[name][2]["responses"].items():
        problem = resolved(response).get("content", {}).get("application/problem+json")
        found |= set(problem["examples"]) if problem else {int(status)}
    return found


def outcome(response):
    return response.json()["code"] if response.status_code >= 400 else response.status_code
