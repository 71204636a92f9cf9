"""The JavaScript library's routes.js."""

import json
import re

from clients.generate.contract import Operation, schema_name

_HEAD = """\
// Generated from the OpenAPI document by `make clients`. Do not edit.

/** @typedef {import("../types/schema.js").components["schemas"]} Schemas */
/** @typedef {import("../types/schema.js").operations} Operations */
/**
 * @template {keyof Operations} Id
 * @typedef {NonNullable<Operations[Id]["parameters"]["query"]>} Query
 */
/**
 * @template {keyof Operations} Id
 * @typedef {NonNullable<Operations[Id]["requestBody"]>["content"]["application/json"]} Body
 */
/**
 * @template Format, Json
 * @typedef {Format extends "json" ? Json : Format extends "csv" ? string : Uint8Array} Formatted
 */

const part = encodeURIComponent;

export class Routes {
  #send;

  /** @param {(route: import("./requests.js").Route, fields?: object) => Promise<any>} send */
  constructor(send) {
    this.#send = send;
  }
"""


def routes(operations: list[Operation]) -> str:
    return _HEAD + "".join(map(_method, operations)) + "}\n"


def _camel(name: str) -> str:
    return re.sub(r"_(\w)", lambda match: match[1].upper(), name)


def _method(operation: Operation) -> str:
    arguments = [_camel(name) for name in operation.path_names]
    tags = [f"@param {{string}} {name}" for name in arguments]
    fields = [f'Query<"{operation.id}">'] if operation.query else []
    if operation.body:
        fields.append(f'Body<"{operation.id}">')
    if operation.keyed:
        fields.append("{idempotencyKey?: string}")
    json_answer = operation.answers.get("application/json")
    answer = (
        f'Schemas["{schema_name(json_answer)}"]' if json_answer else "string" if operation.answers else "void"
    )
    if len(operation.answers) > 1:
        tags.insert(0, '@template {string} [Format="json"]')
        fields.append("{format?: Format}")
        answer = f"Formatted<Format, {answer}>"
    if fields:
        arguments.append("fields")
        tags.append(f"@param {{{' & '.join(fields)}}} {'fields' if operation.needs_fields else '[fields]'}")
    comment = "".join(
        f"   * {line}\n" for line in [f"{operation.summary}.", *tags, f"@returns {{Promise<{answer}>}}"]
    )
    return (
        f"\n  /**\n{comment}   */\n"
        f"  {_camel(operation.id)}({', '.join(arguments)}) {{\n"
        f"    return this.#send({_route(operation)}{', fields' if fields else ''});\n"
        "  }\n"
    )


def _route(operation: Operation) -> str:
    path = re.sub(r"\{(\w+)\}", lambda match: f"${{part({_camel(match[1])})}}", operation.path)
    traits = {
        "query": operation.body and [parameter["name"] for parameter in operation.query],
        "body": bool(operation.body),
        "keyed": operation.keyed,
        "once": operation.once,
        "anonymous": operation.anonymous,
    }
    rest = "".join(f", {name}: {json.dumps(value)}" for name, value in traits.items() if value)
    return f'{{ method: "{operation.method}", path: `{path}`{rest} }}'
