import type { Api } from "../model/types";

// A large board takes minutes.
const TIMEOUT_MS = 600_000;

export type ExportFormat = "xlsx" | "csv";

/** Saves a challenge's whole board as a file. It needs a token, so a plain link would not do. */
export async function downloadResults(api: Api, id: string, format: ExportFormat, name = id): Promise<void> {
  const file = await api.with({ timeout: TIMEOUT_MS }).getLeaderboard(`challenge:${id}`, { format });
  const href = URL.createObjectURL(new Blob([file as BlobPart]));
  Object.assign(document.createElement("a"), { href, download: `${name}.${format}` }).click();
  URL.revokeObjectURL(href);
}
