// Text to take elsewhere: a result, a link or a token.

import { h } from "../dom.js";
import { notify } from "../feedback.js";
import { absoluteLink } from "../navigation.js";
import { count, dailyDate, modeName, verdict } from "../words.js";
import { openSheet } from "./sheet.js";

/** It names no card or hand, so it spoils nothing for someone who has yet to play the deal. */
export function shareResult(game, table, challenge) {
  const tile = ({ points }) => (points <= 0 ? "⬜" : points >= table.points.flush ? "🟩" : "🟨");
  const tiles = (kind) =>
    game.lines
      .filter((line) => line.kind === kind)
      .map(tile)
      .join("");
  const text = [
    `Poker Squares ${modeName(game).toLowerCase()} ${dailyDate(game.challenge_id) ?? challenge?.name ?? ""}`.trim(),
    [count(game.score, `${table.name} point`), verdict(game)].filter(Boolean).join(" · "),
    `${tiles("row")} rows`,
    `${tiles("column")} columns`,
    game.challenge_id ? absoluteLink("challenge", game.challenge_id) : absoluteLink("replay", game.id),
  ].join("\n");
  openShare("Share your result", text);
}

export function openShare(title, text, note) {
  openSheet(title, note && h("p.muted", note), copyBox(text));
}

export function copyBox(text) {
  const box = h(
    "textarea",
    { readonly: "", rows: text.split("\n").length + 2, "aria-label": "Text to copy" },
    text,
  );

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      notify("Copied.");
    } catch {
      // There is no clipboard API on plain HTTP.
      box.select();
      notify("The text is selected, ready to copy.");
    }
  }

  // Closing the system's share dialog rejects, and is no failure.
  const send = () => navigator.share({ text }).catch(() => {});
  return [
    box,
    h(
      "div.buttons",
      h("button.primary", { onclick: copy }, "Copy"),
      "share" in navigator && h("button", { onclick: send }, "Send…"),
    ),
  ];
}
