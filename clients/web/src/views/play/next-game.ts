// What can follow the game on the table.

import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../../components/icons";
import { dotted } from "../../components/layout/layout";
import type { Api, Game } from "../../model/types";
import { action } from "../../shell/action";
import type { Context } from "../../shell/context";
import { practiceGame, rankedGame } from "../parts/deals";

/** The game on the table, and how it came there. */
export interface Tabletop {
  game: Game;
  /** The player chose its seed. */
  isSeeded?: boolean;
  /** An unfinished ranked game or attempt that it has taken the place of. */
  waiting?: Game;
}

/** Deals another game of the same kind. After a challenge, which has one attempt, that is a ranked game. */
function dealAgain(context: Context, api: Api, { game, isSeeded }: Tabletop): Promise<Game> {
  const { table, deal } = game;
  if (game.mode === "practice") return practiceGame(context, api, isSeeded ? { seed: deal.seed, table } : {});
  return rankedGame(context, api, context.isEmbedded ? table : undefined);
}

export function playAgainButton(context: Context, tabletop: Tabletop): TemplateResult | typeof nothing {
  const { t } = context.words;
  const { game, isSeeded } = tabletop;
  if (context.isEmbedded && game.challenge_id) return nothing;
  const again = action(context, async () =>
    context.play(await dealAgain(context, context.api, tabletop), { isSeeded }),
  );
  return html`<button class="primary" @click=${again}>
    ${game.challenge_id ? t("new-game") : t("play-again")}
  </button>`;
}

export function backToWaiting(context: Context, { waiting }: Tabletop): TemplateResult | typeof nothing {
  if (!waiting) return nothing;
  const { words } = context;
  const label =
    waiting.mode === "ranked"
      ? words.t("back-to-ranked", { count: waiting.turn })
      : dotted(words.gameTitle(waiting), words.t("carry-on"));
  return html`<button class="waiting-game" @click=${() => context.play(waiting)}>
    ${icon("back")} ${label}
  </button>`;
}
