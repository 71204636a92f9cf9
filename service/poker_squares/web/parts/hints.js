// A hint, as marks for the grid: the brighter a square, the less it gives up against the best one.

// The largest loss at each level of heat, as a share of the table's scale so that it suits any table.
const HEAT = [0.00025, 0.01, 0.025, 0.06, Infinity];

// Below this a loss would be shown as 0.0.
export const NOTICEABLE = 0.05;

export const HINT_LEGEND = "Gold is best: the final score to expect. The rest: what they give up.";

export function heatMarks({ squares }, table) {
  const best = squares[0].expected_score;
  const points = Object.values(table.points);
  const scale = Math.max(table.win_at, Math.max(...points) - Math.min(...points));
  return squares.map(({ row, col, expected_score }) => {
    const loss = best - expected_score;
    const level = loss < NOTICEABLE ? 0 : HEAT.findIndex((share) => loss < share * scale);
    const amount = loss.toFixed(loss < 9.95 ? 1 : 0);
    const [text, said] =
      level === 0
        ? [best.toFixed(0), `best, expect ${best.toFixed(0)} points`]
        : [`−${amount}`, `gives up ${amount} points`];
    return { row, col, kind: `heat-${level}`, text, said };
  });
}
