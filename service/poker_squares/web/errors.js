// Turns a failed request into something that a player can act on.

import { ApiError } from "./api.js";
import { notify } from "./feedback.js";
import { go, link, redraw } from "./navigation.js";
import * as session from "./session.js";
import { count } from "./words.js";

// The server's own words suit developers, and are never shown.
const MESSAGES = {
  banned: "This player has been banned here, and can no longer play.",
  unauthenticated: "You have been signed out on this device.",
  verified_only: "This challenge is for players who have signed in. You can do that under You.",
  name_locked: "Your name was set by a moderator, and only they can change it.",
  challenge_full: "Every seat is taken. You can still watch.",
  table_retired: "That scoring table is no longer in use.",
  computer_not_ready: "The computer is still learning this table. Try again in a minute or two.",
  challenge_not_open: "This challenge is not open now.",
  not_found: "That is no longer on the server.",
  game_over: "That game is over.",
  unreachable: "The server did not answer. Try again.",
  unavailable: "The server is busy. Try again in a moment.",
};

/** What the player typed cannot be used. The message is written for them. */
export class BadInput extends Error {}

/** Counts characters as the server does, where `length` would count an emoji twice. */
export function checkLength(noun, text, most) {
  const { length } = [...text.normalize().trim()];
  if (length > most)
    throw new BadInput(`A ${noun} can have up to ${most} characters. This one has ${length}.`);
}

export function explain(error) {
  if (error instanceof BadInput) return error.message;
  if (!(error instanceof ApiError)) return "Something went wrong. Reload the page to try again.";
  if (error.code === "rate_limited")
    return `That was a lot at once. Try again in ${count(error.retryAfter, "second")}.`;
  return MESSAGES[error.code] ?? "The server would not do that. Reload the page to try again.";
}

export function report(error) {
  if (error.name === "AbortError") return;
  if (error instanceof session.SignInNeeded) return go(link("you"));
  if (!(error instanceof ApiError || error instanceof BadInput)) reportError(error);
  if (error.code === "unauthenticated" && session.token()) {
    session.setTokenAside();
    notify(explain(error));
    return redraw();
  }
  notify(explain(error));
}

/** An event listener that runs `work`, shows that it is busy and ignores a second press meanwhile, and reports a failure. */
export function action(work, onError = report) {
  let busy = false;
  return async (event) => {
    event?.preventDefault();
    if (busy) return;
    busy = true;
    const control = event?.submitter ?? event?.currentTarget;
    control?.setAttribute("aria-busy", "true");
    try {
      await work(event);
    } catch (error) {
      onError(error);
    } finally {
      busy = false;
      control?.removeAttribute("aria-busy");
    }
  };
}

/** For `.catch()`: the server's refusal of what was typed becomes these words. */
export const badInput = (text) => (error) => {
  throw error.code === "invalid_request" ? new BadInput(text) : error;
};

/** For `.catch()`: the named refusals become null, and any other is thrown on. */
export const nullOn =
  (...codes) =>
  (error) => {
    if (codes.includes(error.code)) return null;
    throw error;
  };
