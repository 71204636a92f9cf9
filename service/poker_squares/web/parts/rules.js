// The rules and the scoring tables.

import { h } from "../dom.js";
import { isShipped } from "../server.js";
import { label } from "../words.js";
import { card } from "./card.js";
import { openSheet } from "./sheet.js";

const EXAMPLES = {
  royal_flush: "TS JS QS KS AS",
  straight_flush: "5H 6H 7H 8H 9H",
  four_of_a_kind: "9C 9D 9H 9S",
  full_house: "KC KH KS 4D 4S",
  flush: "2D 6D 9D JD KD",
  straight: "4C 5H 6S 7D 8C",
  three_of_a_kind: "7C 7H 7S",
  two_pair: "JD JS 3C 3H",
  pair: "AH AC",
};

const example = (hand) => h("span.hand", EXAMPLES[hand]?.split(" ").map(card));

/** The table in play, and beside a shipped one the other. `note(hand)` goes after a hand's name. */
function scoresTable(tables, inPlay, note) {
  const all = Object.values(tables).filter(({ id }) => (isShipped(inPlay) ? isShipped(id) : id === inPlay));
  const current = (table) => ({ "aria-current": table.id === inPlay && "true" });
  const row = (heading, value) =>
    h(
      "tr",
      h("th", { scope: "row" }, heading),
      all.map((table) => h("td", current(table), value(table))),
    );
  const hands = Object.keys(tables[inPlay].points).filter((hand) =>
    all.some((table) => table.points[hand] !== 0),
  );
  hands.sort((a, b) => all[0].points[b] - all[0].points[a]);
  return h(
    "table.figures.scores",
    h(
      "thead",
      h(
        "tr",
        h("th", { scope: "col" }, "Hand"),
        all.map((table) => h("th", { scope: "col", ...current(table) }, table.name)),
      ),
    ),
    h(
      "tbody",
      hands.map((hand) => row([label(hand), note(hand)], (table) => table.points[hand])),
    ),
    h(
      "tfoot",
      row("To win", (table) => table.win_at),
    ),
  );
}

/** The tables, with a count of each hand that the game has made. */
export function tally(tables, game) {
  return scoresTable(tables, game.table, (hand) => {
    const made = game.lines.filter((line) => line.hand === hand).length;
    return made > 0 && h("span.badge.gold", `×${made}`);
  });
}

export function openScores(tables, inPlay) {
  const { name, grades } = tables[inPlay];
  const ladder = grades.map((grade) => `${label(grade.name).toLowerCase()} from ${grade.at}`).join(", ");
  openSheet(
    "Scores",
    scoresTable(tables, inPlay, example),
    grades.length > 0 && h("p.small.muted", `${name} grades: ${ladder}.`),
  );
}

export function openHowToPlay() {
  const step = (title, text, picture) => h("li", h("b", title), h("p.muted", text), picture);
  const sheet = openSheet(
    "How to play",
    h(
      "ol.steps",
      step(
        "Place 25 cards, one at a time",
        "Tap any empty square. A card never moves again, and you cannot see what comes after it.",
      ),
      step(
        "Make ten poker hands",
        "Each row and column scores once it is full, in any order. An ace is high or low.",
        example("full_house"),
      ),
      step(
        "Make every card work twice",
        "A good start: collect a suit in each column, and matching ranks across the rows.",
      ),
    ),
    h(
      "p.small.muted",
      "American scoring pays more for a flush than a straight; English pays more for the straight. ",
      "With a keyboard, move with the arrows and place with Enter.",
    ),
    h("button.primary", { onclick: () => sheet.close() }, "Got it"),
  );
}
