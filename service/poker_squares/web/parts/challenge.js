// A challenge and the player's attempt, as a piece of felt or as a row of a list.

import { challengeName, deadline, needsSignIn, progress } from "../challenges.js";
import { h } from "../dom.js";
import { action } from "../errors.js";
import { challengeGame, play, practiceGame } from "../games.js";
import { link } from "../navigation.js";
import { dailyDate } from "../words.js";
import { fan } from "./card.js";
import { shareResult } from "./share.js";
import { signInButton } from "./sign-in.js";

/** @import { Attempt, Challenge, Context } from "../types.js" */

/**
 * @param {Context} context
 * @param {Attempt} attempt
 * @param {{ button?: Element, footer: unknown }} extras
 */
export function challengeCard(context, attempt, { button, footer }) {
  const { challenge, game } = attempt;
  const isFinished = game?.status === "finished";
  const share = () => shareResult(game, context.tables[challenge.table], challenge);
  const offer = `The same 25 cards for ${challenge.verified_only ? "every verified player" : "all"}. One attempt`;
  const isOver = challenge.status === "finishing" || challenge.status === "closed";
  const isTodays = dailyDate(challenge.id) && challenge.status === "open";
  const ways = [
    isFinished && h("button", { id: "share", onclick: share }, "Share"),
    enterButton(context, attempt, isTodays ? "Play today’s deal" : "Play"),
    practiseButton(context, challenge),
  ].filter((way) => !!way);
  ways[0]?.classList.add("primary");
  return h(
    "section.today",
    fan(),
    h("p.eyebrow", kindName(context, challenge)),
    h("h2", h("bdi", challengeName(challenge))),
    challenge.description && h("p.description", { dir: "auto" }, challenge.description),
    h("p", progress(attempt) ?? (isOver ? "You did not play this deal" : offer), "."),
    (ways.length > 0 || button) && h("div.buttons", ways, button),
    h("div.spread.small", footer),
  );
}

/**
 * @param {Context} context
 * @param {Attempt} attempt
 */
export function challengeRow(context, attempt) {
  const { challenge, game } = attempt;
  const isClosed = challenge.status === "closed";
  const notes = [
    kindName(context, challenge),
    progress(attempt),
    // A daily's name is its date.
    !(dailyDate(challenge.id) && challenge.deal.seed) && deadline(challenge),
    challenge.verified_only && !isClosed && !game && "Verified players only",
  ];
  return h(
    "li.row",
    h(
      "a.grow",
      { id: `challenge-${challenge.id}`, href: link("challenge", challenge.id) },
      h("b", h("bdi", challengeName(challenge))),
      " ",
      h("span.small.muted", notes.filter(Boolean).join(" · ")),
    ),
    isClosed ? practiseButton(context, challenge) : enterButton(context, attempt, "Play"),
  );
}

/** @type {(context: Context, challenge: Challenge) => string} */
const kindName = ({ tables }, { id, table, live }) =>
  `${tables[table].name} ${dailyDate(id) ? "daily" : live ? "live game" : "challenge"}`;

/**
 * @param {Context} context
 * @param {Attempt} attempt
 * @param {string} invitation
 */
function enterButton({ api }, { challenge, game }, invitation) {
  if (challenge.live)
    return h(
      "a.button",
      { href: link("live", challenge.id) },
      game?.status === "active" ? "To your seat" : "Open",
    );
  if (!game && challenge.status !== "open") return null;
  const signIn = !game && needsSignIn(challenge) && signInButton("button");
  if (signIn) return signIn;
  const enter = action(async () => play(game ?? (await challengeGame(api, challenge))));
  const verb = game ? (game.status === "active" ? "Carry on" : "See game") : invitation;
  return h("button", { id: `enter-${challenge.id}`, onclick: enter }, verb);
}

/**
 * @param {Context} context
 * @param {Challenge} challenge
 */
function practiseButton({ api }, { id, table, deal: { seed } }) {
  if (seed === null) return null;
  const practise = action(async () => play(await practiceGame(api, { seed, table })));
  return h("button", { id: `practise-${id}`, onclick: practise }, "Practise");
}
