// The API's types under short names, and a few that join them.

import type { PokerSquares, Schema } from "poker-squares-sdk";

export type Api = PokerSquares;
export type Challenge = Schema<"Challenge">;
export type Distribution = Schema<"Distribution">;
export type Entry = Schema<"Entry">;
export type Game = Schema<"Game">;
export type Hint = Schema<"Hint">;
export type Leaderboard = Schema<"Leaderboard">;
export type Line = Schema<"Line">;
export type Placement = Schema<"Placement">;
export type Player = Schema<"Player">;
export type Progress = Schema<"Progress">;
export type Review = Schema<"Review">;
export type Round = Schema<"Round">;
export type Series = Schema<"Series">;
export type SeriesChallenge = Schema<"SeriesChallenge">;
export type SeriesResult = Schema<"SeriesResult">;
export type Service = Schema<"Service">;
export type Square = Schema<"Square">;
export type Standing = Schema<"Standing">;
export type Table = Schema<"Table">;

/** The cards of a grid, as `cards[row][col]`. */
export type Cards = Game["grid"];

/** A challenge, with the player's own game in it and their entry on its board. */
export interface Attempt {
  challenge: Challenge;
  game: Game | null;
  standing?: Standing | null;
}
