import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Schema } from "poker-squares-sdk";
import { every } from "../../client/fresh";
import { fact } from "../../components/figures/figures";
import { panel } from "../../components/layout/layout";
import { SHIPPED_TABLES } from "../../model/tables";
import type { PageContext } from "../../shell/context";
import { loaded, View } from "../../shell/view";
import type { ConsolePage } from "../context";
import { activityPanel } from "../parts/activity";
import { suspectBadge } from "../parts/evidence";
import { row, rows } from "../parts/lists";
import { count } from "../words";

const REFRESH_MS = 15_000;

export const todayPage: ConsolePage = (context, by) => loaded(new Today(context), by ?? "day");

/** Today's play and the store's health. */
@customElement("poker-console-today")
class Today extends View<PageContext> {
  @state() private content: unknown;

  #by?: string;

  async load(by?: string): Promise<void> {
    this.#by = by;
    const { signal, report } = this.context;
    await this.#read();
    every(REFRESH_MS, signal, () => {
      if (!document.hidden) this.#read().catch(report);
    });
  }

  protected override render(): TemplateResult {
    return html`<div class="page broad">${this.content}</div>`;
  }

  async #read(): Promise<void> {
    const { api, words, server } = this.context;
    const rankedFact = async ({ id, name }: { id: string; name: string }) =>
      fact(name, words.number((await api.getLeaderboard(`${id}:today`, { limit: 1 })).total));
    const [status, dailies, ranked, activity] = await Promise.all([
      api.getStatus(),
      Promise.all(SHIPPED_TABLES.map((id) => dailyRow(this.context, `daily-${id}-today`))),
      Promise.all(server.tablesInUse.map(rankedFact)),
      activityPanel(this.context, this.#by),
    ]);
    this.content = html`
      <h1>Today</h1>
      <p class="small muted">As of ${words.time(api.now())}</p>
      ${status.untrusted_proxy && proxyWarning(status.untrusted_proxy)} ${failingJobs(status)}
      ${panel("Dailies", rows(dailies, ""))} ${activity}
      ${panel("Players with a ranked finish", html`<div class="facts">${ranked}</div>`)}
      ${panel("The store", storeFacts(status))}
    `;
  }
}

async function dailyRow({ api, words, href }: PageContext, alias: string): Promise<TemplateResult> {
  const [{ id, name }, { attempts, total }, board] = await Promise.all([
    api.getChallenge(alias),
    api.listAttempts(alias, { order: "foresight", limit: 1 }),
    api.getLeaderboard(`challenge:${alias}`, { limit: 1 }),
  ]);
  const note = `${count(total, "attempt")}, ${words.number(board.total)} on the board`;
  return row(href("challenge", id), name, note, attempts[0] && suspectBadge(attempts[0], total));
}

function storeFacts({ players, store, backlog }: Schema<"Status">): TemplateResult {
  const size = (bytes: number | null, none: string) =>
    bytes === null ? none : `${Math.ceil(bytes / 2 ** 20).toLocaleString("en")} MiB`;
  const writes =
    store.writable === null
      ? "Unknown"
      : store.writable
        ? "Taken"
        : html`<span class="problem">Refused</span>`;
  return html`<div class="facts">
    ${fact("Players", players?.toLocaleString("en") ?? "Unknown")}
    ${fact("Memory", size(store.used_bytes, "Unknown"))} ${fact("Its limit", size(store.max_bytes, "None"))}
    ${fact("Writes", writes)} ${fact("Jobs waiting", backlog?.toLocaleString("en") ?? "Unknown")}
  </div>`;
}

function failingJobs({ failing_jobs }: Schema<"Status">): TemplateResult | typeof nothing {
  const queues = Object.entries(failing_jobs ?? {});
  if (queues.length === 0) return nothing;
  return panel(
    "Background jobs are failing",
    html`<p>They are tried again by themselves. The service’s log has the cause.</p>`,
    queues.map(([queue, jobs]) => html`<p class="problem">${count(jobs, "job")} in the queue “${queue}”</p>`),
  );
}

const proxyWarning = (address: string) =>
  panel(
    "A proxy is not trusted",
    html`<p>
        Requests come through ${address}, so all players seem to be on one network and share its limits.
      </p>
      <p>If that is your proxy, add it to this setting and restart the service:</p>
      <p><code>POKER_SQUARES_TRUSTED_PROXIES=${address}</code></p>
      <p class="small muted">The proxy must send X-Forwarded-For and X-Forwarded-Proto.</p>`,
  );
