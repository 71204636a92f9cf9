import { expect, test } from "vitest";
import { slugOf } from "./ids";

test.each([
  ["Coupe d’Été 2030!", "coupe-d-ete-2030"],
  ["Κύπελλο", "cup"],
  ["Daily Grind", "cup-daily-grind"],
  ["Friends", "cup-friends"],
  [`${"a".repeat(39)} long name`, "a".repeat(39)],
])("%s gets an id that the service takes", (name, slug) => {
  expect(slugOf(name, "cup")).toBe(slug);
});
