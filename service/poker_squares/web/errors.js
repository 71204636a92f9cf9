// Turns a failed request into something that a player can act on.

import { ApiError } from "./api.js";
import { notify } from "./feedback.js";
import { go, link, redraw } from "./navigation.js";
import * as session from "./session.js";
import { count } from "./words.js";

// The server's own words suit developers; these are the refusals that players meet.
const MESSAGES = {
  banned: "This player has been banned here, and can no longer play.",
  guests_disabled: "This site has no guest play. Sign in with the token that it gave you.",
  verified_only:
    "This challenge is for verified players. If you have a token from this site, sign in under You.",
  challenge_not_open: "This challenge is not open now.",
};

export function explain(error) {
  if (!(error instanceof ApiError)) return "Something went wrong. Reload the page to try again.";
  if (error.code === "rate_limited")
    return `That was a lot at once. Try again in ${count(error.retryAfter, "second")}.`;
  return MESSAGES[error.code] ?? error.message;
}

export function report(error) {
  if (error.name === "AbortError") return;
  if (!(error instanceof ApiError)) reportError(error);
  if (error.code === "unauthenticated" && session.token()) {
    session.setTokenAside();
    notify("You have been signed out on this device.");
    return redraw();
  }
  if (error.code === "guests_disabled") return go(link("you"));
  notify(explain(error));
}

/** An event listener that runs `work`, ignores a second press meanwhile, and reports a failure. */
export function action(work) {
  let busy = false;
  return async (event) => {
    event?.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await work(event);
    } catch (error) {
      report(error);
    } finally {
      busy = false;
    }
  };
}

/** For `.catch()`: the named refusals become null, and any other is thrown on. */
export const nullOn =
  (...codes) =>
  (error) => {
    if (codes.includes(error.code)) return null;
    throw error;
  };
