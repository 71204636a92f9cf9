"""JSON Schema for wire types: msgspec's own, in the forms that client generators read best."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import msgspec

Json: TypeAlias = dict[str, Any]

_REF = "#/components/schemas/{name}"


def ref(shape: type) -> Json:
    return {"$ref": _REF.format(name=shape.__name__)}


def components(shapes: Iterable[type]) -> Json:
    """The schemas of these types and of every type inside them, by name."""
    _, found = msgspec.json.schema_components(list(shapes), ref_template=_REF)
    for schema in found.values():
        for name, field in schema["properties"].items():
            # Generators take a field with a default to be always there, and make callers send it.
            schema["properties"][name] = _without(_plain(name, field), "default")
    return dict(sorted(found.items()))


def query_parameters(shape: type) -> list[Json]:
    """A query string has no null, so there an optional field is only one that is not required."""
    _, found = msgspec.json.schema_components([shape])
    parameters = []
    for name, field in found[shape.__name__]["properties"].items():
        schema = _plain(name, field.get("anyOf", [field])[0])
        description = field.get("description") or schema["description"]
        parameters.append(
            {
                "name": name,
                "in": "query",
                "description": description,
                "schema": _without(schema, "description"),
            }
        )
    return parameters


def _plain(name: str, schema: Json) -> Json:
    match schema:
        case {"anyOf": [{"type": str(kind)} as value, {"type": "null"}]}:
            return _plain(name, value) | _without(schema, "anyOf") | {"type": [kind, "null"]}
        case {"items": items}:
            return schema | {"items": _plain(name, items)}
        case {"enum": _}:
            return {"type": "string"} | schema
        # msgspec leaves the format off a plain `datetime`.
        case {"type": "string"} if name.endswith("_at"):
            return schema | {"format": "date-time"}
    return schema


def _without(schema: Json, key: str) -> Json:
    return {name: value for name, value in schema.items() if name != key}
