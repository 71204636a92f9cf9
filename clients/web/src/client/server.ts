import type { Api, Service, Table } from "../model/types";

/** What a server has: its scoring tables, its name, and how its players sign in. */
export class Server {
  /** Null until `read` has finished. */
  service: Service | null = null;
  readonly #tables = new Map<string, Table>();

  async read(api: Api): Promise<void> {
    const [{ tables }, service] = await Promise.all([api.listTables(), api.getService()]);
    for (const table of tables) this.#tables.set(table.id, table);
    this.service = service;
  }

  /** Reads the tables of `things` that are retired or newer than the page, so that `table` has them. */
  async readTablesOf(api: Api, ...things: { table: string }[]): Promise<void> {
    const unknown = new Set(things.map(({ table }) => table).filter((id) => !this.#tables.has(id)));
    await Promise.all([...unknown].map(async (id) => this.#tables.set(id, await api.getTable(id))));
  }

  findTable(id: string): Table | undefined {
    return this.#tables.get(id);
  }

  table(id: string): Table {
    const table = this.findTable(id);
    if (!table) throw new Error(`The table ${id} has not been read.`);
    return table;
  }

  get tablesInUse(): Table[] {
    return [...this.#tables.values()].filter(({ retired }) => !retired);
  }
}
