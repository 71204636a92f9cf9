// A hint, as marks for the grid: the brighter a square, the less it gives up against the best one.

// The largest loss at each level of heat, as a share of the winning mark so that it suits any table.
const HEAT = [0.00025, 0.01, 0.025, 0.06, Infinity];

export const HINT_LEGEND =
  "Gold is best, and shows the final score to expect. The rest show what they give up.";

export function heatMarks({ squares }, table) {
  const best = squares[0].expected_score;
  return squares.map(({ row, col, expected_score }) => {
    const loss = best - expected_score;
    const level = HEAT.findIndex((share) => loss < share * table.win_at);
    const amount = loss.toFixed(loss < 9.95 ? 1 : 0);
    const [text, said] =
      level === 0
        ? [best.toFixed(0), `best, expect ${best.toFixed(0)} points`]
        : [`−${amount}`, `gives up ${amount} points`];
    return { row, col, kind: `heat-${level}`, text, said };
  });
}
