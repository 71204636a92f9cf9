// The series, and a new one.

import { html, nothing } from "lit";
import { panel, titled } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import type { Series } from "../../model/types";
import type { ConsolePage } from "../context";
import { form } from "../parts/form";
import { asking, folded, pageAt, pager, rows } from "../parts/lists";
import { count } from "../words";

const DELETE = {
  verb: "Delete",
  question: "Delete this series?",
  consequence: "Its board goes. Its challenges stay.",
};

export const seriesPage: ConsolePage = async (context, offset?: string) => {
  const { api, href, redraw } = context;
  const page = await api.listSeries(pageAt(offset));
  const create = form<{ id: string; name: string; challenges: string; best_of?: number }>({
    fields: [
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
    verb: "Create",
    submit: (values) =>
      api
        .createSeries({ ...values, challenges: values.challenges.split(/[\s,;]+/).filter(Boolean) })
        .then(redraw),
  });
  const item = ({ id, name, table, challenges, best_of, leaderboard }: Series) => {
    const note = `${table} · ${best_of ? `best ${best_of} of ` : ""}${count(challenges.length, "challenge")}`;
    return html`<li class="row">
      <a href="./${href("boards", leaderboard)}">${titled(userText(name), note)}</a>
      ${id.startsWith("daily-") ? nothing : asking(context, DELETE, () => api.deleteSeries(id))}
    </li>`;
  };
  return html`<div class="page broad">
    <h1>Series</h1>
    ${folded("New series", create)}
    ${panel("Yours, then each month of dailies", rows(page.series.map(item), "None."), pager(context, page, "series"))}
  </div>`;
};
