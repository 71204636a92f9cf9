// The scoring tables, one of them, and a new one.

import { html, nothing } from "lit";
import { panel } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import { isShipped } from "../../model/tables";
import type { Table } from "../../model/types";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { FieldProblem, unlessMadeByRetry } from "../errors";
import { actionButton, choose, finish } from "../parts/actions";
import { readOpenAndUpcoming } from "../parts/challenges";
import type { Field } from "../parts/fields";
import { form } from "../parts/form";
import { slugOf } from "../parts/ids";
import { formPage, headingWith, row, rows, terms, type Terms } from "../parts/lists";
import { redrawOnChange } from "../parts/refresh";
import { label, listed, quoted } from "../words";

const NAME: Field = { name: "name", label: "Name", required: true, longest: 32 };
const MOST_IN_USE = 50;
// Other boards' ids begin with these.
const RESERVED_IDS = ["challenge", "series", "skill"];

const pointsOf = ({ points, win_at }: Pick<Table, "points" | "win_at">): Terms => [
  ...Object.entries(points).map(([hand, value]): Terms[0] => [label(hand), value]),
  ["Score that wins", win_at],
];

export const tablesPage: ConsolePage = async (context, id?: string) => {
  if (id) return tablePage(context, id);
  const { api, server, href } = context;
  const { tables: retired } = await api.listTables({ retired: true });
  const list = (tables: Table[]) =>
    rows(
      tables.map((table) => row(href("tables", table.id), userText(table.name), `${table.win_at} wins`)),
      "",
    );
  return html`<div class="page broad">
    ${headingWith("Tables", "New table", href("new-table"))} ${panel("In use", list(server.tablesInUse))}
    ${retired.length > 0 ? panel("Retired", list(retired)) : nothing}
  </div>`;
};

/** A table's points never change, so a new one starts from another's, and is shown whole before it is made. */
export const newTablePage: ConsolePage = async (context, from?: string) => {
  const { api, server, href } = context;
  if (!from) {
    const items = server.tablesInUse.map((table) =>
      row(href("new-table", table.id), userText(table.name), `${table.win_at} wins`),
    );
    return html`<div class="page broad">
      <h1>New table</h1>
      ${panel("Start from the points of", rows(items, ""))}
    </div>`;
  }
  const model = await api.getTable(from);
  const number = (name: string, text: string, range: Field["range"]): Field => ({
    ...{ name, range, label: text },
    ...{ type: "number", required: true },
  });
  const fields = form<{ name: string; win_at: number }>(context, {
    draft: `new-table:${from}`,
    initial: { name: "", win_at: model.win_at, ...model.points },
    fields: [
      NAME,
      ...Object.keys(model.points).map((hand) => number(hand, label(hand), [-128, 127])),
      number("win_at", "Score that wins", [-1280, 1270]),
    ],
    verb: "Create",
    layout: "narrow",
    async submit({ name, win_at, ...points }) {
      if (new Set(Object.values(points)).size === 1)
        throw new FieldProblem(
          "pair",
          "Every hand has the same points, so every game would tie. Change one.",
        );
      const id = await freeId(context, name);
      const details = html`${terms(pointsOf({ points, win_at }))}
        <p class="small muted">Its points can never change. You can rename or retire it later.</p>`;
      if (!(await choose(context, { question: `Create the table ${quoted(name)}?`, details }, ["Create"])))
        return false;
      await api.createTable({ id, name, win_at, points }).catch(unlessMadeByRetry);
      return finish(context, `${quoted(name)} is created.`, "tables", id);
    },
  });
  return formPage(`New table, starting from ${quoted(model.name)}`, fields);
};

/** A table's id is in its boards' addresses, so it is kept short, with a number only if it needs one. */
async function freeId(context: PageContext, name: string): Promise<string> {
  const { api } = context;
  const [{ tables }, { tables: retired }] = await Promise.all([
    api.listTables(),
    api.listTables({ retired: true }),
  ]);
  checkRoom(tables);
  if (tables.some((table) => table.name.toLowerCase() === name.toLowerCase()))
    throw new FieldProblem("name", "A table in use has this name. Choose another.");
  const [slug, taken] = [
    slugOf(name, "table"),
    [...RESERVED_IDS, ...[...tables, ...retired].map(({ id }) => id)],
  ];
  let id = slug;
  for (let number = 2; taken.includes(id); number++) id = `${slug}-${number}`;
  return id;
}

function checkRoom(inUse: Table[]): void {
  if (inUse.filter(({ id }) => !isShipped(id)).length >= MOST_IN_USE)
    throw new FieldProblem(
      "",
      `${MOST_IN_USE} of your tables are in use, which is the limit. Retire one first.`,
    );
}

const tablePage: ConsolePage = async (context, typed) => {
  const { api, server, href } = context;
  const table = await api.getTable(typed);
  const { id, name, retired, computer } = table;
  if (computer !== "ready") redrawOnChange(context, computer, async () => (await api.getTable(id)).computer);
  const rename = form<{ name: string }>(context, {
    draft: `rename-table:${id}`,
    initial: { name },
    fields: [NAME],
    verb: "Rename",
    layout: "one",
    submit: async (_, changes) =>
      finish(context, `It is called ${quoted((await api.updateTable(id, changes)).name)}.`),
  });
  const ask = async () => {
    const cups = (await readOpenAndUpcoming(api))
      .filter((cup) => cup.table === id)
      .map((cup) => quoted(cup.name));
    const stopped =
      cups.length > 0 ? `Nobody will be able to start ${listed(cups)}.` : "No game can start on it.";
    return {
      question: `Retire ${quoted(name)}?`,
      details: `${stopped} Its results stay, and you can bring it back.`,
    };
  };
  const spec = retired
    ? { verb: "Bring back", done: `${quoted(name)} is in use again.` }
    : { verb: "Retire", done: `${quoted(name)} is retired.`, ask };
  const toggle = actionButton(context, spec, () => {
    if (retired) checkRoom(server.tablesInUse);
    return api.updateTable(id, { retired: !retired });
  });
  const state =
    computer === "ready" ? "Hints and reviews are ready." : "Hints and reviews follow in about two minutes.";
  return html`<div class="page broad">
    <h1>${userText(name)}</h1>
    <p class="muted">${retired ? "It is retired." : state}</p>
    <div class="buttons">
      <a class="button" href=${href("new-table", id)}>Make another like it</a>
      ${isShipped(id) ? nothing : toggle}
    </div>
    <div class="columns">
      ${panel("Points", terms(pointsOf(table)))} ${isShipped(id) ? nothing : panel("Its name", rename)}
    </div>
  </div>`;
};
