// The cards of a game in the order dealt, each a way to that step of its replay.

import { fill, h } from "../dom.js";
import { cardName } from "../words.js";
import { card } from "./card.js";

export function createDealt(onStep) {
  const list = h("ol.dealt");
  const element = h("section.panel", h("h2", "Cards as dealt"), list);
  let buttons = [];

  function show(placements, step) {
    // Only a game under way gains cards. Otherwise the buttons stay, and so does the focus.
    if (buttons.length !== placements.length) {
      buttons = placements.map(({ turn, card: code }) =>
        h(
          "button",
          { "aria-label": `Card ${turn + 1}: ${cardName(code)}`, onclick: () => onStep(turn + 1) },
          card(code),
        ),
      );
      fill(
        list,
        buttons.map((button) => h("li", button)),
      );
    }
    buttons.forEach((button, turn) => (button.ariaCurrent = turn + 1 === step ? "step" : null));
    element.hidden = placements.length === 0;
  }

  return { element, show };
}
