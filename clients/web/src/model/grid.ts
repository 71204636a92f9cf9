// Reading a grid of cards.

import type { Cards, Line, Square } from "./types";

export const FIVE = [0, 1, 2, 3, 4];

export const cardAt = (cards: Cards, { row, col }: Square): string | null => cards[row]?.[col] ?? null;

export const isSameSquare = (one: Square, other: Square): boolean =>
  one.row === other.row && one.col === other.col;

export const squaresOf = ({ kind, index }: Line): Square[] =>
  FIVE.map((n) => (kind === "row" ? { row: index, col: n } : { row: n, col: index }));

/** Returns a copy of `cards`, or of an empty grid, with the `added` cards on their squares. */
export function withCards(cards: Cards | null, added: (Square & { card: string })[]): Cards {
  const cardFor = (square: Square) =>
    added.find((each) => isSameSquare(each, square))?.card ?? cardAt(cards ?? [], square);
  return FIVE.map((row) => FIVE.map((col) => cardFor({ row, col })));
}
