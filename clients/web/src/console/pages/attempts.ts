// The attempts at a challenge, or those from one network.

import { html, nothing, type TemplateResult } from "lit";
import { choices, panel } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import type { Challenge } from "../../model/types";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { downloadButtons } from "../parts/downloads";
import { pageAt, pager, rows } from "../parts/lists";
import { attemptRow } from "../parts/suspects";
import { count } from "../words";

const ORDERS = [
  ["foresight", "By suspicion"],
  ["score", "By score"],
  ["newest", "By time"],
] as const;

export async function attemptsPanel(
  context: PageContext,
  challenge: Challenge,
  typed?: string,
  offset?: string,
): Promise<TemplateResult> {
  const { api, words, href } = context;
  const { id } = challenge;
  const [order] = ORDERS.find(([each]) => each === typed) ?? ORDERS[0];
  const page = await api.listAttempts(id, { order, ...pageAt(offset) });
  const tabs = ORDERS.map(([each, name]) => ({ id: each, name, href: href("challenge", id, each) }));
  const items = page.attempts.map((attempt) => attemptRow(context, attempt, page.total));
  const download = html`<h3>Download every attempt</h3>
    <p class="small muted">Unfinished and void ones too, with the evidence. It is not for players to see.</p>
    ${downloadButtons(context, {
      name: `${words.challenge(challenge)} attempts`,
      read: (patient, format) => patient.listAttempts(id, { order, format }),
    })}`;
  return panel(
    count(page.total, "attempt"),
    page.total > 1 ? choices("Order", tabs, order) : nothing,
    rows(items, "Nobody has started."),
    pager(context, page, "challenge", id, order),
    page.total > 0 ? download : nothing,
  );
}

export const networkPage: ConsolePage = async (context, id = "none", network = "none", offset) => {
  const { api, words, href } = context;
  const [challenge, { total: field }, page] = await Promise.all([
    api.getChallenge(id),
    api.listAttempts(id, { limit: 1 }),
    api.listAttempts(id, { network, ...pageAt(offset) }),
  ]);
  const items = page.attempts.map((attempt) => attemptRow(context, attempt, field));
  return html`<div class="page broad">
    <h1><a href=${href("challenge", id)}>${userText(words.challenge(challenge))}</a></h1>
    ${panel(
      `${count(page.total, "attempt")} from one network, newest first`,
      rows(items, "None is left."),
      pager(context, page, "network", id, network),
    )}
  </div>`;
};
