// The expected final score after each card.

import { svg } from "../dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BASE] = [320, 150, 30, 308, 12, 128];

export function createForecastChart(review, costliest, onStep) {
  const values = [review.expected_score, ...review.placements.map((placement) => placement.expected_score)];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const gap = [5, 10, 25, 50].find((size) => (most - least) / size <= 4) ?? 100;
  const low = Math.floor(least / gap) * gap;
  const high = Math.max(Math.ceil(most / gap) * gap, low + gap);
  const levels = Array.from({ length: (high - low) / gap + 1 }, (_, n) => low + n * gap);

  const x = (step) => LEFT + ((RIGHT - LEFT) * step) / 25;
  const y = (value) => BASE - ((BASE - TOP) * (value - low)) / (high - low);
  const line = `M${values.map((value, step) => `${x(step)} ${y(value)}`).join("L")}`;
  const cursor = svg("path.pointer");

  function pick({ clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(element.getScreenCTM().inverse());
    onStep(Math.round((25 * (point.x - LEFT)) / (RIGHT - LEFT)));
  }

  const [first, peak] = [values[0], most].map(Math.round);
  const summary = `The expected score went from ${first} to ${review.score}, and was at most ${peak}.`;
  const element = svg(
    "svg.chart.forecast",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary, onclick: pick },
    levels.map((level) => [
      svg("path.rule", { d: `M${LEFT} ${y(level)}H${RIGHT}` }),
      svg("text.level", { x: LEFT - 6, y: y(level) + 4 }, level),
    ]),
    [0, 5, 10, 15, 20, 25].map((step) => svg("text", { x: x(step), y: BASE + 17 }, step)),
    svg("path.area", { d: `${line}V${BASE}H${LEFT}z` }),
    svg("path.trend", { d: line }),
    cursor,
    costliest.map(({ turn }) => svg("circle.slip", { cx: x(turn + 1), cy: y(values[turn + 1]), r: 4.5 })),
  );

  return { element, show: (step) => cursor.setAttribute("d", `M${x(step)} ${TOP}V${BASE}`) };
}
