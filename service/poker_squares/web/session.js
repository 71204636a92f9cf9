// Who is playing in this browser.

import { notify } from "./feedback.js";
import { isSaved, load, onChangeInOtherTab, save } from "./storage.js";

// A refused token is set aside, not erased: it works again if the operator restores the server's data.
let refusedToken = null;
let guestsRefused = false;

/** There is no player, and none may be made without asking. */
export class SignInNeeded extends Error {}

export function token() {
  const stored = load("token");
  return stored === refusedToken ? null : stored;
}

/** The player as last fetched by any tab. */
export const player = () => (token() ? load("player") : null);

export const wasRefused = () => refusedToken !== null && load("token") === refusedToken;

/** Someone who had a player here is asked before being made a new one. */
const needsAsking = () => load("signed-out") || wasRefused();

/** The API tells that guest play is off only by refusing a guest. */
export const guestsAreOff = () => guestsRefused;

export function setTokenAside() {
  refusedToken = load("token");
}

export function remember(latest) {
  save("player", latest);
  return latest;
}

export async function refreshPlayer(api) {
  return token() ? remember(await api.getMe()) : null;
}

export function signIn(newToken, newPlayer) {
  if (load("player")?.id !== newPlayer.id) save("game", null);
  refusedToken = null;
  save("signed-out", false);
  remember(newPlayer);
  save("token", newToken);
  if (!isSaved("token"))
    notify("This browser is not saving data, so your games last only until the page closes.");
}

export function signOut() {
  save("signed-out", true);
  for (const key of ["token", "player", "game"]) save(key, null);
}

export async function ensurePlayer(api) {
  if (token()) return;
  if (needsAsking()) throw new SignInNeeded();
  await becomeGuest(api);
}

export async function becomeGuest(api) {
  const guest = await api.createGuest().catch((error) => {
    guestsRefused = error.code === "guests_disabled";
    throw guestsRefused ? new SignInNeeded() : error;
  });
  // Another tab may have made a guest meanwhile, and both must end up as the same player.
  if (!token()) signIn(guest.token, guest.player);
}

export const onPlayerSwitch = (listener) => onChangeInOtherTab("token", listener);
