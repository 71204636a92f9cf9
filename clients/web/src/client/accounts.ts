import type { Api, Player } from "../model/types";
import type { Client } from "./client";
import { Cookies } from "./cookies";
import { nullOn } from "./errors";
import type { KeptPlayer, LinkUse } from "./storage";

/** What a sign-in link did: whom it signed in, and what became of the guest who was here. */
export interface LinkOutcome {
  player: Player;
  guest: "adopted" | "kept" | "none";
}

/** Signing in and out on the site, and the guests who are kept for switching back. */
export class Accounts {
  readonly cookies: Cookies;
  #usingLink?: Promise<LinkOutcome | null>;

  constructor(private readonly client: Client) {
    this.cookies = new Cookies(client);
  }

  get others(): KeptPlayer[] {
    return this.client.storage.load("others") ?? [];
  }

  /**
   * Runs once, as the page opens. It finishes any sign-out that was cut short, and then brings back a guest whose
   * storage was wiped, or else renews their cookie.
   */
  async resume(isOpeningLink: boolean, signal: AbortSignal): Promise<void> {
    const { api, session, storage } = this.client;
    session.signedIn.on(() => this.#keepGuestInCookie(), signal);
    await Promise.allSettled(session.tokensToEnd.map((token) => session.endOldToken(api, token)));
    // Version 1 also stored members for switching. Ending a token ends its links, and one may be opening now.
    for (const member of this.others.filter(({ player }) => player.verified)) {
      this.forget(member.player);
      this.cookies.askWhoSignsInNext();
      if (isOpeningLink) session.endAtNextVisit(member.token);
      else void Promise.allSettled([session.endOldToken(api, member.token)]);
    }
    if (storage.load("signed-out")) this.cookies.askWhoSignsInNext();
    this.#keepGuestInCookie();
    if (session.token || session.needsAsking) return;
    const guest = await this.cookies.readGuest();
    if (guest && !session.token) {
      this.forget(guest.player);
      session.signIn(guest.token, guest.player);
    }
  }

  /**
   * Makes this the browser's player. A member who was here is signed out, and a guest with anything to lose is kept
   * for switching back. Returns whether a guest was kept.
   */
  async changePlayer({ token, player }: KeptPlayer): Promise<boolean> {
    const { api, session, storage } = this.client;
    const [oldToken, oldPlayer] = [session.token, session.player];
    const isAnother = oldPlayer !== null && oldPlayer.id !== player.id;
    const guest =
      oldToken && isAnother && !oldPlayer.verified ? { token: oldToken, player: oldPlayer } : null;
    this.forget(player);
    if (guest) storage.save("others", [guest, ...this.#othersBut(guest.player)]);
    else if (isAnother) this.signOut();
    session.signIn(token, player);
    if (!guest) {
      if (oldToken && oldToken !== token) void Promise.allSettled([session.endOldToken(api, oldToken)]);
      return false;
    }
    // The guest is kept first and looked at afterwards, so that nothing they did up to this moment is lost.
    const isKept = await hasGuestGames(api.with({ token: guest.token }), guest.player);
    if (!isKept) this.forget(guest.player);
    return isKept;
  }

  /** Uses a sign-in link, whether or not the player stays on its view. Returns null if the link no longer works. */
  useLink(use: Omit<LinkUse, "key">): Promise<LinkOutcome | null> {
    // `crypto.randomUUID` is missing on plain HTTP.
    const key = this.unansweredUse(use.code)?.key ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.client.storage.save("link-use", { ...use, key });
    return this.finishLink();
  }

  /** Returns the use of a link whose answer has not come, if there is one. With `code`, only a use of that link. */
  unansweredUse(code?: string): LinkUse | null {
    const use = this.client.storage.load("link-use");
    return use && (code ?? use.code) === use.code ? use : null;
  }

  /**
   * Sees the unanswered use of a link through. The server may have ended the guest's token already, so without its
   * answer the player would be left signed out.
   */
  finishLink(): Promise<LinkOutcome | null> {
    return (this.#usingLink ??= this.#sendLink().finally(() => (this.#usingLink = undefined)));
  }

  /** Forgets all that this browser kept about the player. `Session.endOldToken` does the same for the server. */
  signOut(): void {
    const { session, storage } = this.client;
    if (session.player?.verified) this.cookies.askWhoSignsInNext();
    storage.save("signed-out", true);
    storage.removeAllBut("signed-out", "others", "ending", "language");
  }

  forget(player: Player): void {
    const left = this.#othersBut(player);
    this.client.storage.save("others", left.length > 0 ? left : null);
  }

  async #sendLink(): Promise<LinkOutcome | null> {
    const { api, storage } = this.client;
    const use = this.unansweredUse();
    if (!use) return null;
    // A guest can become the link's player only if their token is sent.
    const sender = use.bringsGuest ? api : api.with({ token: null });
    try {
      const answer = await sender
        .useLink(use.code, { idempotencyKey: use.key })
        .catch(nullOn("link_invalid"));
      if (!answer) return null;
      const isKept = await this.changePlayer(answer);
      return { player: answer.player, guest: isKept ? "kept" : answer.adopted ? "adopted" : "none" };
    } finally {
      storage.save("link-use", null);
    }
  }

  #othersBut({ id }: Player): KeptPlayer[] {
    return this.others.filter(({ player }) => player.id !== id);
  }

  /** The cookie has room for one guest. A new one does not displace a guest with games until it has finished one. */
  #keepGuestInCookie(): void {
    const { player, token } = this.client.session;
    if (!token || player?.verified !== false) return;
    const hasFinished =
      player.streak.longest > 0 || Object.values(player.stats).some((each) => each.finished > 0);
    this.cookies.keepGuest((!hasFinished && this.others[0]?.token) || token);
  }
}

/** Whether `player` is a guest with anything to lose: a card placed, or a challenge entered or hosted. */
export async function hasGuestGames(api: Api, player: Player | null): Promise<boolean> {
  if (player?.verified !== false) return false;
  const found = await Promise.all([
    api.listMyGames({ live: true }),
    api.listMyChallenges({ limit: 1 }),
  ]).catch(nullOn("unauthenticated"));
  if (!found) return false;
  const [{ games, total }, { challenges }] = found;
  return challenges.length > 0 || total > games.length || games.some(({ turn }) => turn > 0);
}
