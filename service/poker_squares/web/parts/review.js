// A finished game against the computer player: in words, as a chart, and as its costliest placements.

import { h } from "../dom.js";
import { capitalise, cardName, count, signed, squareName } from "../words.js";
import { card } from "./card.js";
import { fact } from "./fact.js";
import { createForecastChart } from "./forecast-chart.js";
import { NOTICEABLE } from "./hints.js";

export function createReview(review, { isOwn, onStep }) {
  const costliest = review.placements
    .filter(({ loss }) => loss >= NOTICEABLE)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, 3);
  const chart = createForecastChart(review, costliest, onStep);
  const slips = costliest.map(({ turn, card: code, loss, best }) =>
    h(
      "button.row",
      { onclick: () => onStep(turn + 1) },
      card(code),
      h(
        "span.grow",
        h("b", `Card ${turn + 1}: ${cardName(code)}`),
        " ",
        h("span.small.muted", `Better on ${squareName(best)}`),
      ),
      h("b.problem", `−${loss.toFixed(1)}`),
    ),
  );

  const details = h(
    "div.stack",
    h("section.panel", h("h2", "Expected score, card by card"), chart.element),
    h(
      "section.panel",
      h("h2", "Costliest placements"),
      slips.length
        ? h(
            "ol.rows",
            slips.map((slip) => h("li", slip)),
          )
        : h("p.muted", "None: the computer found no better square for any card."),
    ),
  );

  /** Follows the replay, and returns what to say and mark at that step. */
  function show(step) {
    chart.show(step);
    slips.forEach((slip, n) => (slip.ariaCurrent = costliest[n].turn + 1 === step ? "true" : null));
    const placement = review.placements[step - 1];
    if (!placement)
      return {
        note: `The computer expects ${Math.round(review.expected_score)} from an unseen deal.`,
        marks: [],
      };
    if (placement.loss < NOTICEABLE) return { note: "No square was better.", marks: [] };
    return {
      note: `${capitalise(squareName(placement.best))} was better by ${placement.loss.toFixed(1)}.`,
      marks: [
        { ...placement.best, kind: "better", text: "Best", said: "the best square" },
        { row: placement.row, col: placement.col, kind: "slip", said: "just placed" },
      ],
    };
  }

  return {
    summary: summary(review, isOwn),
    details,
    show,
    opening: costliest.length ? costliest[0].turn + 1 : 25,
  };
}

function summary({ score, computer_score: computer, expected_score, mistakes: exactMistakes }, isOwn) {
  const [expected, mistakes] = [Math.round(expected_score), Math.round(exactMistakes)];
  // Luck takes up the rounding, so that the figures on the page add up to the score.
  const luck = score - expected + mistakes;
  const [who, whose] = isOwn ? ["You", "your"] : ["This player", "their"];
  const margin = count(Math.abs(score - computer), "point");

  let headline = `${who} matched the computer`;
  if (score > computer) headline = `${who} beat the computer by ${margin}`;
  if (score < computer) headline = `The computer did better by ${margin}`;
  const cards =
    luck === 0
      ? "Luck was even"
      : `Luck ${luck > 0 ? "added" : "took away"} ${count(Math.abs(luck), "point")}`;
  const placing = mistakes === 0 ? "cost nothing" : `cost about ${mistakes}`;

  return h(
    "section.panel.summary",
    h("h2", headline),
    h("p.small.muted", `${who} scored ${score}. With the same cards, also unseen, it scored ${computer}.`),
    h("h3", "Against its average over all deals"),
    h("p.small.muted", `${cards}, and ${whose} placements ${placing}.`),
    h(
      "div.facts",
      fact("Its average", expected),
      fact("Luck", signed(luck)),
      fact("Placements", signed(-mistakes)),
      fact("Score", `= ${score}`),
    ),
  );
}
