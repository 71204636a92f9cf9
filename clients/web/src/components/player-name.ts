import { html, nothing, type TemplateResult } from "lit";
import type { Words } from "../i18n/words";
import { icon } from "./icons";

/** Draws text that a user wrote. A right-to-left name then cannot reorder the text around it. */
export const userText = (text: string): TemplateResult => html`<bdi translate="no">${text}</bdi>`;

export function playerName(words: Words, player: { name: string; verified: boolean }): TemplateResult {
  const tick = player.verified
    ? html`<span class="verified" role="img" aria-label=${words.t("player-verified")}>${icon("check")}</span>`
    : nothing;
  return html`<span class="name">${[userText(words.player(player)), tick]}</span>`;
}
