// A finished game against the computer player: in words, as a chart, and as its costliest placements.

import { html, nothing, type TemplateResult } from "lit";
import { card } from "../../components/card/card";
import { forecastChart } from "../../components/charts/forecast-chart";
import { fact } from "../../components/figures/figures";
import { NOTICEABLE_LOSS } from "../../components/grid/hints";
import { panel, titled } from "../../components/layout/layout";
import { type Comment, dealtCard } from "../../components/stepper/stepper";
import type { Words } from "../../i18n/words";
import type { Review } from "../../model/types";
import { luckAndCost, rounded } from "../parts/luck";

type Reviewed = Review["placements"][number];

export const costliest = ({ placements }: Review): Reviewed[] =>
  placements
    .filter(({ loss }) => loss >= NOTICEABLE_LOSS)
    .sort((one, other) => other.loss - one.loss)
    .slice(0, 3);

/** Returns what to say and mark at each step, from before the first card. */
export function comments(words: Words, review: Review): Comment[] {
  const { t } = words;
  const comment = ({ row, col, best, loss }: Reviewed): Comment =>
    loss < NOTICEABLE_LOSS
      ? { note: t("review-no-better"), marks: [] }
      : {
          note: words.capitalise(
            t("review-better", { square: words.square(best), loss: words.fixed(loss, 1) }),
          ),
          marks: [
            { ...best, kind: "better", text: t("square-best"), said: t("square-best-said") },
            { row, col, kind: "slip", said: t("square-just-placed") },
          ],
        };
  const opening = t("review-expects", { score: Math.round(review.expected_score) });
  return [{ note: opening, marks: [] }, ...review.placements.map(comment)];
}

export function reviewSummary(words: Words, review: Review, isOwn: boolean): TemplateResult {
  const { t } = words;
  const { score, computer_score: computer } = review;
  const { expected, luck, mistakes } = rounded(review);
  const who = isOwn ? "you" : "other";
  const count = Math.abs(score - computer);
  const headline =
    score > computer
      ? t("review-beat", { who, count })
      : score < computer
        ? t("review-lost", { count })
        : t("review-matched", { who });
  return html`
    <section class="panel summary">
      <h2>${headline}</h2>
      <p class="small muted">${t("review-scores", { who, score, computer })}</p>
      <h3>${t("review-against-average")}</h3>
      <p class="small muted">${luckAndCost(words, review, who)}</p>
      <div class="facts">
        ${fact(t("review-average"), words.number(expected))} ${fact(t("review-luck"), words.signed(luck))}
        ${fact(t("review-placements"), words.signed(-mistakes))}
        ${fact(t("score"), `= ${words.number(score)}`)}
      </div>
    </section>
  `;
}

export function reviewDetails(
  words: Words,
  review: Review,
  step: number,
  onStep: (step: number) => void,
): TemplateResult[] {
  const { t } = words;
  const slips = costliest(review);
  const row = (slip: Reviewed) => html`
    <li>
      <button
        class="row"
        aria-current=${slip.turn + 1 === step ? "true" : nothing}
        @click=${() => onStep(slip.turn + 1)}
      >
        ${card(slip.card)}
        ${titled(dealtCard(words, slip), t("review-better-on", { square: words.square(slip.best) }))}
        <b class="problem">−${words.fixed(slip.loss, 1)}</b>
      </button>
    </li>
  `;
  return [
    panel(
      t("review-forecast"),
      forecastChart(words, { review, slips: slips.map(({ turn }) => turn), step, onStep }),
    ),
    panel(
      t("review-costliest"),
      slips.length > 0
        ? html`<ol class="rows">
            ${slips.map(row)}
          </ol>`
        : html`<p class="muted">${t("review-costliest-none")}</p>`,
    ),
  ];
}
