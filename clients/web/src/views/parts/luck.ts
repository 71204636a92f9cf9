// A game's score, split into luck and the cost of its placements.

import type { Words } from "../../i18n/words";

export interface Split {
  score: number;
  luck: number;
  mistakes: number;
}

/** Returns whole numbers. Luck takes up the rounding, so that the figures on the page add up to the score. */
export function rounded({ score, luck, mistakes }: Split): Split & { expected: number } {
  const [expected, lost] = [Math.round(score - luck + mistakes), Math.round(mistakes)];
  return { score, expected, mistakes: lost, luck: score - expected + lost };
}

export function luckAndCost({ t }: Words, split: Split, who: "you" | "other"): string {
  const { luck, mistakes } = rounded(split);
  return t("review-luck-and-cost", {
    luck:
      luck > 0
        ? t("review-luck-good", { count: luck })
        : luck < 0
          ? t("review-luck-bad", { count: -luck })
          : t("review-luck-even"),
    cost: mistakes === 0 ? t("review-cost-nothing", { who }) : t("review-cost", { who, count: mistakes }),
  });
}
