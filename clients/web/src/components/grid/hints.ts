// A hint, as marks for the grid: the brighter a square, the less it gives up against the best one.

import type { Words } from "../../i18n/words";
import type { Hint, Table } from "../../model/types";
import type { Mark } from "./grid";

// The largest loss at each level of heat, as a share of the table's scale so that it suits any table.
const HEAT = [0.00025, 0.01, 0.025, 0.06, Infinity];

/** A smaller loss would be shown as 0.0, so it counts as none. */
export const NOTICEABLE_LOSS = 0.05;

export function hintMarks(words: Words, { squares }: Hint, table: Table): Mark[] {
  const best = squares[0]?.expected_score ?? 0;
  const points = Object.values(table.points);
  const scale = Math.max(table.win_at, Math.max(...points) - Math.min(...points));
  return squares.map(({ row, col, expected_score }) => {
    const loss = best - expected_score;
    const level = loss < NOTICEABLE_LOSS ? 0 : HEAT.findIndex((share) => loss < share * scale);
    const amount = level === 0 ? words.fixed(best, 0) : words.fixed(loss, loss < 9.95 ? 1 : 0);
    return {
      row,
      col,
      kind: `heat-${level}`,
      text: level === 0 ? amount : `−${amount}`,
      said: level === 0 ? words.t("hint-best", { amount }) : words.t("hint-loss", { amount }),
    };
  });
}
