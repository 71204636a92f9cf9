// A bar for each period, made of parts that stand on each other.

import { html, svg, type TemplateResult } from "lit";
import { axisLabel } from "./axis-label";
import { legend, type Shade } from "./legend";
import { levelsFor } from "./levels";

const [WIDTH, HEIGHT] = [320, 100];
// A chart keeps room for at least this many bars, so that a few do not grow very wide.
const FEWEST_BARS = 8;

interface Stacks {
  summary: string;
  /** The name of each part, from the bottom up. */
  parts: Partial<Record<Shade, string>>;
  /** The oldest first, each with a value for every part. */
  bars: { name: string; values: number[] }[];
}

export function stackedChart({ summary, parts, bars }: Stacks): TemplateResult {
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
  const levels = levelsFor([0, ...bars.map(({ values }) => sum(values))]);
  const step = WIDTH / Math.max(bars.length, FEWEST_BARS);
  const x = (index: number) => WIDTH - (bars.length - index) * step;
  const y = (value: number) => HEIGHT * (1 - value / Math.max(...levels));
  const bar = ({ name, values }: Stacks["bars"][number], index: number) =>
    Object.entries(parts).map(([shade, part], n) => {
      const [bottom, top] = [y(sum(values.slice(0, n))), y(sum(values.slice(0, n + 1)))];
      return svg`<rect class=${shade} x=${x(index) + step / 10} y=${top} width=${step * 0.8} height=${bottom - top}>
        <title>${name}. ${part}: ${values[n]}</title>
      </rect>`;
    });
  // With few bars, the names of the first and the last would overlap, so only the last is named.
  const named = bars.length < FEWEST_BARS ? [bars.length - 1] : [0, bars.length - 1];
  return html`
    <div class="chart levelled" role="img" aria-label=${summary}>
      <div class="levels">${levels.map((level) => html`<span>${level.toLocaleString("en")}</span>`)}</div>
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none">
        ${levels.map((level) => svg`<path class="rule" d="M0 ${y(level)}H${WIDTH}" />`)} ${bars.map(bar)}
      </svg>
      <div class="axis">
        ${named.map((index) => axisLabel(bars[index]?.name ?? "", index === bars.length - 1 ? 1 : 0))}
      </div>
    </div>
    ${legend(parts)}
  `;
}
