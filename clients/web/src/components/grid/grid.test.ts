import { afterEach, expect, test } from "vitest";
import { ENGLISH } from "../../i18n/english";
import { withCards } from "../../model/grid";
import "./grid";
import type { Grid } from "./grid";

async function mount(properties: Partial<Grid>): Promise<Grid> {
  const grid = Object.assign(document.createElement("poker-grid"), { words: ENGLISH, ...properties });
  document.body.append(grid);
  await grid.updateComplete;
  return grid;
}

const squares = (grid: Grid) => [...grid.querySelectorAll<HTMLElement>(".square")];
const press = (key: string, options = {}) =>
  document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, ...options }));

afterEach(() => document.body.replaceChildren());

test("each square is named by its place, its card and its mark", async () => {
  const cards = withCards(null, [{ row: 1, col: 2, card: "QH" }]);
  const marks = [{ row: 0, col: 0, kind: "better", text: "Best", said: "the best square" }];
  const all = squares(await mount({ cards, marks }));
  expect(all).toHaveLength(25);
  expect(all[7]?.getAttribute("aria-label")).toBe("Row 2, column 3: queen of hearts");
  expect(all[0]?.getAttribute("aria-label")).toBe("Row 1, column 1: empty, the best square");
  expect(all[0]?.textContent.trim()).toBe("Best");
});

test("a press tells of its square, and leaves the grid as it was", async () => {
  const grid = await mount({ playable: true });
  const picked: unknown[] = [];
  grid.addEventListener("square-pick", (event) => picked.push((event as CustomEvent).detail));
  squares(grid)[13]?.click();
  await grid.updateComplete;
  expect(picked).toEqual([{ row: 2, col: 3 }]);
  expect(grid.querySelector(".card")).toBeNull();
});

test("a grid that is only shown has no buttons", async () => {
  expect((await mount({})).querySelector("button")).toBeNull();
});

test("it is one tab stop, which the arrows move around the edges", async () => {
  const grid = await mount({ playable: true });
  grid.focus();
  press("ArrowUp");
  press("ArrowLeft");
  press("ArrowLeft", { altKey: true });
  await grid.updateComplete;
  expect(document.activeElement).toBe(squares(grid)[24]);
  expect(squares(grid).filter((square) => square.tabIndex === 0)).toEqual([squares(grid)[24]]);
});

test("a line's hand stands at the end of its row or under its column", async () => {
  const grid = await mount({
    lines: [
      { kind: "row", index: 1, hand: "two_pair", points: 5 },
      { kind: "column", index: 4, hand: "high_card", points: 0 },
    ],
  });
  const names = [...grid.querySelectorAll(".line")].map((end) =>
    end.firstElementChild?.getAttribute("aria-label"),
  );
  expect(Object.entries(names).filter(([, name]) => name)).toEqual([
    ["1", "Row 2: Two pair, 5 points"],
    ["9", "Column 5: No hand, 0 points"],
  ]);
});
