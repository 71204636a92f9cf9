// The socket protocol, drawn from asyncapi.json so that it cannot fall behind it.

import { html, type TemplateResult } from "lit";

interface Reference {
  $ref: string;
}

interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Message {
  name: string;
  summary: string;
  payload: Reference;
  examples: { payload: object }[];
}

interface Channel {
  address: string;
  description: string;
  bindings?: { ws: { query: Schema } };
}

export interface Contract {
  info: { description: string };
  channels: Record<string, Channel>;
  operations: Record<string, { action: string; channel: Reference; messages: Reference[] }>;
}

export function socketGuide(contract: Contract): TemplateResult {
  const [introduction = "", closeCodes = ""] = contract.info.description.split("\n\n");
  const [headings = [], , ...rows] = closeCodes
    .trim()
    .split("\n")
    .map((line) => line.split("|").slice(1, -1));
  return html`
    <h2>Sockets</h2>
    <p>${withCode(introduction)}</p>
    ${Object.entries(contract.channels).map(([name, channel]) => channelGuide(contract, name, channel))}
    <h3>Close codes</h3>
    ${table(headings, rows)}
  `;
}

function channelGuide(
  contract: Contract,
  name: string,
  { address, description, bindings }: Channel,
): TemplateResult {
  const operations = Object.values(contract.operations).filter(({ channel }) => nameOf(channel) === name);
  return html`
    <h3><code>${address}</code></h3>
    <p>${withCode(description)}</p>
    ${bindings && fields("query", bindings.ws.query)}
    ${operations.map(({ action, messages }) =>
      messages.map((message) => messageGuide(contract, follow(contract, message) as Message, action)),
    )}
  `;
}

/** `action` is what the server does with the message. */
function messageGuide(
  contract: Contract,
  { name, summary, payload, examples }: Message,
  action: string,
): TemplateResult {
  return html`<details>
    <summary>
      <b>${action === "send" ? "Server sends" : "Client sends"}</b> <code>${name}</code> ${withCode(summary)}
    </summary>
    ${fields("field", follow(contract, payload) as Schema)}
    ${examples.map((example) => html`<pre tabindex="0">${JSON.stringify(example.payload, null, 2)}</pre>`)}
  </details>`;
}

function fields(heading: string, { properties = {}, required = [] }: Schema): TemplateResult {
  const rows = Object.entries(properties).map(([name, field]) => [
    `\`${name}\``,
    typeName(field) + (required.includes(name) ? "" : ", optional"),
    field.description ?? "",
  ]);
  return table([heading, "type", "meaning"], rows);
}

function typeName({ $ref, items, type = "any" }: Schema): string {
  if ($ref) return nameOf({ $ref });
  return items ? `list of ${typeName(items)}` : [type].flat().join(" or ");
}

function table(headings: string[], rows: string[][]): TemplateResult {
  const row = (cells: string[]) =>
    html`<tr>
      ${cells.map((cell) => html`<td>${withCode(cell)}</td>`)}
    </tr>`;
  return html`<table>
    <tr>
      ${headings.map((heading) => html`<th>${withCode(heading)}</th>`)}
    </tr>
    ${rows.map(row)}
  </table>`;
}

const withCode = (text: string) =>
  text.split("`").map((part, n) => (n % 2 ? html`<code>${part}</code>` : part));

const nameOf = ({ $ref }: Reference) => $ref.slice($ref.lastIndexOf("/") + 1);

function follow(contract: Contract, { $ref }: Reference): unknown {
  const path = $ref.split("/").slice(1);
  const found = path.reduce<unknown>(
    (part, key) => (part as Record<string, unknown>)[key],
    contract,
  ) as Partial<Reference>;
  return found.$ref ? follow(contract, { $ref: found.$ref }) : found;
}
