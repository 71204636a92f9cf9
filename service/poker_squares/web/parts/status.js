// The strip beside the grid: the card in hand, a few words, and the running total.

import { animate, fill, h } from "../dom.js";
import { cardName } from "../words.js";
import { card, cardBack } from "./card.js";
import { createMeter } from "./meter.js";

// A tap this soon after a card turns over was made before the card could be read.
export const READING_MS = 300;

export function createStatus() {
  const slot = h("div.next-card", { role: "img" });
  const [eyebrow, headline, detail] = [h("h1.eyebrow"), h("p.headline"), h("p.small.muted")];
  const [points, mark] = [h("b"), h("span.small.muted")];
  const meter = createMeter();
  const score = h("p.score", h("span.unseen", "Score "), points, " ", mark);
  const element = h("div.status", slot, h("div.words", eyebrow, headline, detail), score, meter.element);

  function show(state) {
    showCard(state.card);
    fill(eyebrow, state.title);
    fill(headline, state.headline);
    fill(detail, state.detail);
    if (points.textContent && state.score > Number(points.textContent)) {
      animate(points, [{ transform: "scale(1.25)", offset: 0.4 }], { duration: 500, delay: 150 });
    }
    fill(points, state.score);
    fill(mark, `of ${state.table.win_at}`);
    meter.show(state.score, state.table);
  }

  function showCard(code) {
    if (slot.dataset.card === (code ?? "")) return;
    slot.dataset.card = code ?? "";
    slot.setAttribute("aria-label", code ? `Next card: ${cardName(code)}` : "No card to place");
    fill(slot, code ? card(code) : cardBack());
    if (code)
      animate(
        slot.firstChild,
        { transform: ["perspective(300px) rotateY(-80deg)", "none"] },
        { duration: 220 },
      );
  }

  return { element, slot, show };
}
