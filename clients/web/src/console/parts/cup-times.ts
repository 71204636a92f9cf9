// A cup's last two times follow the one before them, unless they were set by hand.

import { BadInput } from "../../client/errors";
import type { Api, Challenge } from "../../model/types";
import { quoted } from "../words";

const HOUR_MS = 3_600_000;
const MINUTE_MS = 60_000;
// The page knows the server's clock only to about a second, and "now" must have passed there.
const CLOCK_MARGIN_MS = 2000;

type Times = Pick<Challenge, "closes_at" | "final_at" | "reveals_at">;

/** A time that follows is null. */
export interface HandSet {
  final_at: string | null;
  reveals_at: string | null;
}

/** The service does not store which times were set by hand, so any gap but the usual one is taken for that. */
export function handSetTimes({ closes_at, final_at, reveals_at, live }: Challenge): HandSet {
  const ifByHand = (time: string, before: string, usualGap: number) =>
    live || Date.parse(time) === Date.parse(before) + usualGap ? null : time;
  return {
    final_at: ifByHand(final_at, closes_at, HOUR_MS),
    reveals_at: ifByHand(reveals_at, final_at, MINUTE_MS),
  };
}

export function timesFrom(closes: string, byHand: HandSet): Times {
  const final_at = byHand.final_at ?? iso(Date.parse(closes) + HOUR_MS);
  return {
    closes_at: closes,
    final_at,
    reveals_at: byHand.reveals_at ?? iso(Date.parse(final_at) + MINUTE_MS),
  };
}

/** Returns the times of a cup that closes now, if it has not yet. With `isFinal`, its results are final now too. */
export function timesIfEndedNow(api: Api, cup: Challenge, isFinal: boolean): Times {
  const now = (earliest: number) => iso(Math.max(earliest, api.now() - CLOCK_MARGIN_MS));
  const closes = cup.status === "open" ? now(Date.parse(cup.opens_at) + 1) : cup.closes_at;
  return timesFrom(closes, { ...handSetTimes(cup), ...(isFinal && { final_at: now(Date.parse(closes)) }) });
}

/** Throws if the status or times of `cup` are no longer those that the operator was shown or asked about. */
export async function checkUnchanged(api: Api, cup: Challenge): Promise<void> {
  const now = await api.getChallenge(cup.id);
  const fields = ["status", "opens_at", "closes_at", "final_at", "reveals_at"] as const;
  if (fields.some((field) => now[field] !== cup[field]))
    throw new BadInput(
      `${quoted(now.name)} has changed meanwhile, so nothing was done. Look at it, and try again.`,
    );
}

const iso = (time: number) => new Date(time).toISOString();
