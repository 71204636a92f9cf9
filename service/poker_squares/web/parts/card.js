// Cards are decoration to a screen reader: whatever holds one says its name.

import { h, svg } from "../dom.js";

export function card(code) {
  const [rank, suit] = code;
  return h(
    "span.card",
    { "data-suit": suit, "aria-hidden": "true" },
    h("span.rank", rank === "T" ? "10" : rank),
    svg("svg.suit", svg("use", { href: `#suit-${suit}` })),
  );
}

export const cardBack = () => h("span.card.back", { "aria-hidden": "true" });

export const fan = () => h("div.fan", ["QC", "KD", "AS"].map(card));
