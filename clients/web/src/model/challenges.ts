// Facts about challenges and the attempts at them.

import type { Attempt, Challenge, Game } from "./types";

/** Returns when the first of these will next open, close, become final or be revealed, in milliseconds. */
export function nextChange(...challenges: Challenge[]): number {
  const times = challenges.map(({ status, opens_at, closes_at, final_at, reveals_at, deal, live }) => {
    // Only its last card ends a live game.
    if (live && status === "finishing") return Infinity;
    const time = { upcoming: opens_at, open: closes_at, finishing: final_at }[status];
    return time || deal.seed === null ? Date.parse(time ?? reveals_at) : Infinity;
  });
  return Math.min(...times);
}

/** In a challenge between friends, whoever has finished can see the others' grids before the reveal. */
export const canCompare = ({ challenge, game }: Attempt): boolean =>
  challenge.id.startsWith("friends-") && (game?.status === "finished" || challenge.deal.seed !== null);

/** Returns why a finished game is on no board, or null if it counted. */
export function whyUncounted(
  game: Game,
  challenge?: Challenge | null,
): "practice" | "live" | "late" | "void" | null {
  if (game.counted !== false) return null;
  if (game.mode === "practice") return "practice";
  // A seat may have been removed, or have placed no card of its own.
  if (game.mode === "live") return "live";
  // An attempt that ended in time can only have been taken off its board by a moderator.
  const wasInTime = challenge && Date.parse(game.finished_at ?? "") < Date.parse(challenge.final_at);
  return wasInTime ? "void" : "late";
}
