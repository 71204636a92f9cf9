// The choice of a next game.

import { lastingApi } from "../api.js";
import { h } from "../dom.js";
import { action, checkLength, nullOn, report } from "../errors.js";
import { play, practiceGame } from "../games.js";
import { link } from "../navigation.js";
import { save } from "../storage.js";
import { count } from "../words.js";
import { host, openLiveChoice } from "./friends.js";
import { openSheet, untilClosed } from "./sheet.js";

const LONGEST_SEED = 128;

/** `cardsDown()` is asked at the moment of choosing, and counts a card that is still on its way. */
export function openNewGame(api, current, cardsDown) {
  // A challenge has one attempt, so it is never given up in passing.
  const givesUp = !current.challenge_id;

  // The old game goes only once the new one is on the table. Until then, a refusal or closing the sheet leaves
  // it as it was, and no request that could end it is on its way.
  async function start(deal, from) {
    play(await deal(untilClosed(from, api)));
    if (givesUp) lastingApi.abandonGame(current.id).catch(nullOn("game_over", "not_found")).catch(report);
  }

  async function choose(deal) {
    if (!givesUp || cardsDown() === 0) return start(deal, sheet);
    const asking = openSheet(
      "Give up this game?",
      h(
        "p.muted",
        `You have placed ${count(cardsDown(), "card")}. A game that is given up cannot be finished.`,
      ),
      h(
        "div.buttons",
        h("button", { onclick: () => asking.close() }, "Keep playing"),
        h("button.danger", { onclick: action(() => start(deal, asking)) }, "Give up"),
      ),
    );
  }

  const text = (title, detail) => [h("b", title), " ", h("span.small.muted", detail)];
  const sheet = openSheet(
    "New game",
    !givesUp && h("p.small.muted", "Your attempt will wait for you under Daily."),
    h(
      "button.choice",
      { onclick: action(() => choose((client) => client.startGame())) },
      text("Ranked game", "A fresh deal that counts on the boards"),
    ),
    h(
      "a.button.choice",
      { href: link("daily") },
      text("Today’s daily", "The same cards for everyone, one attempt"),
    ),
    h(
      "div.buttons",
      h("button", { onclick: action(() => host(untilClosed(sheet, api))) }, "Challenge a friend"),
      h("button", { onclick: () => openLiveChoice(api) }, "Live game"),
    ),
    h("h3", "Practice, with hints"),
    practiceForm((seed) => choose((client) => practiceGame(client, { seed }))),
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
  function practise() {
    checkLength("seed", seed.value, LONGEST_SEED);
    save("hints", true);
    return onSeed(seed.value.trim());
  }
  return h(
    "form.stack.tight",
    { onsubmit: action(practise) },
    h("div.field", seed, h("button", { type: "submit" }, "Practise")),
    h(
      "p.small.muted",
      "Any word or number is a seed, and always deals the same cards. Leave it empty for a random deal.",
    ),
  );
}
