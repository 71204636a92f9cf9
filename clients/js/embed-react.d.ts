// Lets React's JSX have the two elements of `/embed.js`. It needs React 19's types.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { PokerSquaresBoardElement, PokerSquaresFinishedEvent, PokerSquaresGameElement } from "./embed.js";

type Props<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Omit<Element, keyof HTMLElement>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "poker-squares-game": Props<PokerSquaresGameElement> & {
        "onpoker-squares-finished"?: (event: PokerSquaresFinishedEvent) => void;
      };
      "poker-squares-board": Props<PokerSquaresBoardElement>;
    }
  }
}
