// The expected final score after each card of a reviewed game.

import { html, svg, type TemplateResult } from "lit";
import type { Words } from "../../i18n/words";
import type { Review } from "../../model/types";
import { axisLabel } from "./axis-label";
import { levelsFor } from "./levels";

const [WIDTH, HEIGHT, MARGIN] = [290, 128, 6];

interface Forecast {
  review: Review;
  /** The turns to mark as costly. */
  slips: number[];
  /** How many cards are down in the replay beside it. */
  step: number;
  onStep: (step: number) => void;
}

export function forecastChart(words: Words, { review, slips, step, onStep }: Forecast): TemplateResult {
  const values = [review.expected_score, ...review.placements.map((each) => each.expected_score)];
  const levels = levelsFor(values);
  const [high, low] = [Math.max(...levels), Math.min(...levels)];

  const x = (cards: number) => MARGIN + ((WIDTH - 2 * MARGIN) * cards) / 25;
  const y = (value: number) => (HEIGHT * (high - value)) / (high - low);
  const line = `M${values.map((value, cards) => `${x(cards)} ${y(value)}`).join("L")}`;
  const dot = (turn: number) =>
    svg`<circle class="slip" r="4.5" cx=${x(turn + 1)} cy=${y(values[turn + 1] ?? 0)} />`;

  function pick({ clientX, currentTarget }: MouseEvent) {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onStep(Math.round((25 * ((WIDTH * (clientX - left)) / width - MARGIN)) / (WIDTH - 2 * MARGIN)));
  }

  const summary = words.t("forecast-summary", {
    first: Math.round(review.expected_score),
    score: review.score,
    peak: Math.round(Math.max(...values)),
  });
  return html`
    <div class="chart levelled forecast" role="img" aria-label=${summary}>
      <div class="levels">${levels.map((level) => html`<span>${words.number(level)}</span>`)}</div>
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" @click=${pick}>
        ${levels.map((level) => svg`<path class="rule" d="M${MARGIN} ${y(level)}H${WIDTH - MARGIN}" />`)}
        <path class="area" d="${line}V${HEIGHT}H${MARGIN}z" />
        <path class="trend" d=${line} />
        <path class="pointer" d="M${x(step)} 0V${HEIGHT}" />
        ${slips.map(dot)}
      </svg>
      <div class="axis">
        ${[0, 5, 10, 15, 20, 25].map((cards) => axisLabel(words.number(cards), x(cards) / WIDTH))}
      </div>
    </div>
  `;
}
