import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { points, rankBadge } from "../../components/board/board";
import { card } from "../../components/card/card";
import { measured } from "../../components/measured";
import { playerName } from "../../components/player-name";
import type { Entry, Game } from "../../model/types";
import type { Context } from "../../shell/context";

export interface FinishedGrid {
  entry: Entry;
  game: Game;
}

/** Several players' finished grids on the same deal. */
export function sideBySide({ words, href }: Context, grids: FinishedGrid[]): TemplateResult {
  const item = ({ entry, game }: FinishedGrid) => {
    const rows = game.grid.map((row) => row.filter((code) => code !== null));
    const said = rows.map((row) => row.map((code) => words.card(code)).join(", ")).join("; ");
    return html`<li>
      <a class="row" href=${href("replay", game.id)}>
        ${rankBadge(words, entry.rank)}
        <span class="who">${playerName(words, entry.player)}</span>
        ${points(words, entry.score, true)}
      </a>
      <div class="small-grid" role="img" aria-label=${words.t("grid-by-rows", { cards: said })} ${measured()}>
        ${rows.flat().map(card)}
      </div>
    </li>`;
  };
  return html`<ol class="grids">
    ${repeat(grids, ({ entry }) => entry.player.id, item)}
  </ol>`;
}
