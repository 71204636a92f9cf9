import { expect, test } from "vitest";
import { tagsFor } from "./names";

test("only names that read the same get a tag, and a player's is always the same", () => {
  const names = ["Sam", "sam", "Ｓａｍ.", "Sam B", "Christopher Williams", "Christopher Wilson"];
  const players = names.map((name, n) => ({ id: `${n}bcdefgh`, name }));
  expect([...tagsFor(players).values()]).toEqual(["0bc", "1bc", "2bc"]);
  expect([...tagsFor(players.slice(1)).values()]).toEqual(["1bc", "2bc"]);
  expect(tagsFor(players.slice(2)).size).toBe(0);
});
