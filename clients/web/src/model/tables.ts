import type { Table } from "./types";

/** The tables that come with the service. Only they have dailies, and traditional winning marks. */
export const SHIPPED_TABLES = ["american", "english"];

export const isShipped = (tableId: string | undefined): boolean => SHIPPED_TABLES.includes(tableId ?? "");

/** Returns how far `score` is on the way to the table's winning mark, from 0 to 100. */
export function percentOfWin(score: number, { win_at, points }: Table): number {
  // A table whose mark is not above zero is measured from the lowest score that it can give.
  const start = win_at > 0 ? 0 : Math.min(win_at - 1, 10 * Math.min(...Object.values(points)));
  return Math.max(0, Math.min(100, (100 * (score - start)) / (win_at - start)));
}
