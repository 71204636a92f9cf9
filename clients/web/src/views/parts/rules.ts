// The rules and the scoring tables.

import { html, nothing, type TemplateResult } from "lit";
import { hand } from "../../components/card/card";
import { scoreTable } from "../../components/figures/score-table";
import { isShipped, SHIPPED_TABLES } from "../../model/tables";
import type { Game, Table } from "../../model/types";
import type { PageContext } from "../../shell/context";

const EXAMPLES: Record<string, string> = {
  royal_flush: "TS JS QS KS AS",
  straight_flush: "5H 6H 7H 8H 9H",
  four_of_a_kind: "9C 9D 9H 9S",
  full_house: "KC KH KS 4D 4S",
  flush: "2D 6D 9D JD KD",
  straight: "4C 5H 6S 7D 8C",
  three_of_a_kind: "7C 7H 7S",
  two_pair: "JD JS 3C 3H",
  pair: "AH AC",
};

const example = (name: string) => (EXAMPLES[name] ? hand(EXAMPLES[name]) : nothing);

/** A shipped table is shown beside the other one, for comparison. */
const tablesBeside = ({ server }: PageContext, table: Table) =>
  isShipped(table.id) ? SHIPPED_TABLES.map((id) => server.table(id)) : [table];

/** The table's points, with a count of each hand that the game has made. */
export function tally(context: PageContext, game: Game): TemplateResult {
  const table = context.server.table(game.table);
  return scoreTable(context.words, tablesBeside(context, table), table, (name) => {
    const made = game.lines.filter((line) => line.hand === name).length;
    return made > 0 ? html`<span class="badge gold">×${made}</span>` : nothing;
  });
}

export function openScores(context: PageContext, table: Table): void {
  const { words, sheets } = context;
  const grades = table.grades.map(({ name, at }) =>
    words.t("scores-grade", { grade: words.grade(name), at }),
  );
  const ladder = words.t("scores-grades", { ...words.aboutTable(table), grades: grades.join(", ") });
  sheets.open(words.t("scores"), () => [
    scoreTable(words, tablesBeside(context, table), table, example),
    grades.length > 0 ? html`<p class="small muted">${ladder}</p>` : nothing,
  ]);
}

export function openHowToPlay({ words: { t }, sheets }: Pick<PageContext, "words" | "sheets">): void {
  const step = (title: string, text: string, picture?: unknown) =>
    html`<li>
      <b>${title}</b>
      <p class="muted">${text}</p>
      ${picture}
    </li>`;
  sheets.open(
    t("how-to-play"),
    ({ close }) => html`
      <ol class="steps">
        ${step(t("how-place"), t("how-place-detail"))}
        ${step(t("how-hands"), t("how-hands-detail"), example("full_house"))}
        ${step(t("how-plan"), t("how-plan-detail"))}
      </ol>
      <p class="small muted">${t("how-tables")} ${t("how-keys")}</p>
      <button class="primary" @click=${close}>${t("how-done")}</button>
    `,
  );
}
