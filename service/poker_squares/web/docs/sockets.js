// The socket protocol, drawn from asyncapi.json so that it cannot fall behind it.

import { h } from "../dom.js";

/**
 * @typedef {{ $ref: string }} Reference
 * @typedef {{ type?: string | string[], description?: string, $ref?: string, items?: Schema,
 *   properties?: Record<string, Schema>, required?: string[] }} Schema
 * @typedef {{ name: string, summary: string, payload: Reference, examples: { payload: object }[] }} Message
 * @typedef {{ address: string, description: string, bindings?: { ws: { query: Schema } } }} Channel
 * @typedef {{ action: string, channel: Reference, messages: Reference[] }} Operation
 * @typedef {{ info: { description: string }, channels: Record<string, Channel>,
 *   operations: Record<string, Operation> }} Contract
 */

/** @param {Contract} contract */
export function socketGuide(contract) {
  const [introduction, closeCodes] = contract.info.description.split("\n\n");
  return [
    h("h2", "Sockets"),
    h("p", withCode(introduction)),
    Object.keys(contract.channels).map((name) => channelGuide(contract, name)),
    h("h3", "Close codes"),
    markdownTable(closeCodes),
  ];
}

/**
 * @param {Contract} contract
 * @param {string} name
 */
function channelGuide(contract, name) {
  const { address, description, bindings } = contract.channels[name];
  const operations = Object.values(contract.operations).filter(({ channel }) => nameOf(channel) === name);
  return [
    h("h3", h("code", address)),
    h("p", withCode(description)),
    bindings && fields("query", bindings.ws.query),
    operations.map(({ action, messages }) =>
      messages.map((message) => messageGuide(contract, follow(contract, message), action)),
    ),
  ];
}

/**
 * @param {Contract} contract
 * @param {Message} message
 * @param {string} action What the server does with it.
 */
function messageGuide(contract, { name, summary, payload, examples }, action) {
  const sender = h("b", action === "send" ? "Server sends" : "Client sends");
  return h(
    "details",
    h("summary", sender, " ", h("code", name), " ", withCode(summary)),
    fields("field", follow(contract, payload)),
    examples.map((example) => h("pre", { tabindex: 0 }, JSON.stringify(example.payload, null, 2))),
  );
}

/**
 * @param {string} heading
 * @param {Schema} schema
 */
function fields(heading, { properties = {}, required = [] }) {
  return table(
    [heading, "type", "meaning"],
    Object.entries(properties).map(([name, field]) => [
      `\`${name}\``,
      typeName(field) + (required.includes(name) ? "" : ", optional"),
      field.description ?? "",
    ]),
  );
}

/**
 * @param {Schema} schema
 * @returns {string}
 */
function typeName({ $ref, items, type = "any" }) {
  if ($ref) return nameOf({ $ref });
  return items ? `list of ${typeName(items)}` : [type].flat().join(" or ");
}

/** @param {string} text */
function markdownTable(text) {
  const [headings, , ...rows] = text
    .trim()
    .split("\n")
    .map((line) => line.split("|").slice(1, -1));
  return table(headings, rows);
}

/**
 * @param {string[]} headings
 * @param {string[][]} rows
 */
function table(headings, rows) {
  const row = (/** @type {string} */ tag, /** @type {string[]} */ cells) =>
    h(
      "tr",
      cells.map((cell) => h(tag, withCode(cell))),
    );
  return h(
    "table",
    row("th", headings),
    rows.map((cells) => row("td", cells)),
  );
}

/** @param {string} text */
const withCode = (text) => text.split("`").map((part, n) => (n % 2 ? h("code", part) : part));

/** @param {Reference} reference */
const nameOf = ({ $ref }) => $ref.slice($ref.lastIndexOf("/") + 1);

/**
 * @param {any} contract
 * @param {Reference} reference
 * @returns {any}
 */
function follow(contract, { $ref }) {
  const found = $ref
    .split("/")
    .slice(1)
    .reduce((part, key) => part[key], contract);
  return found.$ref ? follow(contract, found) : found;
}
