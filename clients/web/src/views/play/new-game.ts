// The choice of a next game, and the giving up of the one on the table.

import { html, nothing } from "lit";
import type { LiveGame } from "poker-squares-sdk";
import { hasCode, nullOn } from "../../client/errors";
import { titled } from "../../components/layout/layout";
import type { Api, Game } from "../../model/types";
import { action } from "../../shell/action";
import type { Context } from "../../shell/context";
import { practiceForm, practiceGame } from "../parts/deals";
import { friendButtons } from "../parts/friends";
import { backToWaiting, type Tabletop } from "./next-game";

interface Deal {
  start: (api: Api) => Promise<Game>;
  isSeeded?: boolean;
}

/** `cardsDown` is asked at the moment of choosing, and counts a card that is still on its way. */
export async function chooseNewGame(
  context: Context,
  tabletop: Tabletop,
  live: LiveGame,
  cardsDown: () => number,
): Promise<void> {
  const { words, sheets, href } = context;
  const { t } = words;
  // A challenge has one attempt, so it is never given up in passing.
  const givesUp = !live.game.challenge_id;

  // The old game goes only once the new one is on the table. Until then, a refusal or closing the sheet leaves
  // it as it was, and no request that could end it is on its way.
  async function replaceWith(deal: Deal, signal: AbortSignal, cardsAgreed = 0): Promise<void> {
    const api = context.api.with({ signal });
    // This tab may not have heard of cards that were placed in another.
    const old = givesUp ? await live.refresh().catch(nullOn("not_found")) : null;
    api.signal.throwIfAborted();
    const unfinished = old?.status === "active" ? old : undefined;
    if (unfinished && cardsDown() > cardsAgreed) return ask(deal, cardsDown());
    const game = await deal.start(api);
    if (unfinished) context.client.outbox.release(unfinished.id);
    context.play(game, { isSeeded: deal.isSeeded, replaces: unfinished?.id });
    if (unfinished) giveUp(context, unfinished, cardsAgreed).catch(context.report);
  }

  function ask(deal: Deal, count: number): void {
    sheets.open(
      t("give-up-question"),
      ({ signal, close }) => html`
        <p class="muted">${t("give-up-warning", { count })}</p>
        <div class="buttons">
          <button @click=${close}>${t("keep-playing")}</button>
          <button class="danger" @click=${action(context, () => replaceWith(deal, signal, count))}>
            ${t("give-up")}
          </button>
        </div>
      `,
    );
  }

  const practice = (seed: string | null, table?: string): Deal => ({
    start: (api) => practiceGame(context, api, { seed, table }),
    isSeeded: Boolean(seed),
  });
  const ranked = (table?: string): Deal => ({ start: (api) => api.startGame({ table }) });

  if (context.isEmbedded) {
    const { mode, deal, table } = live.game;
    return replaceWith(mode === "practice" ? practice(deal.seed, table) : ranked(table), context.signal);
  }
  sheets.open(
    t("new-game"),
    ({ signal }) => html`
      ${givesUp ? nothing : html`<p class="small muted">${t("attempt-waits")}</p>`}
      ${backToWaiting(context, tabletop)}
      <button class="choice" @click=${action(context, () => replaceWith(ranked(), signal))}>
        ${titled(t("game-title", { mode: "ranked" }), t("new-ranked-about"))}
      </button>
      <a class="button choice" href=${href("daily")}>${titled(t("todays-daily"), t("new-daily-about"))}</a>
      ${friendButtons(context)}
      <h3>${t("practice-with-hints")}</h3>
      ${practiceForm(context, (seed) => replaceWith(practice(seed), signal))}
    `,
  );
}

/** Abandons a game, unless it has more cards down by now than the player agreed to lose. */
async function giveUp(
  { client, words, notify }: Context,
  { id, turn }: Game,
  cardsAgreed: number,
): Promise<void> {
  // A card that was on its way counted in the question, and may have arrived since.
  for (const known of new Set([turn, cardsAgreed])) {
    try {
      return void (await client.api.abandonGame(id, { turn: known }));
    } catch (error) {
      if (hasCode(error, "game_over", "not_found")) return;
      if (!hasCode(error, "wrong_turn")) throw error;
    }
  }
  notify(words.t("give-up-kept"));
}
