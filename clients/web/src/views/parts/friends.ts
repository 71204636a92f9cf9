import { html, type TemplateResult } from "lit";
import type { Context } from "../../shell/context";

/** The ways to play with others. With no `table`, a new game starts out on the player's own. */
export function friendButtons({ words: { t }, href }: Context, ...table: string[]): TemplateResult {
  return html`<div class="buttons">
    <a class="button" href=${href("host", "challenge", ...table)}>${t("challenge-a-friend")}</a>
    <a class="button" href=${href("host", "live", ...table)}>${t("live-game")}</a>
    <a class="button" href=${href("join")}>${t("join")}</a>
  </div>`;
}
