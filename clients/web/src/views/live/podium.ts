// A live game after its last card.

import { html, type TemplateResult } from "lit";
import { readGrids, readStanding } from "../../client/reading";
import { withOwn } from "../../components/board/board";
import { userText } from "../../components/player-name";
import type { Challenge, Entry } from "../../model/types";
import { action } from "../../shell/action";
import type { Context } from "../../shell/context";
import { host } from "../parts/friends";
import { type FinishedGrid, sideBySide } from "../parts/side-by-side";

const GRIDS_SHOWN = 24;

export interface Podium {
  winners: Entry[];
  grids: FinishedGrid[];
}

export async function readPodium(context: Context, { leaderboard }: Challenge): Promise<Podium> {
  const [top, own] = await Promise.all([
    context.api.getLeaderboard(leaderboard, { limit: GRIDS_SHOWN }),
    readStanding(context, leaderboard),
  ]);
  const entries = withOwn(top.entries, own);
  return { winners: entries.filter(({ rank }) => rank === 1), grids: await readGrids(context.api, entries) };
}

export function podium(context: Context, challenge: Challenge, { winners, grids }: Podium): TemplateResult {
  const { api, words, href } = context;
  const { t, rich } = words;
  const { id, name, table, live } = challenge;
  const [first, second] = winners;
  const headline = second
    ? t("live-tie")
    : first
      ? rich("live-winner", { name: userText(words.player(first.player)) })
      : t("live-nobody");
  return html`
    <p class="eyebrow">${userText(words.challenge(challenge))}</p>
    <h1>${headline}</h1>
    <div class="buttons">
      <button class="primary" @click=${action(context, () => host(context, api, { name, table, live }))}>
        ${t("live-rematch")}
      </button>
      <a class="button" href=${href("challenge", id)}>${t("board-whole")}</a>
    </div>
    ${sideBySide(context, grids)}
  `;
}
