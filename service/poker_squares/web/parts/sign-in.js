// Signing in with a token from the operator's site or another device. It is pasted, never put in a URL.

import { fill, h } from "../dom.js";
import { action, nullOn } from "../errors.js";
import { notify } from "../feedback.js";
import { redraw } from "../navigation.js";
import * as session from "../session.js";
import { message } from "./message.js";
import { confirmed } from "./sheet.js";

export function signInForm(api) {
  const input = h("input", {
    type: "password",
    "aria-label": "Token",
    placeholder: "Paste a token",
    autocomplete: "off",
    required: "",
  });
  const problem = h("p.small.problem", { role: "alert" });

  async function signIn() {
    // A paste brings along quotes, line breaks or the header's "Bearer".
    const token = input.value.replace(/^\W*Bearer\s/i, "").replace(/[\s"'“”‘’`]/g, "");
    const player =
      /^[!-~]{1,1000}$/.test(token) &&
      (await api.with({ token }).getMe().catch(nullOn("unauthenticated", "forbidden")));
    fill(problem, !player && "That token does not work here. Check that all of it was copied.");
    if (!player) return;

    const leaving = session.player();
    if (
      leaving &&
      !leaving.verified &&
      leaving.id !== player.id &&
      (await api.listMyGames({ status: "finished", limit: 1 })).total > 0
    ) {
      const warning = "The guest on this device has finished games. You need its token to get back to them.";
      if (!(await confirmed("Switch player?", warning, "Switch"))) return;
    }
    session.signIn(token, player);
    notify("You are signed in.");
    redraw();
  }

  return h(
    "form.stack.tight",
    { onsubmit: action(signIn) },
    h("div.field", input, h("button", { type: "submit" }, "Sign in")),
    problem,
  );
}

export function signedOutView(api) {
  if (session.guestsAreOff()) {
    const text = "This site has no guest play. Paste the token that it gave you.";
    return message("Sign in to play", text, signInForm(api));
  }

  async function becomeGuest() {
    await session.becomeGuest(api);
    redraw();
  }
  const [title, text] = session.wasRefused()
    ? ["You have been signed out", "This device’s token no longer works. Paste a new one, or start afresh."]
    : [
        "You are not signed in",
        "Play as a guest, with no sign-up, or paste a token from this site or your other device.",
      ];
  return message(
    title,
    text,
    h("button.primary", { onclick: action(becomeGuest) }, "Play as a new guest"),
    signInForm(api),
  );
}
