// The types that the web client's JSDoc names.

import type { PokerSquares, Schema } from "../../../clients/js/src/poker-squares.js";

export type Api = PokerSquares;
export type Challenge = Schema<"Challenge">;
export type Distribution = Schema<"Distribution">;
export type Entry = Schema<"Entry">;
export type Game = Schema<"Game">;
export type Leaderboard = Schema<"Leaderboard">;
export type Placement = Schema<"Placement">;
export type Player = Schema<"Player">;
export type Round = Schema<"Round">;
export type Series = Schema<"Series">;
export type Service = Schema<"Service">;
export type Standing = Schema<"Standing">;
export type Streak = Schema<"Streak">;
export type Table = Schema<"Table">;

/** What a view is given. */
export interface Context {
  /** Its requests and sockets end with `signal`. */
  api: Api;
  /** Aborts when the player leaves the view. */
  signal: AbortSignal;
  /** Those in use, and any retired one that `knowTables` has read. */
  tables: Record<string, Table>;
  /** What the view notes here, it finds again after Back or a redraw. */
  place: Record<string, number>;
}

/** A challenge, with the player's own game in it and their entry on its board. */
export interface Attempt {
  challenge: Challenge;
  game: Game | null;
  standing?: Standing | null;
}

/** One page of a board, and all that is shown around it. */
export interface BoardPage {
  board: Leaderboard;
  /** As a challenge's: a period is `finishing` in the hour after its end. */
  status: string;
  own: Standing | null;
  distribution: Distribution;
  attempt: Attempt | null;
  series: Series | null;
}
