// A page of a board, kept live: its entries, the way to other pages, and the spread of its scores.

import { html, nothing, type TemplateResult } from "lit";
import { keepFresh } from "../../client/fresh";
import { type BoardPage, nextChangeOfBoard, readBoardPage } from "../../client/reading";
import "../../components/board/board";
import { distributionChart } from "../../components/charts/distribution-chart";
import { panel } from "../../components/layout/layout";
import { canCompare } from "../../model/challenges";
import type { Route } from "../../model/routes";
import type { Entry } from "../../model/types";
import type { Context } from "../../shell/context";
import { whyEmpty } from "./board-words";
import { isKeptOut } from "./challenge";

const ROWS = 25;
const AROUND_ME = "me";

/** `id` may be an alias such as `american:today`, which moves on at midnight. `from` is a row's number, or `me`. */
export async function followBoard(
  context: Context,
  id: string,
  from: string | undefined,
  show: (page: BoardPage) => void,
): Promise<void> {
  const { api, session, report } = context;
  const rows =
    from === AROUND_ME
      ? { around: session.player?.id }
      : { offset: /^[1-9]\d*$/.test(from ?? "") ? Number(from) - 1 : 0 };
  async function read() {
    const [page, distribution] = await Promise.all([
      readBoardPage(context, id, { limit: ROWS, ...rows }),
      api.getDistribution(id),
    ]);
    return { ...page, distribution };
  }
  const onChange = await keepFresh(context, { read, show, due: nextChangeOfBoard });
  api.watchLeaderboard(id, { limit: ROWS, onChange, onError: report });
}

/** `route` leads to the board's first page. With `isPaged`, the shell scrolls here and not to the top. */
export function entriesPanel(
  context: Context,
  page: BoardPage,
  { route, heading, isPaged }: { route: Route; heading: unknown; isPaged: boolean },
): TemplateResult {
  const { words, href } = context;
  const { board, own, attempt, series } = page;
  const isSealed = attempt?.challenge.deal.seed === null && !canCompare(attempt);
  const linkOf = ({ player, game_id }: Entry) => {
    if (series) return href("results", series.id, player.id);
    return !isSealed || player.id === own?.player.id ? href("replay", game_id) : null;
  };
  return html`
    <section class="panel leaderboard" tabindex="-1" ?data-start=${isPaged}>
      ${heading}
      <poker-board .words=${words} .entries=${board.entries} .own=${own} .linkOf=${linkOf}></poker-board>
      ${board.total === 0 ? emptyNote(context, page, route) : pager(context, page, route)}
      ${
        isSealed
          ? html`<p class="small muted">
              ${words.t("board-sealed", { time: words.time(attempt.challenge.reveals_at) })}
            </p>`
          : nothing
      }
    </section>
  `;
}

export function spreadPanel({ words }: Context, { distribution, own }: BoardPage): unknown {
  if (!distribution?.total) return nothing;
  return panel(words.t("spread"), distributionChart(words, distribution, own?.score));
}

function emptyNote(context: Context, page: BoardPage, route: Route): TemplateResult {
  const { words, href } = context;
  const { status, attempt, series } = page;
  const canPlay =
    // A series' page names the deal that is open instead.
    !series &&
    status === "open" &&
    (attempt?.game?.status ?? "active") === "active" &&
    !(attempt && isKeptOut(context, attempt.challenge));
  const where = attempt ? href("challenge", attempt.challenge.id) : href();
  const urging = words.t("board-be-first");
  const invitation = where === href(...route) ? urging : html`<a href=${where}>${urging}</a>`;
  return html`<p class="empty muted">${whyEmpty(words, status)} ${canPlay ? invitation : nothing}</p>`;
}

function pager({ words: { t }, href }: Context, { board, own }: BoardPage, route: Route): TemplateResult {
  const { offset, total, entries } = board;
  const end = offset + entries.length;
  const isWhole = entries.length === total;
  const isOwnElsewhere = own !== null && !entries.some(({ player }) => player.id === own.player.id);
  const link = (isOffered: boolean, name: string, from: number | string) =>
    isOffered ? html`<a class="button" href=${href(...route, from)}>${name}</a>` : nothing;
  return html`
    <p class="small muted">
      ${
        isWhole || entries.length === 0
          ? t("board-players", { count: total })
          : t("board-rows", { first: offset + 1, last: end, count: total })
      }
    </p>
    ${
      isWhole
        ? nothing
        : html`<nav class="buttons" aria-label=${t("board-pages")}>
            ${link(offset > 0, t("board-top"), 1)}
            ${link(offset > ROWS, t("board-higher"), Math.max(Math.min(offset, total) - ROWS, 0) + 1)}
            ${link(end < total, t("board-lower"), end + 1)}
            ${link(isOwnElsewhere, t("board-around-me"), AROUND_ME)}
          </nav>`
    }
  `;
}
