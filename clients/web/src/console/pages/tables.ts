// The scoring tables, and a new one.

import { html, nothing } from "lit";
import { redrawWhen } from "../../client/fresh";
import { panel } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import { isShipped } from "../../model/tables";
import type { ConsolePage } from "../context";
import { type Field, form } from "../parts/form";
import { asking, folded, row, rows } from "../parts/lists";
import { label } from "../words";

export const tablesPage: ConsolePage = async (context, id?: string) => {
  if (id) return tablePage(context, id);
  const { api, server, href, go } = context;
  const hands = Object.keys(server.table("american").points);
  const create = form<{ id: string; name: string; win_at: number }>({
    fields: [
      { name: "id", label: "Id", required: true },
      { name: "name", label: "Name", required: true },
      { name: "win_at", label: "Score that wins", type: "number", required: true },
      ...hands.map((hand): Field => ({ name: hand, label: label(hand), type: "number" })),
    ],
    verb: "Create",
    submit: async ({ id: typed, name, win_at, ...points }) =>
      go("tables", (await api.createTable({ id: typed, name, win_at, points })).id),
    layout: "narrow",
  });
  const find = form<{ id: string }>({
    fields: [{ name: "id", label: "Its id", required: true }],
    verb: "Open",
    submit: (values) => go("tables", values.id.trim()),
  });
  const items = server.tablesInUse.map((table) =>
    row(href("tables", table.id), userText(table.name), `${table.id} · computer ${table.computer}`),
  );
  return html`<div class="page broad">
    <h1>Tables</h1>
    ${folded(
      "New table",
      html`<div class="stack">
        <p class="small muted">
          Points are whole, from -128 to 127, and never change. An empty hand scores 0.
        </p>
        ${create}
      </div>`,
    )}
    ${panel("In use", rows(items, ""))} ${folded("A retired table", find)}
  </div>`;
};

const tablePage: ConsolePage = async (context, typed) => {
  const { api, redraw } = context;
  const { id, name, points, win_at, retired, computer } = await api.getTable(typed);
  if (computer !== "ready") redrawWhen(context, async () => (await api.getTable(id)).computer === "ready");
  const lines = Object.entries({ ...points, to_win: win_at }).map(
    ([hand, value]) =>
      html`<tr>
        <th scope="row">${label(hand)}</th>
        <td>${value}</td>
      </tr>`,
  );
  const rename = form<{ name: string }>({
    fields: [{ name: "name", label: "Name", value: name, required: true }],
    verb: "Rename",
    submit: (values) => api.updateTable(id, values).then(redraw),
  });
  const question = retired
    ? { verb: "Bring back", question: "Bring this table back?", consequence: "Players can choose it again." }
    : {
        verb: "Retire",
        question: "Retire this table?",
        consequence: "It starts no more games. Its games and boards stay.",
      };
  const toggle = asking(context, question, () => api.updateTable(id, { retired: !retired }));
  const state =
    computer === "ready" ? "Hints and reviews are ready." : "Hints and reviews follow in about two minutes.";
  return html`<div class="page broad">
    <h1>${userText(name)}</h1>
    <p class="muted">${retired ? "It is retired." : state}</p>
    <div class="columns">
      ${panel(
        "Points",
        html`<table class="figures">
          <tbody>
            ${lines}
          </tbody>
        </table>`,
      )}
      ${isShipped(id) ? nothing : panel("Change", rename, toggle)}
    </div>
  </div>`;
};
