// The choice of a next game.

import { h } from "../dom.js";
import { action, nullOn } from "../errors.js";
import { play, practiceGame, rankedGame } from "../games.js";
import { link } from "../navigation.js";
import { openSheet } from "./sheet.js";

export function openNewGame(api, current) {
  const isUnfinished = current.status === "active" && current.turn > 0;
  // A challenge has one attempt, so it is never given up in passing.
  const givesUp = isUnfinished && current.mode !== "challenge";

  // The new game comes first, so that a refusal leaves the old one as it was.
  async function start(dealing) {
    const game = await dealing;
    if (givesUp) await api.abandon(current.id).catch(nullOn("game_over", "not_found"));
    play(game);
  }

  const text = (title, detail) => [h("b", title), " ", h("span.small.muted", detail)];
  openSheet(
    "New game",
    isUnfinished &&
      h(
        "p.small.muted",
        givesUp
          ? "Starting a ranked or practice game gives up this one."
          : "Your attempt will wait for you under Daily.",
      ),
    h(
      "button.choice",
      { onclick: action(() => start(rankedGame(api))) },
      text("Ranked game", "A fresh deal that counts on the boards"),
    ),
    h(
      "a.button.choice",
      { href: link("daily") },
      text("Today’s daily", "The same cards for everyone, one attempt"),
    ),
    h("h3", "Practice, with hints"),
    practiceForm((seed) => start(practiceGame(api, { seed }))),
  );
}

export function practiceForm(onSeed) {
  const seed = h("input", {
    "aria-label": "Seed",
    placeholder: "Seed (optional)",
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
  });
  return h(
    "form.stack.tight",
    { onsubmit: action(() => onSeed(seed.value.trim())) },
    h("div.field", seed, h("button", { type: "submit" }, "Practise")),
    h(
      "p.small.muted",
      "Any word or number is a seed, and always deals the same cards. Leave it empty for a random deal.",
    ),
  );
}
