// The store's health in one sentence, and a proxy that is not set up.

import { html, type TemplateResult } from "lit";
import type { Schema } from "poker-squares-sdk";
import { count, listed } from "../words";

type Status = Schema<"Status">;

const NEARLY_FULL = 0.9;
/** What the jobs of each queue do. */
const WORK: Record<string, string> = {
  challenges: "opening and closing challenges",
  foresight: "checking attempts",
  "idle-games": "working out skill",
  retention: "deleting old games",
  series: "adding up series",
  settling: "updating boards",
  skill: "working out skill",
  training: "learning a new table",
};

export function healthOf({ players, store, failing_jobs }: Status): { isWell: boolean; sentence: string } {
  const fullness = store.max_bytes && store.used_bytes ? store.used_bytes / store.max_bytes : 0;
  const queues = Object.entries(failing_jobs ?? {});
  const failing = queues.reduce((sum, [, jobs]) => sum + jobs, 0);
  const work = listed([...new Set(queues.map(([queue]) => WORK[queue] ?? "upkeep"))]);
  const troubles = [
    players === null && "is not answering in full",
    store.writable === false && "is refusing new games",
    fullness >= NEARLY_FULL && `has used ${Math.min(100, Math.round(100 * fullness))}% of its memory`,
    failing > 0 && `has ${count(failing, "failing job")} (${work})`,
  ].filter((each) => each !== false);
  if (troubles.length > 0)
    return { isWell: false, sentence: `The store ${listed(troubles)}: tell whoever runs the server.` };
  const memory = store.used_bytes ? ` in ${Math.ceil(store.used_bytes / 1e6).toLocaleString("en")} MB` : "";
  const sentence = `The store is healthy: it holds ${count(players ?? 0, "player")}${memory}, and no job is failing.`;
  return { isWell: true, sentence };
}

export const proxyWarning = (address: string): TemplateResult =>
  html`<div class="stack tight">
    <p class="problem">
      All players seem to be on one network and share its limits, because they come through a proxy that is
      not trusted.
    </p>
    <p class="small muted">
      For whoever runs the server: if ${address} is your proxy, set
      <code>POKER_SQUARES_TRUSTED_PROXIES=${address}</code> and restart the service. The proxy must send
      X-Forwarded-For and X-Forwarded-Proto.
    </p>
  </div>`;
