// What the library's check of a deal found, and what that proves, in a player's words.

import { h, icon } from "../dom.js";
import { count, timeName } from "../words.js";

const FAULTS = {
  commitment: "The server now gives another commitment than the one that this browser first saw.",
  seed: "The seed is not the one that the server committed to.",
  cards: "A card that was shown is not the one that the seed deals.",
};

/** `game` and `placements` are the ones on the screen. */
export function dealCheck(api, game, placements, revealsAt) {
  const { algorithm, seed } = game.deal;
  const { status, fault, commitment, since } = api.checkDeal(game, placements);
  const [symbol, summary, meaning] = {
    sealed: [
      "lock",
      `Deal sealed until ${revealsAt ? timeName(revealsAt) : "the game ends"}`,
      "The seed stays secret while the deal can still be played. Its SHA-256, the commitment, is already fixed.",
    ],
    verified: [
      "check",
      `Deal verified: the cards were fixed before ${since === 0 ? "the first move" : `move ${since + 1}`}`,
      `This browser saw the server’s commitment with ${since === 0 ? "no card" : count(since ?? 0, "card")} down. ` +
        "The seed fits it and deals every card shown, so no move since then changed what came next.",
    ],
    consistent: [
      "question",
      "The cards match the seed",
      "This browser did not see the commitment while the game was played, so it cannot tell when they were fixed.",
    ],
    failed: ["close", "This deal does not match its commitment", FAULTS[fault]],
    unknown_algorithm: ["question", "Deal not checked", `This page does not know the ${algorithm} shuffle.`],
  }[status];

  const value = (name, text) => [h("dt", name), h("dd", h("code", text))];
  const cards = placements.map(({ card }) => card).join(" ");
  const isOpen = seed !== null;
  return h(
    "details.deal",
    { "data-state": status, open: status === "failed" && "" },
    h("summary", icon(symbol), summary),
    h("p", meaning),
    h(
      "dl",
      isOpen && value("Seed", seed),
      value("Commitment", commitment),
      isOpen && value("Cards dealt", cards),
    ),
    isOpen &&
      status !== "unknown_algorithm" && [
        h("p", "In a shell, this prints the commitment and then the deal:"),
        h("pre", commands(seed)),
      ],
  );
}

// A practice seed is another player's text, so it is quoted before it goes anywhere near a shell.
function commands(seed) {
  return `seed='${seed.replaceAll("'", "'\\''")}'
printf %s "$seed" | sha256sum
for card in {2,3,4,5,6,7,8,9,T,J,Q,K,A}{C,D,H,S}; do
  echo "$(printf %s "$seed:$card" | sha256sum) $card"
done | sort | head -25 | awk '{print $3}' | xargs`;
}
