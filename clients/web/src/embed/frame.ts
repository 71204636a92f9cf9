// The page at `/embed/game` and `/embed/board`, for a site that allows no script. Its query has the attributes.

import { resembles } from "./spelling";

const ATTRIBUTES = ["challenge", "seed", "replay", "table", "board", "limit", "lang", "theme"];

const element = document.createElement(
  /\/board$/.test(location.pathname) ? "poker-squares-board" : "poker-squares-game",
);
element.setAttribute("site-link", "");

// A colour's `#` ends the query unless it is escaped, and an editor may escape each `&` twice.
const query = new URLSearchParams((location.search + location.hash).replaceAll("&amp;", "&"));
for (const [typedName, value] of query) {
  const name = typedName.toLowerCase();
  // A misspelt name is passed on too, so that the element can say that it is wrong.
  if (/^[a-z-]+$/.test(name) && resembles(name, ATTRIBUTES)) element.setAttribute(name, value);
  if (name === "felt" || name === "accent") {
    const color = [value, `#${value}`].find((each) => CSS.supports("color", each));
    if (color) element.style.setProperty(`--poker-squares-${name}`, color);
  }
}
document.body.append(element);
