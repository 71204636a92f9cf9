// What a view is given. The site, the console and each embed make their own, so a view works in any of them.

import type { Accounts } from "../client/accounts";
import type { Client } from "../client/client";
import type { Server } from "../client/server";
import type { Session } from "../client/session";
import type { BrowserStorage } from "../client/storage";
import type { Words } from "../i18n/words";
import type { Route } from "../model/routes";
import type { Api, Game } from "../model/types";
import type { Sheets } from "./sheets";

/** Notes about one entry of the browser's history. A view finds them again after Back or a redraw. */
export interface Visit {
  /** It stays the same through a reload, which the rest does not. */
  readonly id: string;
  scroll?: number;
  step?: number;
  /** How many rows each list has been asked to show. */
  readonly lengths: Record<string, number>;
}

export interface Navigation {
  href: (...route: Route) => string;
  go: (...route: Route) => void;
  /** Like `go`, but leaves no entry for Back to return to, and keeps the notice. */
  replace: (...route: Route) => void;
  /** Loads and draws the present route afresh. */
  redraw: () => void;
}

export interface PageContext extends Navigation {
  /** Its requests and sockets end with `signal`. */
  api: Api;
  /** Aborts when the player leaves the view. */
  signal: AbortSignal;
  words: Words;
  server: Server;
  visit: Visit;
  sheets: Sheets;
  /** Shows a short notice. */
  notify: (text: string) => void;
  /** Says something to a screen reader alone. */
  announce: (text: string) => void;
  /** Tells the player of a failure, in their words. */
  report: (error: unknown) => void;
}

/** How a game came to the table. */
export interface Dealt {
  /** The player chose its seed, so "Play again" deals the same cards. */
  isSeeded?: boolean;
  /** The id of the game that is being given up for it. */
  replaces?: string;
}

/** For a view that a player sees, on the site or in an embed. */
export interface Context extends PageContext {
  client: Client;
  session: Session;
  storage: BrowserStorage;
  /** In an embed the publisher has chosen what is played, so a view offers nothing else. */
  isEmbedded: boolean;
  /** Puts a game on the table, and opens it. */
  play: (game: Game, dealt?: Dealt) => void;
}

export interface SiteContext extends Context {
  accounts: Accounts;
}
