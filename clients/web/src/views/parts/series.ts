// A series as the site shows it: its state, its deals, and a row that leads to it.

import { html, nothing, type TemplateResult } from "lit";
import { keepFresh } from "../../client/fresh";
import { icon } from "../../components/icons";
import { dotted, panel, titled } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import type { Words } from "../../i18n/words";
import { dailyDate } from "../../model/calendar";
import { dealsAround, nextChangeOfDeals } from "../../model/series";
import type { Api, Leaderboard, Series, SeriesChallenge } from "../../model/types";
import type { Context } from "../../shell/context";
import { whatCounts } from "./board-words";
import { readWholeList } from "./paged-list";

const DEALS_AT_FIRST = 7;

export const readDeals = (api: Api, seriesId: string): Promise<SeriesChallenge[]> =>
  readWholeList(async (page) => {
    const { challenges, total } = await api.listSeriesChallenges(seriesId, page);
    return { items: challenges, total };
  });

/** `seriesId` may be an alias such as `daily-american-this-week`, which moves on at midnight. */
export async function followDeals(
  context: Context,
  seriesId: string,
  show: (deals: SeriesChallenge[]) => void,
): Promise<void> {
  const { api } = context;
  await keepFresh(context, {
    read: () => readDeals(api, seriesId),
    show,
    due: (deals) => nextChangeOfDeals(deals, api.now()),
  });
}

/** Says when the totals in a series are final, or that they are. */
export function whenFinal(words: Words, { status }: Series, { final_at }: Leaderboard): string {
  if (status === "closed" || !final_at) return words.t("series-final");
  return words.t("series-final-at", { time: words.time(final_at) });
}

/** Names the deal that is open and closes first, or else says when the next one opens. */
export function whatIsOpen({ words, href }: Context, deals: SeriesChallenge[]): unknown {
  const [open] = deals
    .filter(({ status }) => status === "open")
    .sort((one, other) => Date.parse(one.closes_at) - Date.parse(other.closes_at));
  if (open)
    return html`<a class="button" href=${href("challenge", open.id)}
      ><span>${words.rich("series-open-now", { name: userText(words.challenge(open)) })}</span></a
    >`;
  const next = deals.find(({ status }) => status === "upcoming");
  if (!next) return nothing;
  return html`<p class="small">${words.t("series-next", { time: words.time(next.opens_at) })}</p>`;
}

/** The deals of a series. Of many it shows those around the present, until `redraw` is called for the rest. */
export function dealsPanel(context: Context, deals: SeriesChallenge[], redraw: () => void): unknown {
  const { words, visit } = context;
  if (deals.length === 0) return nothing;
  const shown = dealsAround(deals, visit.lengths.deals ?? DEALS_AT_FIRST);
  const showAll = () => {
    visit.lengths.deals = Infinity;
    redraw();
  };
  return panel(
    words.t("series-deals"),
    html`<ul class="rows">
      ${shown.map((deal) => dealRow(context, deal))}
    </ul>`,
    shown.length < deals.length
      ? html`<button class="quiet" @click=${showAll}>
          ${words.t("series-all-deals", { count: deals.length })}
        </button>`
      : nothing,
  );
}

/** Lists some series under a heading, or gives nothing if there are none. */
export function seriesPanel({ words, server, href }: Context, heading: string, listed: Series[]): unknown {
  if (listed.length === 0) return nothing;
  const row = (series: Series) => {
    const table = server.table(series.table);
    const note = dotted(words.table(table), whatCounts(words, { ...series, series }));
    return html`<li>
      <a class="row" href=${href("boards", series.leaderboard)}>
        ${titled(userText(words.series(series, table)), note)} ${icon("forward")}
      </a>
    </li>`;
  };
  return panel(
    heading,
    html`<ul class="rows">
      ${listed.map(row)}
    </ul>`,
  );
}

function dealRow({ words, href }: Context, deal: SeriesChallenge): TemplateResult {
  const { id, status } = deal;
  const isDaily = dailyDate(id) !== null;
  const cells = titled(userText(words.challenge(deal)), stateOf(words, deal, isDaily));
  // A daily has no page until the day before it opens.
  if (isDaily && status === "upcoming") return html`<li class="row">${cells}</li>`;
  const badge = html`<span class="badge gold">${words.t("challenge-status", { status })}</span>`;
  return html`<li>
    <a class="row" href=${href("challenge", id)}>
      ${cells} ${status === "open" ? badge : nothing} ${icon("forward")}
    </a>
  </li>`;
}

function stateOf(words: Words, deal: SeriesChallenge, isDaily: boolean): string {
  const { t } = words;
  const { status, opens_at, closes_at, final_at } = deal;
  if (status === "open") return t("deadline-open", { time: words.time(closes_at) });
  if (status === "finishing") return t("deadline-finishing", { time: words.time(final_at) });
  // A daily needs no other times, because its name is its date.
  if (isDaily) return t("challenge-status", { status });
  return status === "upcoming"
    ? t("deadline-opens", { time: words.time(opens_at) })
    : t("deadline-closed", { time: words.time(closes_at) });
}
