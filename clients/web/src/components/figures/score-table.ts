// What each hand scores.

import { html, nothing, type TemplateResult } from "lit";
import type { Words } from "../../i18n/words";
import type { Table } from "../../model/types";

/** Draws the points of `tables` side by side, with `inPlay` marked. `note` gives what follows a hand's name. */
export function scoreTable(
  words: Words,
  tables: Table[],
  inPlay: Table,
  note: (hand: string) => unknown,
): TemplateResult {
  const current = ({ id }: Table) => (id === inPlay.id ? "true" : nothing);
  const pointsFor = (hand: string) => (table: Table) => table.points[hand] ?? 0;
  const row = (heading: unknown, value: (table: Table) => number) => html`
    <tr>
      <th scope="row">${heading}</th>
      ${tables.map((table) => html`<td aria-current=${current(table)}>${words.number(value(table))}</td>`)}
    </tr>
  `;
  const first = tables[0] ?? inPlay;
  const hands = Object.keys(inPlay.points)
    .filter((hand) => tables.some(pointsFor(hand)))
    .sort((one, other) => pointsFor(other)(first) - pointsFor(one)(first));
  return html`
    <table class="figures scores">
      <thead>
        <tr>
          <th scope="col">${words.t("scores-hand")}</th>
          ${tables.map((table) => html`<th scope="col" aria-current=${current(table)}>${words.table(table)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${hands.map((hand) => row([words.hand(hand), note(hand)], pointsFor(hand)))}
      </tbody>
      <tfoot>
        ${row(words.t("scores-to-win"), ({ win_at }) => win_at)}
      </tfoot>
    </table>
  `;
}
