// The types of the two elements that a server's `/embed.js` defines. This file has no code: load that script too.

import type { Schema } from "./types/poker-squares.js";

/** Each property can also be set as the attribute of the same name. */
export interface PokerSquaresGameElement extends HTMLElement {
  /** The id of a challenge to play, such as `daily-american-today`. */
  challenge?: string | null;
  /** A seed to practise on. */
  seed?: string | null;
  /** The id of a game to step through. */
  replay?: string | null;
  /** The scoring table of ranked and practice games. By default, `american`. */
  table?: string | null;
  /** `light` or `dark`. By default, the reader's choice. */
  theme?: string | null;
  /** A code from your own back end, which signs the reader in. Without one, the reader is a guest. */
  signInCode?: string | null;
}

export interface PokerSquaresBoardElement extends HTMLElement {
  /** The id of a board, such as `challenge:daily-american-today`. */
  board?: string | null;
  /** How many rows to show, from 1 to 100. By default, 10. */
  limit?: string | number | null;
  /** `light` or `dark`. By default, the reader's choice. */
  theme?: string | null;
}

/** The last card of a game is down. It bubbles, and `detail` is the finished game. */
export type PokerSquaresFinishedEvent = CustomEvent<Schema<"Game">>;

declare global {
  interface HTMLElementTagNameMap {
    "poker-squares-game": PokerSquaresGameElement;
    "poker-squares-board": PokerSquaresBoardElement;
  }

  interface GlobalEventHandlersEventMap {
    "poker-squares-finished": PokerSquaresFinishedEvent;
  }
}
