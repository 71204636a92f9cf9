// A sign-in link. It never changes who is playing without asking.

import { h } from "../dom.js";
import { action, nullOn } from "../errors.js";
import { notify } from "../feedback.js";
import { link, replaceRoute } from "../navigation.js";
import { message } from "../parts/message.js";
import { hasGuestGames, signInButton } from "../parts/sign-in.js";
import * as session from "../session.js";
import { load, save } from "../storage.js";

/** @import { Context } from "../types.js" */

const FAILED = "failed";

/**
 * @param {Context} context
 * @param {string} [code]
 * @param {string[]} next
 */
export async function signInView({ api }, code = FAILED, ...next) {
  const destination = next.length > 0 ? link(...next) : (load("signing-in-from") ?? link());
  if (code === FAILED) return failure(destination);
  const [leaving, hasGames] = await Promise.all([
    session.refreshPlayer(api).catch(nullOn("unauthenticated")),
    hasGuestGames(api),
  ]);

  async function signIn() {
    const before = { token: session.token(), player: leaving };
    const answer = await api.useLink(code, { idempotencyKey: deviceKey() }).catch(nullOn("link_invalid"));
    if (!answer) return replaceRoute(link("sign-in", FAILED, ...next));
    const staysBehind = hasGames && answer.player.id !== leaving?.id;
    if (staysBehind) session.keepAside(before);
    session.signIn(answer.token, answer.player);
    save("signing-in-from", null);
    replaceRoute(destination);
    const games = staysBehind
      ? " Your guest is still here, under You."
      : hasGames
        ? " Your games came with you."
        : "";
    notify(`Signed in as ${answer.player.name}.${games}`);
  }

  if (!leaving) {
    await signIn();
    return message("Signing in", "One moment.");
  }
  const guests =
    "If this is the account’s first sign-in here, your games come with you. " +
    "If it already has a player, your guest stays on this device, and you can switch back under You.";
  return message(
    "Sign in with this link?",
    [
      "You are playing as ",
      h("bdi", leaving.name),
      ". ",
      hasGames ? guests : "The link’s player takes their place.",
    ],
    h("button.primary", { onclick: action(signIn) }, "Continue"),
    h("button", { onclick: () => replaceRoute(destination) }, "Not now"),
  );
}

/** @param {string} destination */
function failure(destination) {
  const button = signInButton();
  return message(
    "This link no longer works",
    `A sign-in link works once, for ten minutes, and only if all of it was copied. ${button ? "" : "Ask for a new one."}`,
    button,
    h("a.button", { href: destination }, "Back to the game"),
  );
}

/** It outlasts a reload, so a link whose answer was lost can be used again from this device alone. */
function deviceKey() {
  if (!load("link-key")) save("link-key", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  return load("link-key");
}
