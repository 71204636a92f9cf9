// Downloads that need a token, for which a plain link would not do.

import type { Api } from "../model/types";

// A large board takes minutes.
const TIMEOUT_MS = 600_000;

export type ExportFormat = "xlsx" | "csv";

/** Saves a challenge's whole board as a file. */
export async function downloadResults(
  api: Api,
  id: string,
  format: ExportFormat,
  name: string,
): Promise<void> {
  await downloadFile(api, `${name}.${format}`, (api) => api.getLeaderboard(`challenge:${id}`, { format }));
}

/** Saves whatever `read` gets. */
export async function downloadFile(
  api: Api,
  name: string,
  read: (api: Api) => Promise<unknown>,
): Promise<void> {
  save(name, await read(patient(api)));
}

/** Saves all that is stored about a player. With no `id`, that is the caller. */
export async function downloadPlayerData(api: Api, id?: string): Promise<void> {
  const data = await (id ? patient(api).exportPlayer(id) : patient(api).exportMe());
  save(`poker-squares-${data.player.id}.json`, JSON.stringify(data));
}

const patient = (api: Api) => api.with({ timeout: TIMEOUT_MS });

function save(name: string, content: unknown): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
