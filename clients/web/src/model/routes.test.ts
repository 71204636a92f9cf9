import { expect, test } from "vitest";
import { pathOf, routeOf, routeOfSharedLink } from "./routes";

const ROUTES = [[], ["daily", "english"], ["boards", "american:2030-W24", "26"], ["challenge", "cup_2-"]];
const ENDINGS = [
  "",
  ".",
  ")",
  "”",
  "%E2%80%9D",
  ").",
  "/",
  "/.",
  "!?",
  "»",
  "…",
  "?fbclid=x",
  "&utm=a/b",
  ".?x=1",
  "#top",
];

test.each(ENDINGS)("a link with %j after it opens its page", (ending) => {
  for (const route of ROUTES) expect(routeOfSharedLink(`#/${pathOf(route)}${ending}`)).toEqual(route);
});

test("any text comes back from a route", () => {
  const route = ["players", "q:50% / a?b#c&d."];
  expect(routeOf(`#/${pathOf(route)}`)).toEqual(route);
});
