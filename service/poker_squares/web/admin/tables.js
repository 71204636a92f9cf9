// The scoring tables, and a new one.

import { h } from "../dom.js";
import { go, link, redraw } from "../navigation.js";
import { redrawWhen } from "../fresh.js";
import { isShipped } from "../server.js";
import { label } from "../words.js";
import { asking, form, panel, row, rows } from "./forms.js";

/** @import { Context } from "../types.js" */

/** @type {(context: Context, id?: string) => Promise<Element>} */
export async function tablesView(context, id) {
  if (id) return tableView(context, id);
  const { api } = context;
  const { tables } = await api.listTables();
  const hands = Object.keys(tables[0].points);
  const create = form(
    [
      { name: "id", label: "Id", required: true },
      { name: "name", label: "Name", required: true },
      { name: "win_at", label: "Score that wins", type: "number", required: true },
      ...hands.map((hand) => ({ name: hand, label: label(hand), type: "number" })),
    ],
    "Create",
    async ({ id: typed, name, win_at, ...points }) =>
      go(link("tables", (await api.createTable({ id: typed, name, win_at, points })).id)),
    "div.fields.narrow",
  );
  const about = h(
    "p.small.muted",
    "Points are whole, from -128 to 127, and never change. An empty hand scores 0.",
  );
  const find = form([{ name: "id", label: "Its id", required: true }], "Open", async (values) =>
    go(link("tables", values.id.trim())),
  );
  return h(
    "div.page",
    h("h1", "Tables"),
    h("details.panel", h("summary", "New table"), h("div.stack", about, create)),
    panel(
      "In use",
      rows(
        tables.map((table) =>
          row(link("tables", table.id), h("bdi", table.name), `${table.id} · computer ${table.computer}`),
        ),
        "",
      ),
    ),
    h("details.panel", h("summary", "A retired table"), find),
  );
}

/** @type {(context: Context, id: string) => Promise<Element>} */
async function tableView(context, typed) {
  const { api } = context;
  const { id, name, points, win_at, retired, computer } = await api.getTable(typed);
  if (computer !== "ready") redrawWhen(context, async () => (await api.getTable(id)).computer === "ready");
  const lines = [...Object.entries(points), ["To win", win_at]].map(([hand, value]) =>
    h("tr", h("th", { scope: "row" }, label(hand)), h("td", value)),
  );
  const rename = form([{ name: "name", label: "Name", value: name, required: true }], "Rename", (values) =>
    api.updateTable(id, values).then(redraw),
  );
  const toggle = retired
    ? asking("Bring back", "Bring this table back?", "Players can choose it again.", () =>
        api.updateTable(id, { retired: false }),
      )
    : asking("Retire", "Retire this table?", "It starts no more games. Its games and boards stay.", () =>
        api.updateTable(id, { retired: true }),
      );
  const state =
    computer === "ready" ? "Hints and reviews are ready." : "Hints and reviews follow in about two minutes.";
  return h(
    "div.page",
    h("h1", h("bdi", name)),
    h("p.muted", retired ? "It is retired." : state),
    h(
      "div.columns",
      panel("Points", h("table.figures", h("tbody", lines))),
      !isShipped(id) && panel("Change", rename, toggle),
    ),
  );
}
