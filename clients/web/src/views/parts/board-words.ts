// What a board is called, and what counts on it.

import type { Words } from "../../i18n/words";
import { periodOf } from "../../model/calendar";
import { isSkillBoard } from "../../model/skill";
import type { Challenge, Series } from "../../model/types";
import type { PageContext } from "../../shell/context";

/** A board, by its dated id, with the challenge or series that it belongs to. */
export interface BoardSubject {
  id: string;
  table: string;
  challenge?: Challenge | null;
  series?: Series | null;
}

export function boardName(
  { words, server }: PageContext,
  { id, table, challenge, series }: BoardSubject,
): string {
  if (challenge) return words.challenge(challenge);
  if (series) return words.series(series, server.table(table));
  if (isSkillBoard({ id, table })) return words.t("skill");
  const period = periodOf(id);
  return period ? words.capitalise(words.period(period)) : words.t("board-all-time");
}

export function whatCounts({ t }: Words, { id, table, challenge, series }: BoardSubject): string {
  if (challenge) return t("board-counts-challenge");
  if (isSkillBoard({ id, table })) return t("board-counts-skill");
  if (series)
    return series.best_of ? t("board-counts-best", { count: series.best_of }) : t("board-counts-series");
  return t("board-counts-ranked", { period: periodOf(id)?.kind ?? "all" });
}

export const whyEmpty = ({ t }: Words, status: string): string => t("board-empty", { status });
