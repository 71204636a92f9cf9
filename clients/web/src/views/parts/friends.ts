// Making a challenge or a live game of one's own.

import { html, type TemplateResult } from "lit";
import { titled } from "../../components/layout/layout";
import type { Api, Challenge } from "../../model/types";
import { action } from "../../shell/action";
import type { Context } from "../../shell/context";

const PACES = [
  { pace: "quick", seconds: 8 },
  { pace: "steady", seconds: 15 },
  { pace: "relaxed", seconds: 40 },
];

/** Makes a challenge that the player hosts, and opens its page. */
export async function host(
  { session, go }: Context,
  api: Api,
  fields: Partial<Pick<Challenge, "table" | "live" | "name">>,
): Promise<void> {
  await session.ensurePlayer(api);
  const { id, live } = await api.hostChallenge(fields);
  go(live ? "live" : "challenge", id);
}

/** With no `table`, the challenge is on the player's own. */
export function friendButtons(context: Context, api: Api, table?: string): TemplateResult {
  const { t } = context.words;
  return html`<div class="buttons">
    <button @click=${action(context, () => host(context, api, { table }))}>${t("challenge-a-friend")}</button>
    <button @click=${() => openLiveChoice(context, table)}>${t("live-game")}</button>
  </div>`;
}

function openLiveChoice(context: Context, table?: string): void {
  const { t } = context.words;
  context.sheets.open(t("live-game"), ({ signal }) => {
    // The name is stored in English, so that each player's page can put it into their own language.
    const start = (seconds: number) =>
      host(context, context.api.with({ signal }), {
        name: "Live game",
        table,
        live: { seconds_per_card: seconds },
      });
    return html`
      <p class="muted">${t("live-ask-pace")}</p>
      ${PACES.map(
        ({ pace, seconds }) =>
          html`<button class="choice" @click=${action(context, () => start(seconds))}>
            ${titled(t("live-pace", { pace }), t("live-seconds-a-card", { count: seconds }))}
          </button>`,
      )}
    `;
  });
}
