// What this server has: its scoring tables, whether it takes guests, and where its players sign in.

/** @import { Api, Service, Table } from "./types.js" */

const SHIPPED = ["american", "english"];

/** @type {Record<string, Table>} */
export const tables = Object.create(null);
/** @type {Partial<Service>} */
export const service = {};

/** @param {Api} api */
export async function readServer(api) {
  const [list, about] = await Promise.all([api.listTables(), api.getService()]);
  for (const table of list.tables) tables[table.id] = table;
  Object.assign(service, about);
}

/**
 * Reads the tables of these that are retired, or newer than the page.
 * @param {Api} api
 * @param {{ table: string }[]} things
 */
export async function knowTables(api, ...things) {
  const unknown = new Set(things.map(({ table }) => table).filter((id) => !tables[id]));
  await Promise.all([...unknown].map(async (id) => (tables[id] = await api.getTable(id))));
}

export const tablesInUse = () => Object.values(tables).filter(({ retired }) => !retired);

/**
 * Only those have dailies, and traditional marks.
 * @param {string | undefined} id
 */
export const isShipped = (id) => SHIPPED.includes(id ?? "");
