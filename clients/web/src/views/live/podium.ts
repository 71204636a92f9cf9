// A live game after its last card.

import { html, nothing, type TemplateResult } from "lit";
import { readGrids } from "../../client/reading";
import { withOwn } from "../../components/board/board";
import { panel } from "../../components/layout/layout";
import { playerName, userText } from "../../components/player-name";
import type { Entry, Square } from "../../model/types";
import type { Context } from "../../shell/context";
import { downloadButton, isHost } from "../parts/hosted";
import { type FinishedGrid, sideBySide } from "../parts/side-by-side";
import { removeButton } from "./controls";
import { projector, projectorLink } from "./projector";
import type { Rematch } from "./rematch";
import { ownSeat, type Room, wasRemoved } from "./room";
import { readMissed } from "./seat";
import { type ListedSeat, MOST_PROJECTED, seatList } from "./seat-list";

const GRIDS_SHOWN = 6;
const PAGE = 100;

export interface Podium {
  entries: Entry[];
  own: Entry | null;
  grids: FinishedGrid[];
  /** Where the cards went that were placed for the player. */
  missed: Square[];
}

export async function readPodium(context: Context, room: Room): Promise<Podium> {
  const { api, session } = context;
  const offsets = Array.from({ length: Math.ceil(room.round.seats.length / PAGE) }, (_, page) => page * PAGE);
  const [missed, ...pages] = await Promise.all([
    room.game && ownSeat(context, room)?.missed ? readMissed(api, room.game) : [],
    ...offsets.map((offset) => api.getLeaderboard(room.challenge.leaderboard, { offset, limit: PAGE })),
  ]);
  const entries = pages.flatMap((page) => page.entries);
  const own = entries.find(({ player }) => player.id === session.player?.id) ?? null;
  const grids = await readGrids(api, withOwn(entries.slice(0, GRIDS_SHOWN), own));
  return { entries, own, missed, grids };
}

export function podium(context: Context, room: Room, found: Podium, rematch: Rematch): TemplateResult {
  const { words } = context;
  const { t } = words;
  const { challenge } = room;
  const grids = found.grids.map((grid) =>
    grid.entry === found.own ? { ...grid, marked: found.missed } : grid,
  );
  const forHost = [
    downloadButton(context, challenge),
    removeButton(context, room),
    projectorLink(context, room),
  ];
  return html`<div class="page broad">
    <p class="eyebrow">${userText(words.challenge(challenge))}</p>
    <h1>${winner(context, room, found)}</h1>
    ${ownResult(context, room, found)} ${rematch.render()}
    ${isHost(context, challenge) ? html`<div class="buttons">${forHost}</div>` : nothing}
    <div class="columns">
      ${results(context, room, found)}
      ${grids.length > 0 ? panel(t("side-by-side"), sideBySide(context, grids, room.tags)) : nothing}
    </div>
  </div>`;
}

export function projectedPodium(
  context: Context,
  room: Room,
  found: Podium,
  rematch: Rematch,
): TemplateResult {
  const { challenge } = room;
  const forHost = [removeButton(context, room), downloadButton(context, challenge)];
  return projector(context, room, {
    controls: [isHost(context, challenge) ? forHost : nothing, rematch.renderButton()],
    side: html`<h2 class="winner">${winner(context, room, found)}</h2>
      ${sideBySide(context, found.grids.slice(0, 1), room.tags)}`,
    main: results(context, room, found, MOST_PROJECTED),
  });
}

function winner({ words }: Context, { tags }: Room, { entries: [first, second] }: Podium): unknown {
  if (!first) return words.t("live-nobody");
  if (second?.rank === 1) return words.t("live-tie");
  return words.rich("live-winner", { name: playerName(words, first.player, tags.get(first.player.id)) });
}

function ownResult(context: Context, room: Room, { entries, own, missed }: Podium): unknown {
  const { words } = context;
  const { t } = words;
  if (!room.game) return nothing;
  if (!own) {
    const why = missed.length === 25 ? t("live-you-placed-none") : t("live-you-did-not-count");
    return html`<p class="panel">${wasRemoved(context, room) ? t("live-removed") : why}</p>`;
  }
  const { rank, score } = own;
  const ordinal = new Intl.PluralRules(words.language, { type: "ordinal" }).select(rank);
  return html`<div class="panel own-result">
    <h2>${t("live-you-came", { rank, ordinal })}</h2>
    <p>${t("live-you-scored", { score, total: entries.length })}</p>
    ${missed.length > 0 ? html`<p class="small problem">${t("live-you-missed", { count: missed.length })}</p>` : nothing}
  </div>`;
}

/** The board, and below it the seats that did not count. */
function results(context: Context, room: Room, { entries }: Podium, most?: number): TemplateResult {
  const left = new Map(room.round.seats.map((seat) => [seat.player.id, seat]));
  const listed: ListedSeat[] = [];
  for (const { player, rank, game_id } of entries) {
    const seat = left.get(player.id);
    if (seat) listed.push({ ...seat, rank, replay: context.href("replay", game_id) });
    left.delete(player.id);
  }
  for (const seat of left.values()) listed.push({ ...seat, rank: null });
  return panel(context.words.t("live-results"), seatList(context, room, listed, { shows: "results", most }));
}
