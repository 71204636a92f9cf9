// What this browser keeps. Every release must be able to read what an earlier one stored under these keys.

import type { Player, Square } from "../model/types";

/** A card that the player has placed, and that the server has not yet confirmed. */
export interface UnsentCard extends Square {
  playerId: string;
  gameId: string;
  turn: number;
  card: string;
  /** A table that was chosen before this first card, and may not have reached the server either. */
  table?: string;
}

/** A use of a sign-in link whose answer has not come. Its `key` lets this browser alone use the link again. */
export interface LinkUse {
  code: string;
  key: string;
  name: string | null;
  /** Whether the guest's token goes with it, so that the guest can become the link's player. */
  bringsGuest: boolean;
}

/** A live seat's choice of square for the card of `turn`. */
export interface Tap extends Square {
  turn: number;
  card: string;
}

export interface KeptPlayer {
  token: string;
  player: Player;
}

export interface Stored {
  token: string;
  /** The player as last read by any tab. */
  player: Player;
  /** Guests who were here before the present player. They have no other way back. */
  others: KeptPlayer[];
  "signed-out": boolean;
  /** Tokens that this browser has let go of, and that the server may not yet have ended. */
  ending: string[];
  "link-use": LinkUse;
  /** In an embed, the code that signed this member in. */
  "sign-in-code": string;
  /** The hash of the page that the player left to sign in. */
  "signing-in-from": string;
  /** The id of the guest who has been told how to keep their games. */
  "told-how-to-keep": string;
  /** The game on the table. `commitment` is as this browser first saw it, and `replaces` is a game being given up. */
  game: { id: string; commitment: string; replaces?: string };
  /** The ids of the latest practice games whose seed the player chose. */
  seeded: string[];
  /** A seat at a live game: whether the player knows that it has started, and a tap that may not have arrived. */
  seat: { id: string; isPlaying?: boolean; tap?: Tap };
  unsent: UnsentCard[];
  /** Where the last review was left, and in which entry of the browser's history. */
  review: { id: string; step: number; visit: string };
  hints: boolean;
  language: string;
  /** The library's notes for checking deals. */
  "poker-squares-seen": string;
}

type Key = keyof Stored;

/** `localStorage` under a prefix. Where a browser refuses it, values last as long as the page. */
export class BrowserStorage {
  readonly #unsaved = new Map<string, unknown>();

  constructor(private readonly prefix: string) {}

  load<K extends Key>(key: K): Stored[K] | null {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key) as Stored[K] | null;
    try {
      return JSON.parse(localStorage.getItem(this.prefix + key) ?? "null") as Stored[K] | null;
    } catch {
      return null;
    }
  }

  /** Saving null removes the key. */
  save<K extends Key>(key: K, value: Stored[K] | null): void {
    try {
      if (value === null) localStorage.removeItem(this.prefix + key);
      else localStorage.setItem(this.prefix + key, JSON.stringify(value));
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }

  /** Whether the key's last value will outlast the page. */
  isSaved(key: Key): boolean {
    return !this.#unsaved.has(key);
  }

  removeAllBut(...kept: Key[]): void {
    for (const key of [...this.#unsaved.keys(), ...this.#savedKeys()] as Key[])
      if (!kept.includes(key)) this.save(key, null);
  }

  onChangeInOtherTab(key: Key, listener: () => void, signal: AbortSignal): void {
    addEventListener("storage", (event) => event.key === this.prefix + key && listener(), { signal });
  }

  #savedKeys(): string[] {
    try {
      return Object.keys(localStorage)
        .filter((name) => name.startsWith(this.prefix))
        .map((name) => name.slice(this.prefix.length));
    } catch {
      return [];
    }
  }
}
