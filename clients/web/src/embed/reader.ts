// The person reading a page that has embeds. Every element on the page shares them.

import { Client } from "../client/client";
import { Emitter } from "../client/emitter";
import { hasCode, nullOn } from "../client/errors";
import { Server } from "../client/server";

/** Something that keeps an element from working. `reason` picks its words. */
export class CannotStart extends Error {
  constructor(readonly reason: "down" | "origin" | "sign-in") {
    super(reason);
  }
}

// The script is served from the top of the service, under any root path.
const SCRIPT = import.meta.url;
const ROOT = new URL(import.meta.env.DEV ? "/" : ".", SCRIPT);

// Ending a token also ends its player's unused codes, and a page that opened in another tab may be about to use one.
const END_TOKENS_AFTER_MS = 10_000;
// A player keeps 20 tokens, so old ones must not pile up and push out those of their other devices.
const MOST_OLD_TOKENS = 5;

class Reader {
  /** Emits when a code has been given or taken away, so that another player may now be reading. */
  readonly changed = new Emitter();
  readonly #server = new Server();
  // Neither prefix is the site's own, so a frame cannot act as the site's player.
  readonly #guest = new Client(ROOT, `poker-squares-guest:${ROOT.href}:`, this.#server);
  readonly #member = new Client(ROOT, `poker-squares-member:${ROOT.href}:`, this.#server);
  #code: string | null = null;
  #reading?: Promise<void>;
  #arriving?: Promise<void>;

  constructor() {
    // Pressing Play is all the asking that an embed does.
    this.#guest.session.asksFirst = false;
  }

  /** A member plays only on a page that gives their code, so logging out of that site signs them out here. */
  get client(): Client {
    return this.#code === null ? this.#guest : this.#member;
  }

  get clients(): Client[] {
    return [this.#guest, this.#member];
  }

  setCode(code: string | null): void {
    if (code === this.#code) return;
    [this.#code, this.#arriving] = [code, undefined];
    this.changed.emit();
  }

  /** Waits until the server is known and any member is signed in. Throws `CannotStart` if that fails. */
  async arrive(): Promise<void> {
    await (this.#reading ??= this.#readServer().catch((error: unknown) => {
      this.#reading = undefined;
      throw error;
    }));
    const { client } = this;
    const arriving = (this.#arriving ??= this.#signIn(this.#code).then(() => client.outbox.sendAll()));
    await arriving.catch((error: unknown) => {
      // A code that was refused stays so. After any other failure, the next call tries again.
      if (!(error instanceof CannotStart) && this.#arriving === arriving) this.#arriving = undefined;
      throw error;
    });
    if (client === this.#member && !client.session.token) throw new CannotStart("sign-in");
  }

  async #readServer(): Promise<void> {
    const read = () => this.#server.read(this.#guest.api.with({ retryFor: 0, token: null }));
    try {
      return await read();
    } catch (error) {
      if (!hasCode(error, "unreachable")) throw new CannotStart("down");
    }
    // A browser does not tell a script that CORS was the cause. But any origin may fetch this script.
    const probe = await fetch(SCRIPT, { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (!probe?.ok) throw new CannotStart("down");
    // The server may have come back just now.
    await read().catch((error: unknown) => {
      throw new CannotStart(hasCode(error, "unreachable") ? "origin" : "down");
    });
  }

  async #signIn(code: string | null): Promise<void> {
    const { api, session, storage } = this.#member;
    if (code === null) return;
    // A page that comes back from the browser's cache still has the code that it was first given.
    if (storage.load("sign-in-code") === code) {
      session.onlyPlayerId = storage.load("player")?.id;
      return;
    }
    const answer = await this.#guest.api.useLink(code).catch(nullOn("link_invalid", "invalid_request"));
    if (!answer) throw new CannotStart("sign-in");
    if (code !== this.#code) return session.endAtNextVisit(answer.token);

    const oldToken = storage.load("token");
    if (storage.load("player")?.id !== answer.player.id) storage.removeAllBut("ending");
    session.onlyPlayerId = answer.player.id;
    session.signIn(answer.token, answer.player);
    storage.save("sign-in-code", code);
    if (answer.adopted) {
      for (const key of ["poker-squares-seen", "unsent", "hints"] as const)
        storage.save(key, this.#guest.storage.load(key));
      this.#guest.storage.removeAllBut();
    }
    if (oldToken) session.endAtNextVisit(oldToken);
    const endOldTokens = () =>
      Promise.allSettled(session.tokensToEnd.map((old) => session.endOldToken(api, old)));
    setTimeout(
      () => void endOldTokens(),
      session.tokensToEnd.length < MOST_OLD_TOKENS ? END_TOKENS_AFTER_MS : 0,
    );
  }
}

export const reader = new Reader();
