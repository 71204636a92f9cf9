import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { points, rankBadge } from "../../components/board/board";
import { card } from "../../components/card/card";
import { measured } from "../../components/measured";
import { playerName } from "../../components/player-name";
import { cardAt } from "../../model/grid";
import type { Entry, Game, Square } from "../../model/types";
import type { Context } from "../../shell/context";

export interface FinishedGrid {
  entry: Entry;
  game: Game;
  /** The squares of the cards that were placed for a live game's seat. */
  marked?: Square[];
}

/** Several players' finished grids on the same deal. `tags` tell apart those who share a name. */
export function sideBySide(
  { words, href }: Context,
  grids: FinishedGrid[],
  tags: Map<string, string>,
): TemplateResult {
  const item = ({ entry, game, marked = [] }: FinishedGrid) => {
    const rows = game.grid.map((row) => row.filter((code) => code !== null));
    const said = rows.map((row) => row.map((code) => words.card(code)).join(", ")).join("; ");
    const isMarked = (code: string) => marked.some((square) => cardAt(game.grid, square) === code);
    return html`<li>
      <a class="row" href=${href("replay", game.id)}>
        ${rankBadge(words, entry.rank)}
        <span class="who">${playerName(words, entry.player, tags.get(entry.player.id))}</span>
        ${points(words, entry.score, words.t("replay"))}
      </a>
      <div class="small-grid" role="img" aria-label=${words.t("grid-by-rows", { cards: said })} ${measured()}>
        ${rows.flat().map((code) => (isMarked(code) ? html`<div class="marked">${card(code)}</div>` : card(code)))}
      </div>
    </li>`;
  };
  return html`<ol class="grids">
    ${repeat(grids, ({ entry }) => entry.player.id, item)}
  </ol>`;
}
