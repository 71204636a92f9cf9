// Whether the club is growing: its players and games in the latest days, weeks or months.

import { html, type TemplateResult } from "lit";
import type { Schema } from "poker-squares-sdk";
import { stackedChart } from "../../components/charts/stacked-chart";
import { fact } from "../../components/figures/figures";
import { choices, panel } from "../../components/layout/layout";
import { periodNamed } from "../../model/calendar";
import type { PageContext } from "../../shell/context";
import { count, label } from "../words";

const PERIODS = {
  day: { shown: 30, now: "Today" },
  week: { shown: 26, now: "This week" },
  month: { shown: 24, now: "This month" },
};
const COLUMNS = {
  players: "Players",
  new_players: "New",
  returning_players: "Returning",
  games: "Games",
  finished: "Finished",
} as const;

type Counts = Schema<"PeriodActivity">;

export async function activityPanel(context: PageContext, typed?: string): Promise<TemplateResult> {
  const { api, words, href } = context;
  const by = typed === "week" || typed === "month" ? typed : "day";
  const { periods } = await api.listActivity({ by, limit: PERIODS[by].shown });
  const format = new Intl.DateTimeFormat(words.locale, {
    month: "short",
    ...(by === "month" ? { year: "numeric" } : { day: "numeric" }),
    timeZone: "UTC",
  });
  // A week goes by its Monday.
  const nameOf = ({ id }: Counts) => format.format(periodNamed(id)?.first);
  const bars = (values: (counts: Counts) => number[]) =>
    periods.map((counts) => ({ name: nameOf(counts), values: values(counts) })).reverse();
  const players = stackedChart({
    summary: `Players in the latest ${count(periods.length, by)}. The table below has the figures.`,
    parts: { strong: `Returning from the ${by} before`, faint: "Back after a break", gold: "New" },
    bars: bars(({ players, new_players: fresh, returning_players: back }) => [
      back,
      players - back - fresh,
      fresh,
    ]),
  });
  const games = stackedChart({
    summary: `Games in the latest ${count(periods.length, by)}. The table below has the figures.`,
    parts: { strong: "Finished", faint: "Not finished" },
    bars: bars(({ games, finished }) => [finished, Math.max(0, games - finished)]),
  });
  const tabs = Object.keys(PERIODS).map((id) => ({ id, name: label(id), href: href("today", id) }));
  const columns = Object.entries(COLUMNS) as [keyof typeof COLUMNS, string][];
  const row = (counts: Counts) =>
    html`<tr>
      <th scope="row">${nameOf(counts)}</th>
      ${columns.map(([key]) => html`<td>${words.number(counts[key])}</td>`)}
    </tr>`;
  return panel(
    "Players and games",
    html`${choices("Period", tabs, by)}
      <h3>${PERIODS[by].now}, so far</h3>
      <div class="facts">
        ${columns.map(([key, name]) => fact(name, words.number(periods[0]?.[key] ?? 0)))}
      </div>
      <div class="columns">
        <div class="stack">
          <h3>Players who placed a card</h3>
          ${players}
        </div>
        <div class="stack">
          <h3>Games</h3>
          ${games}
        </div>
      </div>
      <details>
        <summary>The figures</summary>
        <div class="scrolling" tabindex="0">
          <table class="figures">
            <thead>
              <tr>
                <th scope="col">${by === "week" ? "Week from" : label(by)}</th>
                ${columns.map(([, name]) => html`<th scope="col">${name}</th>`)}
              </tr>
            </thead>
            <tbody>
              ${periods.map(row)}
            </tbody>
          </table>
        </div>
      </details>`,
  );
}
