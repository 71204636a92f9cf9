// A challenge's results as a file, and making them final so that the file is the last word.

import { html, type TemplateResult } from "lit";
import { panel } from "../../components/layout/layout";
import { LARGEST_PAGE } from "../../model/limits";
import type { Api, Challenge } from "../../model/types";
import type { PageContext } from "../../shell/context";
import { actionButton, choose } from "../parts/actions";
import { isDaily } from "../parts/challenges";
import { checkUnchanged, timesIfEndedNow } from "../parts/cup-times";
import { downloadButtons } from "../parts/downloads";
import { count, quoted } from "../words";

const MAKE_FINAL = "Make the results final";
const MOST_COUNTED = 1000;

export function resultsPanel(context: PageContext, challenge: Challenge): TemplateResult {
  const { words } = context;
  const { leaderboard, status, live, final_at } = challenge;
  const until = live ? "the last card" : words.time(final_at);
  return panel(
    "Download the results",
    html`<p class="small muted">
      ${status === "closed" ? "They are final." : `They can change until ${until}.`}
    </p>`,
    downloadButtons(context, {
      name: `${words.challenge(challenge)} results`,
      read: (api, format) => api.getLeaderboard(leaderboard, { format }),
      prepare: () => agreeToDownload(context, challenge.id),
      // Once the results are final, this page is out of date.
      after: async () => (await context.api.getChallenge(challenge.id)).status !== status && context.redraw(),
    }),
  );
}

export function finalButton(context: PageContext, cup: Challenge): TemplateResult {
  const { api } = context;
  const { id, name } = cup;
  const ask = async () => ({
    question: `Make the results of ${quoted(name)} final?`,
    details: `${await gamesUnderWay(api, id)} No game that ends later will count. This cannot be undone.`,
  });
  const spec = { verb: MAKE_FINAL, done: `The results of ${quoted(name)} are final.`, ask };
  return actionButton(context, spec, () => makeFinal(api, cup));
}

async function agreeToDownload(context: PageContext, id: string): Promise<boolean> {
  const { api, words } = context;
  const challenge = await api.getChallenge(id);
  const { status, live } = challenge;
  if (status === "closed") return true;
  const canMakeFinal = !isDaily(challenge) && !live && status !== "upcoming";
  const question = `The results of ${quoted(words.challenge(challenge))} are not final`;
  const details = [
    await gamesUnderWay(api, id),
    status === "finishing" ? "" : "More players can still start.",
    canMakeFinal ? "If you make the results final now, no game that ends later will count." : "",
  ].join(" ");
  const verbs = ["Download them as they stand", ...(canMakeFinal ? [`${MAKE_FINAL}, and download`] : [])];
  const chosen = await choose(context, { question, details }, verbs);
  if (chosen && chosen !== verbs[0]) await makeFinal(api, challenge);
  return chosen !== undefined;
}

async function gamesUnderWay(api: Api, id: string): Promise<string> {
  let [found, offset, total] = [0, 0, 1];
  for (; offset < Math.min(total, MOST_COUNTED); offset += LARGEST_PAGE) {
    const page = await api.listAttempts(id, { offset, limit: LARGEST_PAGE });
    found += page.attempts.filter((each) => each.status === "active" && !each.void).length;
    total = page.total;
  }
  const among = offset < total ? `Of the latest ${count(offset, "attempt")}, ` : "";
  return found > 0
    ? `${among}${count(found, "game is", "games are")} still under way, and not in the results yet.`
    : `${among}${among ? "none" : "No game"} is under way.`;
}

async function makeFinal(api: Api, cup: Challenge): Promise<void> {
  await checkUnchanged(api, cup);
  await api.updateChallenge(cup.id, timesIfEndedNow(api, cup, true));
}
