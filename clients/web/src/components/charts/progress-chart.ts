// A player's scores as dots, and their skill as a line through them.

import { html, svg, type TemplateResult } from "lit";
import type { Words } from "../../i18n/words";
import { axisLabel } from "./axis-label";
import { legend } from "./legend";
import { levelsFor } from "./levels";

const [WIDTH, HEIGHT, MARGIN] = [290, 128, 6];

/** `skills` has the skill after each game, where there was one. */
export function progressChart(words: Words, scores: number[], skills: (number | null)[]): TemplateResult {
  const known = skills.filter((skill) => skill !== null);
  const levels = levelsFor([...scores, ...known]);
  const [high, low] = [Math.max(...levels), Math.min(...levels)];
  const x = (game: number) => MARGIN + ((WIDTH - 2 * MARGIN) * game) / (scores.length - 1);
  const y = (value: number) => (HEIGHT * (high - value)) / (high - low);
  const points = skills.flatMap((skill, game) => (skill === null ? [] : [`${x(game)} ${y(skill)}`]));
  const summary = words.t("progress-summary", {
    count: scores.length,
    least: Math.min(...scores),
    most: Math.max(...scores),
    first: Math.round(known[0] ?? 0),
    last: Math.round(known.at(-1) ?? 0),
  });
  return html`
    <div class="chart levelled progress" role="img" aria-label=${summary}>
      <div class="levels">${levels.map((level) => html`<span>${words.number(level)}</span>`)}</div>
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}">
        ${levels.map((level) => svg`<path class="rule" d="M${MARGIN} ${y(level)}H${WIDTH - MARGIN}" />`)}
        ${scores.map((score, game) => svg`<circle class="faint" r="2.8" cx=${x(game)} cy=${y(score)} />`)}
        <path class="trend" d="M${points[0]}L${points.join("L")}" />
        <circle class="strong" r="4" cx=${x(scores.length - 1)} cy=${y(known.at(-1) ?? 0)} />
      </svg>
      <div class="axis">
        ${axisLabel(words.t("progress-oldest"), 0)} ${axisLabel(words.t("progress-latest"), 1)}
      </div>
    </div>
    ${legend({ faint: words.t("score"), strong: words.t("skill") })}
  `;
}
