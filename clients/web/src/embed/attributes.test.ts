import { expect, test } from "vitest";
import { BadAttribute, checkedSeed } from "./attributes";

test.each(["\u00e9", "e\u0301", "\u{1f0a1}"])("a seed may have 128 of %j, and no more", (character) => {
  const element = document.createElement("div");
  expect(checkedSeed(element, ` ${character.repeat(128)} `)).toBe(character.repeat(128));
  expect(() => checkedSeed(element, character.repeat(129))).toThrow(BadAttribute);
});
