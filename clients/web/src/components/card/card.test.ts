import { render } from "lit";
import { expect, test } from "vitest";
import { card, hand } from "./card";

function drawn(template: unknown): HTMLElement {
  const box = document.createElement("div");
  render(template, box);
  return box;
}

test.each([
  ["TH", "10", "H"],
  ["AS", "A", "S"],
  ["2C", "2", "C"],
])("%s shows its rank and suit", (code, rank, suit) => {
  const face = drawn(card(code)).querySelector<HTMLElement>(".card");
  expect([face?.textContent, face?.dataset.suit]).toEqual([rank, suit]);
});

test("each suit has a shape of its own", () => {
  const shapes = [...drawn(hand("AS AH AD AC")).querySelectorAll(".suit")].map((suit) => suit.innerHTML);
  expect(new Set(shapes).size).toBe(4);
});

test("a card is kept from a browser's translation and from screen readers", () => {
  expect(drawn(card("AS")).querySelector(".card")?.matches("[translate=no][aria-hidden=true]")).toBe(true);
});
