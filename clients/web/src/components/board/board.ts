import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Words } from "../../i18n/words";
import { tagsFor } from "../../model/names";
import type { Entry } from "../../model/types";
import { LightElement } from "../element";
import { icon } from "../icons";
import { playerName } from "../player-name";

/** Rows of a leaderboard. The player's own row is marked, and is added where it is not among them. */
@customElement("poker-board")
export class Board extends LightElement {
  @property({ attribute: false }) words!: Words;
  @property({ attribute: false }) entries: Entry[] = [];
  @property({ attribute: false }) own: Entry | null = null;
  /** Returns the address that an entry leads to, or null while its game is hidden. */
  @property({ attribute: false }) linkOf: (entry: Entry) => string | null = () => null;

  protected override render(): TemplateResult | typeof nothing {
    const entries = withOwn(this.entries, this.own);
    if (entries.length === 0) return nothing;
    const tags = tagsFor(entries.map(({ player }) => player));
    // Each row keeps its element when others pass it, and so keeps the focus.
    const rows = repeat(
      entries,
      ({ player }) => player.id,
      (entry) => this.#renderRow(entry, tags.get(entry.player.id)),
    );
    return html`<ol class="rows entries">
      ${rows}
    </ol>`;
  }

  #renderRow(entry: Entry, tag?: string): TemplateResult {
    const { t } = this.words;
    const isOwn = entry.player.id === this.own?.player.id;
    const href = this.linkOf(entry);
    const about = [
      playerName(this.words, entry.player, tag),
      isOwn ? html`<span class="badge">${t("board-you")}</span>` : nothing,
      entry.played
        ? html`<span class="small muted">${t("board-deals", { count: entry.played })}</span>`
        : nothing,
    ];
    const cells = [
      rankBadge(this.words, entry.rank),
      html`<span class="who">${about}</span>`,
      points(this.words, entry.score, href ? (entry.played ? t("series-results") : t("replay")) : ""),
      icon(href ? "forward" : "lock"),
    ];
    return html`<li class=${isOwn ? "own" : ""}>
      ${href ? html`<a class="row" href=${href}>${cells}</a>` : html`<div class="row">${cells}</div>`}
    </li>`;
  }
}

/** Returns `entries`, with `own` before or after them if it is on another page of the board. */
export function withOwn(entries: Entry[], own: Entry | null): Entry[] {
  if (!own || entries.some(({ player }) => player.id === own.player.id)) return entries;
  const last = entries.at(-1);
  // A tie can cross a page break, so ranks alone do not tell. The board lists the earlier of two equal scores first.
  const order =
    last &&
    (own.rank - last.rank ||
      Date.parse(own.achieved_at) - Date.parse(last.achieved_at) ||
      (own.player.id < last.player.id ? -1 : 1));
  return order && order < 0 ? [own, ...entries] : [...entries, own];
}

export function rankBadge(words: Words, rank: number): TemplateResult {
  const parts = [html`<span class="unseen">${words.t("board-rank")} </span>`, words.number(rank)];
  return html`<span class="place" data-rank=${rank}>${parts}</span>`;
}

/** Draws a score. A screen reader hears its unit too, and the name of what the row `opens`. */
export function points(words: Words, score: number, opens = ""): TemplateResult {
  const unit = words.t("board-points", { count: score }) + (opens && `. ${opens}`);
  return html`<b class="points">${[words.number(score), html`<span class="unseen"> ${unit}</span>`]}</b>`;
}

declare global {
  interface HTMLElementTagNameMap {
    "poker-board": Board;
  }
}
