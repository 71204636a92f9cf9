import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { every } from "../../client/fresh";
import { fact } from "../../components/figures/figures";
import { dotted, panel } from "../../components/layout/layout";
import { playerName, userText } from "../../components/player-name";
import { DAY_MS } from "../../model/calendar";
import { LARGEST_PAGE } from "../../model/limits";
import type { Api, Challenge } from "../../model/types";
import type { PageContext } from "../../shell/context";
import { loaded, View } from "../../shell/view";
import type { ConsolePage } from "../context";
import { activityPanel } from "../parts/activity";
import { challengeRow, isStalled } from "../parts/challenges";
import { healthOf, proxyWarning } from "../parts/health";
import { row, rows } from "../parts/lists";
import { type AnalysedAttempt, outcomeOf, readSuspects, SUSPECT_BADGE } from "../parts/suspects";
import { count } from "../words";

const REFRESH_MS = 15_000;
// A volunteer may look in only once a week, so a challenge's suspects stay here for that long after its end.
const WEEK_MS = 7 * DAY_MS;

interface Played {
  challenge: Challenge;
  attempts: number;
  suspects: AnalysedAttempt[];
}

export const todayPage: ConsolePage = (context, by) => loaded(new Today(context), by ?? "day");

/** What needs attention, today's play, and the store's health. */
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
    const [status, played, ranked, activity] = await Promise.all([
      api.getStatus(),
      readRecent(api),
      Promise.all(server.tablesInUse.map(rankedFact)),
      activityPanel(this.context, this.#by),
    ]);
    await server.readTablesOf(api, ...played.map(({ challenge }) => challenge));
    const stalled = played
      .filter(({ challenge }) => isStalled(this.context, challenge))
      .map(({ challenge }) => challengeRow(this.context, challenge));
    const { isWell, sentence } = healthOf(status);
    const suspects = played.flatMap(({ challenge, suspects }) =>
      suspects.map((attempt) => this.#suspectRow(challenge, attempt)),
    );
    const attention = [
      !isWell && html`<p class="problem">${sentence}</p>`,
      status.untrusted_proxy && proxyWarning(status.untrusted_proxy),
      stalled.length + suspects.length > 0 && rows([...stalled, ...suspects], ""),
    ].filter(Boolean);
    const running = played.filter(({ challenge }) => challenge.status !== "closed").map(this.#runningRow);
    this.content = html`
      <h1>Today</h1>
      <p class="small muted">As of ${words.time(api.now())}</p>
      ${attention.length > 0 ? panel("Needs attention", attention) : nothing}
      ${isWell ? html`<p>${sentence}</p>` : nothing} ${panel("Being played", rows(running, "Nothing."))}
      ${activity} ${panel("Players with a ranked finish", html`<div class="facts">${ranked}</div>`)}
    `;
  }

  #suspectRow(challenge: Challenge, attempt: AnalysedAttempt): TemplateResult {
    const { words, href } = this.context;
    const note = userText(`${outcomeOf(attempt)} in ${words.challenge(challenge)}`);
    return row(href("attempt", attempt.game_id), playerName(words, attempt.player), note, SUSPECT_BADGE);
  }

  readonly #runningRow = ({ challenge, attempts }: Played): TemplateResult => {
    const { words, href } = this.context;
    const note = dotted(count(attempts, "attempt"), words.deadline(challenge));
    return row(href("challenge", challenge.id), userText(words.challenge(challenge)), note);
  };
}

/** Returns the dailies and cups that are being played, or that ended in the last week. */
async function readRecent(api: Api): Promise<Played[]> {
  const lists = await Promise.all(
    (["open", "finishing", "closed"] as const).map((status) =>
      api.listChallenges({ status, live: true, order: "closed", limit: LARGEST_PAGE }),
    ),
  );
  // A challenge whose status changes between two of the reads can be in both.
  const recent = new Map(
    lists
      .flatMap(({ challenges }) => challenges)
      .filter(({ status, final_at }) => status !== "closed" || Date.parse(final_at) > api.now() - WEEK_MS)
      .map((challenge) => [challenge.id, challenge]),
  );
  return Promise.all(
    [...recent.values()].map(async (challenge) => {
      const [attempts, suspects] = await readSuspects(api, challenge.id);
      return { challenge, attempts, suspects };
    }),
  );
}
