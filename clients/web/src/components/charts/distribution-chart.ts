// How a board's scores are spread, with the player's own marked.

import { html, nothing, svg, type TemplateResult } from "lit";
import type { Words } from "../../i18n/words";
import type { Distribution } from "../../model/types";
import { axisLabel } from "./axis-label";

const [WIDTH, HEIGHT, SIDE] = [320, 84, 10];

export function distributionChart(
  words: Words,
  { total, buckets }: Distribution,
  ownScore?: number,
): TemplateResult | typeof nothing {
  const [first, last] = [buckets[0], buckets.at(-1)];
  if (!first || !last) return nothing;
  type Bucket = typeof first;

  const span = Math.max(last.max + 1 - first.min, 5 * (first.max + 1 - first.min));
  const x = (score: number) => SIDE + ((WIDTH - 2 * SIDE) * (score - first.min)) / span;
  const tallest = buckets.reduce((one, other) => (other.count > one.count ? other : one));
  const height = ({ count }: Bucket) => (count ? Math.max(3, ((HEIGHT - 8) * count) / tallest.count) : 0);
  const own = buckets.find(({ min, max }) => ownScore !== undefined && min <= ownScore && ownScore <= max);
  const ownX = own ? x((own.min + own.max + 1) / 2) : 0;

  const decade = 10 ** Math.max(0, Math.floor(Math.log10(span / 5)));
  const step = [1, 2, 5].map((n) => n * decade).find((each) => span <= 5 * each) ?? 10 * decade;
  const ticks = Array.from({ length: 6 }, (_, n) => (Math.ceil(first.min / step) + n) * step).filter(
    (score) => score <= first.min + span,
  );

  const bar = (bucket: Bucket) => svg`
    <rect class="bar ${bucket === own ? "own" : ""}" rx="2" x=${x(bucket.min) + 0.75} y=${HEIGHT - height(bucket)}
      width=${x(bucket.max + 1) - x(bucket.min) - 1.5} height=${height(bucket)}>
      <title>${words.t("spread-bar", { min: bucket.min, max: bucket.max, count: bucket.count })}</title>
    </rect>`;
  const summary = [
    words.t("spread-summary", { count: total, min: tallest.min, max: tallest.max }),
    own && words.t("spread-yours", { score: ownScore ?? 0 }),
  ];
  return html`
    <div class="chart" role="img" aria-label=${summary.filter(Boolean).join(" ")}>
      ${
        own
          ? html`<div class="axis callout">
              ${axisLabel(words.t("spread-you", { score: ownScore ?? 0 }), ownX / WIDTH)}
            </div>`
          : nothing
      }
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT + 1}" preserveAspectRatio="none">
        <path class="rule" d="M${SIDE} ${HEIGHT + 0.5}H${WIDTH - SIDE}" />
        ${buckets.map(bar)}
        ${own ? svg`<path class="pointer" d="M${ownX} 0V${HEIGHT - height(own) - 2}" />` : nothing}
      </svg>
      <div class="axis">${ticks.map((score) => axisLabel(words.number(score), x(score) / WIDTH))}</div>
    </div>
  `;
}
