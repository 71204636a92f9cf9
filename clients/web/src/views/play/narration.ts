// The state of a game in words: beside the grid, and for a screen reader.

import type { Words } from "../../i18n/words";
import type { Game, Line, Placement } from "../../model/types";

/** A card that has had no answer by then is shown as unsent. An ordinary answer on a slow link comes sooner. */
export const UNSENT_AFTER_MS = 800;

export function caption(
  words: Words,
  game: Game,
  isUnsent: boolean,
): { headline: string; detail: string; otherDetails: string[] } {
  const { t } = words;
  const otherDetails = [t("tap-to-place"), t("unsent"), t("all-down")];
  if (game.status === "finished")
    return { headline: words.verdict(game) ?? t("finished"), detail: t("all-down"), otherDetails };
  if (!game.next_card)
    return { headline: t("abandoned"), detail: t("abandoned-after", { count: game.turn }), otherDetails };
  const inHand = game.turn === 0 ? t("tap-to-place") : words.capitalise(words.card(game.next_card));
  return {
    headline: t("cards-left", { count: game.cards_left }),
    detail: isUnsent ? t("unsent") : inHand,
    otherDetails,
  };
}

export function narration(words: Words, game: Game, placement?: Placement, scored: Line[] = []): string {
  const { t } = words;
  const sentences = [
    placement &&
      words.capitalise(
        t("said-placed", { card: words.card(placement.card), square: words.square(placement) }),
      ),
    ...scored.map((line) => t("sentence", { text: words.line(line) })),
    scored.length > 0 && t("said-total", { score: game.score }),
    game.next_card
      ? t("said-next", { card: words.card(game.next_card), count: game.cards_left })
      : t("said-over"),
  ];
  return sentences.filter(Boolean).join(" ");
}
