// The lists of seats, in the lobby, during the game and after it.

import { html, nothing, type TemplateResult } from "lit";
import { points, rankBadge } from "../../components/board/board";
import { icon } from "../../components/icons";
import { playerName } from "../../components/player-name";
import type { Context } from "../../shell/context";
import type { Room, SeatInRound } from "./room";

/** A projector has room for four columns of ten. */
export const [ROWS, MOST_PROJECTED] = [10, 40];
const LONG_NAME = 20;

/** One seat in a list. A seat that did not count has a null `rank`, and one that did has a `replay`. */
export type ListedSeat = SeatInRound & { rank?: number | null; replay?: string };

export interface ListOptions {
  shows: "names" | "progress" | "results";
  /** With more seats than this, the last item says how many are left out. */
  most?: number;
}

export function seatList(
  context: Context,
  room: Room,
  seats: ListedSeat[],
  { shows, most }: ListOptions,
): TemplateResult {
  const shown = most && seats.length > most ? seats.slice(0, most - 1) : seats;
  const items = shown.map((seat) => item(context, room, seat, shows));
  if (shown !== seats) {
    const more = context.words.t("live-and-more", { count: seats.length - shown.length });
    items.push(html`<li><div class="row muted">${more}</div></li>`);
  }
  return html`<ol class="rows seats" data-columns=${Math.ceil(items.length / ROWS)}>
    ${items}
  </ol>`;
}

function item(
  { words, session }: Context,
  room: Room,
  seat: ListedSeat,
  shows: ListOptions["shows"],
): TemplateResult {
  const { t } = words;
  const { player, score, placed, missed, rank, replay } = seat;
  const tick = html`<span
    class="tick"
    role="img"
    aria-label=${placed ? t("live-has-placed") : t("live-to-place")}
    >${placed ? icon("check") : nothing}</span
  >`;
  const note =
    rank === null && missed === 25 ? t("live-placed-none") : missed && t("live-missed", { count: missed });
  const tally = html`<span class="tally">
    ${rank === null ? nothing : points(words, score, replay ? words.t("replay") : "")}
    ${note ? html`<span class="small problem">${note}</span>` : nothing}
  </span>`;
  const cells = [
    shows === "progress" ? tick : rank ? rankBadge(words, rank) : nothing,
    html`<span class="who ${player.name.length > LONG_NAME ? "long" : ""}"
      >${playerName(words, player, room.tags.get(player.id))}</span
    >`,
    shows === "names" ? nothing : tally,
  ];
  return html`<li class=${player.id === session.player?.id ? "own" : ""}>
    ${replay ? html`<a class="row" href=${replay}>${cells}</a>` : html`<div class="row">${cells}</div>`}
  </li>`;
}
