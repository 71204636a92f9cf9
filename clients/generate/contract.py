"""What the libraries need to know of each operation."""

from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]

# No other POST is sent twice, unless it takes an Idempotency-Key. A spare guest or link goes unused, where a
# spare token could push out one that is in use.
REPEATABLE_POSTS = {
    "abandon_game",
    "close_challenge",
    "create_account_link",
    "create_device_link",
    "create_guest",
    "enter_challenge",
    "pause_round",
    "place_card",
    "preview_sign_in",
    "rematch_challenge",
    "resume_round",
}


@dataclass(frozen=True)
class Operation:
    id: str
    summary: str
    method: str
    path: str
    query: list[Json]
    body: Json | None
    # The schema of a successful answer, by media type.
    answers: dict[str, Json]
    keyed: bool
    anonymous: bool

    @property
    def path_names(self) -> list[str]:
        return [part.strip("{}") for part in self.path.split("/") if part.startswith("{")]

    @property
    def once(self) -> bool:
        """Whether a failure is final. A probe's 503 is its answer."""
        if not self.path.startswith("/v1/"):
            return True
        return self.method == "POST" and not self.keyed and self.id not in REPEATABLE_POSTS

    @property
    def needs_fields(self) -> bool:
        return bool((self.body or {}).get("required")) or any(field.get("required") for field in self.query)


def operations(document: Json) -> list[Operation]:
    return [
        _operation(document, method, path, described)
        for path, methods in document["paths"].items()
        for method, described in methods.items()
    ]


def schema_name(reference: Json) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _operation(document: Json, method: str, path: str, described: Json) -> Operation:
    parameters = described.get("parameters", [])
    body = described.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema")
    if body and "$ref" in body:
        body = document["components"]["schemas"][schema_name(body)]
    return Operation(
        id=described["operationId"],
        summary=described["summary"].rstrip("."),
        method=method.upper(),
        path=path,
        query=[parameter for parameter in parameters if parameter["in"] == "query"],
        body=body,
        answers={
            media_type: content.get("schema", {})
            for status, answer in described["responses"].items()
            if status.startswith("2")
            for media_type, content in answer.get("content", {}).items()
        },
        keyed=any(parameter["name"] == "Idempotency-Key" for parameter in parameters),
        anonymous=not any(described.get("security", [])),
    )
