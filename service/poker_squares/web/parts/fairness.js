// Checks, in the browser, that the cards dealt are the ones that the server committed to.

import { h, icon } from "../dom.js";
import { timeName } from "../words.js";

const DECK = [..."23456789TJQKA"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

export async function dealCheck({ algorithm, seed, commitment }, placements, revealsAt) {
  const value = (name, text) => [h("dt", name), h("dd", h("code", text))];
  const panel = (state, symbol, summary, ...body) =>
    h(
      "details.deal",
      { "data-state": state, open: state === "unchecked" && "" },
      h("summary", icon(symbol), summary),
      body,
    );

  if (seed === null) {
    const when = revealsAt ? timeName(revealsAt) : "the game ends";
    const why = "The seed stays secret while the deal can still be played. Its SHA-256 is already fixed:";
    return panel(
      "sealed",
      "lock",
      `Deal sealed until ${when}`,
      h("p", why),
      h("dl", value("Commitment", commitment)),
    );
  }

  const cards = placements.map((placement) => placement.card);
  const facts = h(
    "dl",
    value("Seed", seed),
    value("Commitment", commitment),
    value("Cards dealt", cards.join(" ")),
  );
  if (algorithm !== "sha256-sort-v1") {
    return panel(
      "unchecked",
      "question",
      "Deal not checked",
      h("p", `This page does not know the ${algorithm} shuffle.`),
      facts,
    );
  }
  const byHand = [
    h("p", "In a shell, this prints the commitment and then the deal:"),
    h("pre", commands(seed)),
  ];
  if (!crypto.subtle) {
    return panel(
      "unchecked",
      "question",
      "Check this deal yourself",
      h("p", "This browser checks deals only over HTTPS."),
      facts,
      byHand,
    );
  }

  const deck = await shuffle(seed);
  if ((await sha256(seed)) === commitment && cards.every((card, turn) => card === deck[turn])) {
    const how =
      "This browser checked that the seed matches the commitment, and that it deals these cards in this order.";
    return panel("verified", "check", "Deal verified", h("p", how), facts, byHand);
  }
  return panel("failed", "close", "This deal does not match its commitment", facts, byHand);
}

async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function shuffle(seed) {
  const keyed = await Promise.all(DECK.map(async (card) => (await sha256(`${seed}:${card}`)) + card));
  return keyed.sort().map((key) => key.slice(-2));
}

// A practice seed is another player's text, so it is quoted before it goes anywhere near a shell.
function commands(seed) {
  return `seed='${seed.replaceAll("'", "'\\''")}'
printf %s "$seed" | sha256sum
for card in {2,3,4,5,6,7,8,9,T,J,Q,K,A}{C,D,H,S}; do
  echo "$(printf %s "$seed:$card" | sha256sum) $card"
done | sort | head -25 | awk '{print $3}' | xargs`;
}
