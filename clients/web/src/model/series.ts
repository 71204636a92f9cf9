// Facts about a series and its deals.

import { type Period, periodNamed } from "./calendar";
import type { SeriesChallenge } from "./types";

const OVERDUE_MS = 10_000;

/** Returns the week or month of a league of dailies, or null for a series that the operator made. */
export const periodOfLeague = (seriesId: string): Period | null =>
  seriesId.startsWith("daily-") ? periodNamed(seriesId) : null;

/** Returns when the first of these deals will next change its status, in milliseconds. */
export function nextChangeOfDeals(deals: SeriesChallenge[], now: number): number {
  const times = deals.map(({ status, opens_at, closes_at, final_at }) => {
    const time = { upcoming: opens_at, open: closes_at, finishing: final_at }[status];
    return time ? Date.parse(time) : Infinity;
  });
  // A live game that was paused can outlast its `final_at`, and must not then be read every second.
  return Math.min(...times.filter((time) => time > now - OVERDUE_MS));
}

/** Returns `count` deals in a row, with the first that can still be entered as near their middle as it can be. */
export function dealsAround<Deal extends { status: string }>(deals: Deal[], count: number): Deal[] {
  if (deals.length <= count) return deals;
  const present = deals.findIndex(({ status }) => status === "open" || status === "upcoming");
  const middle = present < 0 ? deals.length : present;
  const first = Math.max(0, Math.min(middle - Math.floor(count / 2), deals.length - count));
  return deals.slice(first, first + count);
}
