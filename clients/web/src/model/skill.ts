import type { Progress } from "./types";

const GAMES_IN_SKILL = 20;
export const FINISHED_FOR_SKILL = 3;
export const FINISHED_FOR_BOARD = 10;

export const skillBoard = (table: string): string => `skill:${table}`;

export const isSkillBoard = ({ id, table }: { id: string; table: string }): boolean =>
  id === skillBoard(table);

/** Returns the skill after each of these games, going by them alone. The first two give none. */
export function skillOverTime(games: Progress["games"]): (number | null)[] {
  return games.map((_, index) => {
    const latest = games.slice(Math.max(0, index + 1 - GAMES_IN_SKILL), index + 1);
    if (latest.length < FINISHED_FOR_SKILL) return null;
    return latest.reduce((sum, { score, luck }) => sum + score - luck, 0) / latest.length;
  });
}
