// The series, and a new one.

import { h } from "../dom.js";
import { link, redraw } from "../navigation.js";
import { count } from "../words.js";
import { asking, form, PAGE, pager, panel, rows } from "./forms.js";

/** @import { Context, Series } from "../types.js" */

/** @type {(context: Context, offset?: string) => Promise<Element>} */
export async function seriesView({ api }, offset) {
  const page = await api.listSeries({ offset: Number(offset) || 0, limit: PAGE });
  const create = form(
    [
      { name: "id", label: "Id, as in summer-league", required: true },
      { name: "name", label: "Name", required: true },
      {
        name: "challenges",
        label: "Ids of its challenges, with spaces or commas between",
        type: "textarea",
        required: true,
      },
      { name: "best_of", label: "Count only the best so many (optional)", type: "number" },
    ],
    "Create",
    (values) =>
      api
        .createSeries({ ...values, challenges: values.challenges.split(/[\s,;]+/).filter(Boolean) })
        .then(redraw),
  );
  /** @param {Series} series */
  const item = ({ id, name, table, challenges, best_of, leaderboard }) =>
    h(
      "li.row",
      h(
        "a.grow",
        { href: `./${link("boards", leaderboard)}` },
        h("b", h("bdi", name)),
        " ",
        h(
          "span.small.muted",
          `${table} · ${best_of ? `best ${best_of} of ` : ""}${count(challenges.length, "challenge")}`,
        ),
      ),
      !id.startsWith("daily-") &&
        asking("Delete", "Delete this series?", "Its board goes. Its challenges stay.", () =>
          api.deleteSeries(id),
        ),
    );
  return h(
    "div.page",
    h("h1", "Series"),
    h("details.panel", h("summary", "New series"), create),
    panel("Yours, then each month of dailies", rows(page.series.map(item), "None."), pager(page, "series")),
  );
}
