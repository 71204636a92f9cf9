// A game's grid after any number of its cards, with the controls to move through them.

import { fill, h, icon } from "../dom.js";
import { report } from "../errors.js";
import { redraw } from "../navigation.js";
import { capitalise, cardName, count, squareName } from "../words.js";
import { createDealt } from "./dealt.js";
import { createGrid, squaresOf } from "./grid.js";

const STEP_MS = 700;

export function createStepper({ api, signal, place }, game, placements, review) {
  const grid = createGrid();
  const dealt = createDealt(jump);
  const [words, score] = [h("p.grow", { role: "status" }), h("p.score")];
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Cards placed",
    oninput: () => seek(slider.valueAsNumber),
  });
  const run = h("button.primary.round", { onclick: toggleRunning });
  const stepButton = (name, symbol, by) =>
    h("button.round", { "aria-label": name, onclick: () => seek(step + by) }, icon(symbol));
  const element = h(
    "div.stepper",
    grid.element,
    h("div.spread.caption", words, score),
    h(
      "div.transport",
      run,
      stepButton("Previous card", "back", -1),
      slider,
      stepButton("Next card", "forward", 1),
    ),
  );
  let step = 0;
  let timer = null;

  function show(wanted) {
    step = Math.min(Math.max(wanted, 0), placements.length);
    place.step = step < placements.length ? step : Infinity;
    const cards = game.grid.map((row) => row.map(() => null));
    for (const { row, col, card } of placements.slice(0, step)) cards[row][col] = card;
    const lines = game.lines.filter((line) => squaresOf(line).every(([row, col]) => cards[row][col]));
    const last = placements[step - 1];
    const { note, marks = [] } = review ? review.show(step) : {};

    grid.show({
      grid: cards,
      lines,
      marks: last ? [...marks, { row: last.row, col: last.col, kind: "last", said: "just placed" }] : [],
    });
    fill(
      words,
      h("b", last ? `Card ${step}: ${cardName(last.card)}` : "Before the first card"),
      " ",
      h("span.small.muted", note ?? (last ? capitalise(squareName(last)) : null)),
    );
    fill(
      score,
      h("span.unseen", "Score "),
      h(
        "b",
        lines.reduce((sum, line) => sum + line.points, 0),
      ),
    );
    dealt.show(placements, step);
    slider.max = placements.length;
    slider.value = step;
    slider.ariaValueText = count(step, "card");
    if (step === placements.length) setRunning(false);
  }

  function setRunning(isRunning) {
    clearInterval(timer);
    timer = isRunning ? setInterval(() => show(step + 1), STEP_MS) : null;
    run.ariaLabel = isRunning ? "Pause" : "Play the replay";
    fill(run, icon(isRunning ? "pause" : "run"));
  }

  function toggleRunning() {
    if (step === placements.length) show(0);
    setRunning(timer === null);
  }

  function seek(wanted) {
    setRunning(false);
    show(wanted);
  }

  function jump(wanted) {
    seek(wanted);
    element.scrollIntoView({ block: "nearest" });
  }

  async function follow(latest) {
    // The end brings a time, a seed and a review, which the view around this shows.
    if (latest.status !== "active") return redraw();
    const answer = await api.listPlacements(game.id);
    if (latest !== live.game) return;
    [game, placements] = [latest, answer.placements.slice(0, latest.turn)];
    show(place.step);
  }

  const live =
    game.status === "active" &&
    api.follow(game, { onChange: (latest) => follow(latest).catch(report), onError: report });
  signal.addEventListener("abort", () => clearInterval(timer));
  return {
    element,
    dealt: dealt.element,
    seek,
    jump,
    step: () => step,
    linkParts: () => (step < placements.length ? [step] : []),
  };
}
