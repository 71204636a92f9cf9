// How a board's scores are spread, with the player's own marked.

import { svg } from "../dom.js";
import { count } from "../words.js";

const [WIDTH, HEIGHT, TOP, BASE, SIDE] = [320, 128, 26, 108, 10];

export function distributionChart({ total, buckets }, ownScore) {
  const start = buckets[0].min;
  const span = Math.max(buckets.at(-1).max + 1 - start, 5 * (buckets[0].max + 1 - start));
  const x = (score) => SIDE + ((WIDTH - 2 * SIDE) * (score - start)) / span;
  const tallest = buckets.reduce((a, b) => (b.count > a.count ? b : a));
  const height = (bucket) => (bucket.count ? Math.max(3, ((BASE - TOP) * bucket.count) / tallest.count) : 0);
  const own =
    ownScore === undefined ? undefined : buckets.find(({ min, max }) => min <= ownScore && ownScore <= max);
  const decade = 10 ** Math.max(0, Math.floor(Math.log10(span / 8)));
  const tickStep = [1, 2, 5, 10].map((n) => n * decade).find((step) => span <= 8 * step);
  const ticks = Array.from({ length: 9 }, (_, n) => (Math.ceil(start / tickStep) + n) * tickStep).filter(
    (score) => score <= start + span,
  );

  const bar = (bucket) =>
    svg(
      bucket === own ? "rect.bar.own" : "rect.bar",
      {
        x: x(bucket.min) + 0.75,
        y: BASE - height(bucket),
        width: x(bucket.max + 1) - x(bucket.min) - 1.5,
        height: height(bucket),
        rx: 2,
      },
      svg("title", `${bucket.min} to ${bucket.max}: ${count(bucket.count, "player")}`),
    );
  const marker = () => {
    const middle = x((own.min + own.max + 1) / 2);
    return [
      svg("path.pointer", { d: `M${middle} 17V${BASE - height(own) - 2}` }),
      svg("text.callout", { x: Math.min(Math.max(middle, 28), WIDTH - 28), y: 12 }, `You: ${ownScore}`),
    ];
  };

  const yours = own ? ` Yours is ${ownScore}.` : "";
  const summary = `Scores of ${count(total, "player")}, most often ${tallest.min} to ${tallest.max}.${yours}`;
  return svg(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary },
    svg("path.rule", { d: `M${SIDE} ${BASE + 0.5}H${WIDTH - SIDE}` }),
    buckets.map(bar),
    ticks.map((score) => svg("text", { x: x(score), y: BASE + 15 }, score)),
    own && marker(),
  );
}
