// The line under the grid: a challenge's name and how long it counts, or a practice game's legend and seed.

import { challengeName, nextChange } from "../challenges.js";
import { h, refill } from "../dom.js";
import { report } from "../errors.js";
import { notify } from "../feedback.js";
import { keepFresh } from "../fresh.js";
import { link } from "../navigation.js";
import { timeName } from "../words.js";
import { HINT_LEGEND } from "./hints.js";
import { openShare } from "./share.js";

/** @import { Challenge, Context, Game } from "../types.js" */

/**
 * @param {Context} context
 * @param {Game} game
 */
export function createGameNote(context, game) {
  const { challenge_id: challengeId, mode, deal } = game;
  const words = h("p.grow.small.muted");
  const shareSeed = () =>
    openShare("This game’s seed", deal.seed, "Practise with it, and you get the same cards.");
  const element = h(
    "div.note",
    { hidden: !challengeId && mode !== "practice" && "" },
    words,
    mode === "practice" && h("button.quiet.seed", { onclick: shareSeed }, "Seed ", h("bdi", deal.seed)),
  );
  /** @type {Challenge | undefined} */
  let challenge;

  /**
   * @param {Game} latest
   * @param {boolean} [isHinting]
   */
  function show(latest, isHinting) {
    game = latest;
    if (!challenge) return refill(words, isHinting && HINT_LEGEND);
    const name = h(
      "a",
      { id: "challenge", href: link("challenge", challenge.id) },
      h("bdi", challengeName(challenge)),
    );
    refill(words, name, " ", game.status === "active" && countsUntil(challenge));
  }

  /** @param {Challenge} latest */
  function showChallenge(latest) {
    if (challenge && challenge.status !== latest.status && game.status === "active")
      notify(countsUntil(latest).textContent);
    challenge = latest;
    show(game);
  }

  if (challengeId) {
    const read = () => context.api.getChallenge(challengeId);
    keepFresh(context, { read, show: showChallenge, due: nextChange }).catch(report);
  }
  return { element, show };
}

/** @param {Challenge} challenge */
function countsUntil({ status, final_at }) {
  if (status === "closed") return h("b.problem", "It has closed, so this game can no longer count.");
  return h(status === "finishing" ? "b" : "span", `Finish by ${timeName(final_at)} to count.`);
}
