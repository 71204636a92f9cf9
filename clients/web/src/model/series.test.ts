import { expect, test } from "vitest";
import { dealsAround, periodOfLeague } from "./series";

const STATUSES: Record<string, string> = { c: "closed", f: "finishing", o: "open", u: "upcoming" };

test.each([
  ["co", [0, 1]],
  ["ouuuu", [0, 1, 2]],
  ["ccfouu", [2, 3, 4]],
  ["cccuuu", [2, 3, 4]],
  ["cccco", [2, 3, 4]],
  ["ccccc", [2, 3, 4]],
])("three of the deals %s are %j", (letters, shown) => {
  const deals = letters.split("").map((letter, index) => ({ index, status: STATUSES[letter] ?? "" }));
  expect(dealsAround(deals, 3).map(({ index }) => index)).toEqual(shown);
});

test("only a league has a period, whatever another series' id ends in", () => {
  expect(periodOfLeague("daily-english-2031-W01")).toEqual({ kind: "week", first: new Date("2030-12-30") });
  expect(periodOfLeague("season-2030-06")).toBeNull();
});
