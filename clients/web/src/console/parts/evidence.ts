// The evidence that a player knew the cards, in plain words. The odds are bounds, so each claim says "at most".

import type { Player } from "../../model/types";
import { count, oddsName } from "../words";
import { type AnalysedAttempt, isSuspect, NOTABLE, oddsOf } from "./suspects";

const STRENGTHS = [
  [1000, "very strong"],
  [100, "strong"],
  [0, "moderate"],
] as const;

export const WHAT_IS_USUAL =
  "An honest player leaves room for cards that often never come. At least 19 honest attempts in 20 show no sign at all.";

/** Returns a conclusion, and a sentence on how far it can be trusted. `field` is how many attempts there are. */
export function judge(attempt: AnalysedAttempt, field: number): [conclusion: string, strength: string] {
  const odds = oddsOf(attempt);
  if (isSuspect(attempt, field)) {
    const rarity = odds / field;
    const strength = STRENGTHS.find(([least]) => rarity >= least)?.[1];
    const where = odds === attempt.foresight ? "In this game" : "Over their latest games";
    return [
      "It looks as if this player knew the cards.",
      `${where}, they kept leaving room for just the cards that came. The evidence is ${strength}: ` +
        `with ${count(field, "attempt")} here, luck would make an honest one look like this at most 1 time in ${oddsName(rarity)}.`,
    ];
  }
  if (attempt.foresight === null)
    return [
      "It has not been checked yet.",
      "That happens soon after the attempt ends, or its challenge does.",
    ];
  if (odds < NOTABLE)
    return [
      "There is no sign that this player knew the cards.",
      "Someone who used them only a little can go unseen.",
    ];
  return [
    "The cards came kindly, but that may well be luck.",
    `The evidence is weak: among ${count(field, "attempt")}, luck alone can do this. Watch whether it happens again.`,
  ];
}

export function aboutPlayer({ foresight }: Player): string {
  if (typeof foresight !== "number") return "None of this player’s attempts has been checked yet.";
  if (foresight < NOTABLE) return "This player’s last ten attempts show no sign of knowing the cards.";
  if (foresight < 1000)
    return "The cards came kindly in this player’s last ten attempts, but that may well be luck.";
  return (
    "This player’s last ten attempts look as if they knew the cards. Of honest players who make 100 attempts, " +
    `at most 1 in ${oddsName(foresight / 100)} ever looks like this.`
  );
}
