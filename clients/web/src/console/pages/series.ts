// The series, and one with its standings and its deals.

import { html, nothing } from "lit";
import { dotted, panel } from "../../components/layout/layout";
import { playerName, userText } from "../../components/player-name";
import { dailyDate } from "../../model/calendar";
import type { Series } from "../../model/types";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { actionButton, choose } from "../parts/actions";
import { challengeRow, readChallenges } from "../parts/challenges";
import { downloadButtons } from "../parts/downloads";
import { headingWith, pageAt, pager, row, rows } from "../parts/lists";
import { redrawOnChange } from "../parts/refresh";
import { count, ordinal, quoted } from "../words";

const RECOUNT_MS = 5000;

const nameOf = ({ words, server }: PageContext, series: Series) =>
  words.series(series, server.table(series.table));

const summaryOf = ({ server }: PageContext, { table, challenges, best_of }: Series) =>
  `${server.table(table).name} table · ${best_of ? `best ${best_of} of ` : ""}${count(challenges.length, "deal")}`;

/** Returns the dates of the dailies in a series, in order. */
export const datesOf = ({ challenges }: Series): string[] =>
  challenges
    .map(dailyDate)
    .filter((date) => date !== null)
    .sort();

export const seriesListPage: ConsolePage = async (context, offset?: string) => {
  const { api, server, href } = context;
  const page = await api.listSeries(pageAt(offset));
  await server.readTablesOf(api, ...page.series);
  const items = page.series.map((each) =>
    row(href("standings", each.id), userText(nameOf(context, each)), summaryOf(context, each)),
  );
  return html`<div class="page broad">
    ${headingWith("Series", "New series", href("new-series"))}
    ${panel("Yours, then the months and weeks of dailies", rows(items, "None."), pager(context, page, "series"))}
  </div>`;
};

export const standingsPage: ConsolePage = async (context, typed = "none", offset) => {
  const { api, words, server, href } = context;
  const series = await api.getSeries(typed);
  const { id, leaderboard } = series;
  const readBoard = () => api.getLeaderboard(leaderboard, pageAt(offset));
  const [board, cups] = await Promise.all([
    readBoard(),
    readChallenges(
      api,
      series.challenges.filter((each) => !dailyDate(each)),
    ),
    server.readTablesOf(api, series),
  ]);
  // Totals follow a change in the background, and every result moves them.
  redrawOnChange(context, board, readBoard, api.now() + RECOUNT_MS);
  const name = nameOf(context, series);
  const finalAt =
    board.final_at && Date.parse(board.final_at) > api.now() ? words.time(board.final_at) : null;
  const entries = board.entries.map(({ player, rank, score, played }) =>
    row(
      href("player", player.id),
      playerName(words, player),
      dotted(ordinal(rank), count(score, "point"), `played ${played}`),
    ),
  );
  const ask = {
    question: `Delete ${quoted(name)}?`,
    details: "Its standings go. Its cups and their results stay.",
  };
  const own = html`<a class="button" href=${href("edit-series", id)}>Edit</a>
    ${actionButton(context, { verb: "Delete", done: `${quoted(name)} is deleted.`, ask, next: ["series"] }, () => api.deleteSeries(id))}`;
  const warning = {
    question: `The standings of ${quoted(name)} are not final`,
    details: `They can change until ${finalAt}.`,
  };
  const download = downloadButtons(context, {
    name: `${name} standings`,
    read: (patient, format) => patient.getLeaderboard(leaderboard, { format }),
    prepare: async () => !finalAt || Boolean(await choose(context, warning, ["Download them as they stand"])),
  });
  const cupRows = [...cups.values()].map((cup) => challengeRow(context, cup));
  return html`<div class="page broad">
    <h1>${userText(name)}</h1>
    <p class="muted">${dotted(summaryOf(context, series), finalAt ? `final ${finalAt}` : "final")}</p>
    <div class="buttons">
      <a class="button" href="./${href("boards", leaderboard)}">Players’ page</a>
      ${id.startsWith("daily-") ? nothing : own}
    </div>
    <div class="columns">
      ${panel(
        "Standings",
        rows(entries, "Nobody has a result yet. After a change, totals take a few seconds to appear."),
        pager(context, board, "standings", id),
      )}
      <div class="stack">
        ${panel("Deals", aboutDailies(context, datesOf(series)), cupRows.length > 0 ? rows(cupRows, "") : nothing)}
        ${panel("Download the standings", download)}
      </div>
    </div>
  </div>`;
};

function aboutDailies({ words }: PageContext, dates: string[]): unknown {
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return nothing;
  const days = first === last ? `on ${words.day(first)}` : `from ${words.day(first)} to ${words.day(last)}`;
  return html`<p>${count(dates.length, "daily", "dailies")}, ${days}.</p>`;
}
