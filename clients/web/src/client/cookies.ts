// The site's two cookies. Both go only to the server's sign-in pages, and never to its API.

import type { Client } from "./client";
import type { KeptPlayer } from "./storage";

const TIMEOUT_MS = 10_000;
const RETRY_MS = 1000;
const LONGEST_LIFE_SECONDS = 400 * 86_400;

export class Cookies {
  #lastRequest: Promise<KeptPlayer | null> = Promise.resolve(null);

  constructor(private readonly client: Client) {}

  /** Has the server keep this guest in a cookie, which outlasts Safari's wiping of a site's storage. */
  keepGuest(token: string): void {
    void this.#inTurn("PUT", { Authorization: `Bearer ${token}` });
  }

  /** Returns the guest in that cookie, if there is one. The server removes a cookie whose token has ended. */
  readGuest(): Promise<KeptPlayer | null> {
    return this.#inTurn("POST", {});
  }

  /** A member who signs out here is still logged in at the provider, which must not just sign them in again. */
  askWhoSignsInNext(): void {
    const { pathname } = new URL("sign-in", this.client.root);
    document.cookie = `poker-squares-signed-out=1; path=${pathname}; max-age=${LONGEST_LIFE_SECONDS}; samesite=lax`;
  }

  /** Requests go one at a time, so that a late answer cannot undo a newer one. */
  #inTurn(method: string, headers: Record<string, string>): Promise<KeptPlayer | null> {
    return (this.#lastRequest = this.#lastRequest.then(() => this.#untilAnswered(method, headers)));
  }

  /** It never gives up, because a new guest would take the place of the one in the cookie. */
  async #untilAnswered(method: string, headers: Record<string, string>): Promise<KeptPlayer | null> {
    const { root, connection } = this.client;
    for (let isRetry = false; ; isRetry = true) {
      const timeout = new AbortController();
      const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
      try {
        const response = await fetch(new URL("sign-in/guest", root), {
          method,
          headers,
          // Under the page's own referrer policy, some browsers would hide the origin that the server checks.
          referrerPolicy: "same-origin",
          signal: timeout.signal,
        });
        if (response.status < 500 && response.status !== 429) {
          if (isRetry) connection.emit(true);
          // A proxy may answer a path that it does not know with a page of its own.
          const isGuest = response.status === 200 && response.headers.get("content-type")?.includes("json");
          return isGuest ? ((await response.json()) as KeptPlayer) : null;
        }
      } catch {
        // The server is out of reach.
      } finally {
        clearTimeout(timer);
      }
      connection.emit(false);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
