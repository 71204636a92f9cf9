import { html, nothing, type TemplateResult } from "lit";
import type { Words } from "../i18n/words";
import { icon } from "./icons";

/** Draws text that a user wrote. A right-to-left name then cannot reorder the text around it. */
export const userText = (text: string): TemplateResult => html`<bdi translate="no">${text}</bdi>`;

/** `tag` tells the player from another of the same name. */
export function playerName(
  words: Words,
  player: { name: string; verified: boolean },
  tag?: string,
): TemplateResult {
  const tick = player.verified
    ? html`<span class="verified" role="img" aria-label=${words.t("player-verified")}>${icon("check")}</span>`
    : nothing;
  const tagged = tag ? html` <span class="tag" translate="no">#${tag}</span>` : nothing;
  return html`<span class="name">${[userText(words.player(player)), tagged, tick]}</span>`;
}
