// The line under the grid: a challenge's name and how long it counts, or a practice game's legend and seed.

import { html, nothing, type TemplateResult } from "lit";
import { userText } from "../../components/player-name";
import { steady } from "../../components/steady";
import type { Words } from "../../i18n/words";
import type { Challenge, Game } from "../../model/types";
import type { Context } from "../../shell/context";
import { openShare } from "../parts/share";

export function gameNote(
  context: Context,
  game: Game,
  challenge: Challenge | undefined,
  isHinting: boolean,
): TemplateResult | typeof nothing {
  const { t } = context.words;
  const { seed } = game.deal;
  if (game.challenge_id)
    return html`<div class="note">
      <p class="grow muted">${challenge && aboutChallenge(context, game, challenge)}</p>
    </div>`;
  if (game.mode !== "practice" || seed === null) return nothing;
  const shareSeed = () => openShare(context, t("seed-of-game"), seed, t("seed-share-note"));
  return html`<div class="note">
    <p class="grow muted">${steady(isHinting ? t("hint-legend") : "", [t("hint-legend")])}</p>
    <button class="quiet seed" @click=${shareSeed}>${t("seed")} ${userText(seed)}</button>
  </div>`;
}

export function countsUntil(words: Words, { status, final_at }: Challenge): string {
  return status === "closed"
    ? words.t("counts-no-longer")
    : words.t("counts-until", { time: words.time(final_at) });
}

function aboutChallenge(
  { words, href, isEmbedded }: Context,
  game: Game,
  challenge: Challenge,
): TemplateResult {
  const name = userText(words.challenge(challenge));
  const urgency = { closed: "problem pressing", finishing: "pressing" }[challenge.status] ?? "";
  return html`
    ${isEmbedded ? html`<b>${name}</b>` : html`<a href=${href("challenge", challenge.id)}>${name}</a>`}
    ${game.status === "active" ? html`<span class=${urgency}>${countsUntil(words, challenge)}</span>` : nothing}
  `;
}
