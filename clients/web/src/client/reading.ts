// Reads that take more than one request, or that depend on who is playing.

import type { Api, Attempt, Challenge, Distribution, Entry, Game } from "../model/types";
import type { Leaderboard, Series, Standing } from "../model/types";
import { nextChange } from "../model/challenges";
import { nullOn } from "./errors";
import type { Server } from "./server";
import type { Session } from "./session";

interface ReadingContext {
  api: Api;
  server: Server;
  session: Session;
}

/** Some rows of a board, with what the board is of and where the player stands on it. */
export interface BoardPage {
  board: Leaderboard;
  /** As a challenge's status. A period is `finishing` in the hour after its end. */
  status: string;
  own: Standing | null;
  attempt: Attempt | null;
  series: Series | null;
  distribution?: Distribution;
}

export async function readAttempt({ api, server }: ReadingContext, challenge: Challenge): Promise<Attempt> {
  await server.readTablesOf(api, challenge);
  const game = challenge.game_id ? await api.getGame(challenge.game_id).catch(nullOn("not_found")) : null;
  return { challenge, game };
}

/** Returns the player's entry, or null if they are not on the board. `getStanding` would log a 404 for that. */
export async function readStanding(
  { api, session }: ReadingContext,
  board: string,
): Promise<Standing | null> {
  if (!session.player) return null;
  const { entries, total } = await api.getLeaderboard(board, { players: session.player.id });
  return entries[0] ? { ...entries[0], total } : null;
}

export async function readBoardPage(
  context: ReadingContext,
  id: string,
  rows: { limit: number; offset?: number; around?: string },
): Promise<BoardPage> {
  const { api, server } = context;
  const [, kind, subject = ""] = /^(challenge|series):(.*)/i.exec(id) ?? [];
  const [board, own, attempt, series] = await Promise.all([
    api.getLeaderboard(id, rows),
    readStanding(context, id),
    kind?.toLowerCase() === "challenge"
      ? api.getChallenge(subject).then((challenge) => readAttempt(context, challenge))
      : null,
    kind?.toLowerCase() === "series" ? api.getSeries(subject) : null,
  ]);
  await server.readTablesOf(api, board);
  // An alias such as `american:today` names the current period, whatever this device makes of the time.
  const isAlias = board.id.toLowerCase() !== id.toLowerCase();
  const status = attempt?.challenge.status ?? (isAlias ? "open" : statusAt(api.now(), board));
  return { board, status, own, series, attempt: attempt && { ...attempt, standing: own } };
}

/** Returns when the board's status next changes, in milliseconds. */
export function nextChangeOfBoard({ attempt, board, status }: BoardPage): number {
  if (attempt) return nextChange(attempt.challenge);
  const time = { upcoming: board.starts_at, open: board.ends_at, finishing: board.final_at }[status];
  return time ? Date.parse(time) : Infinity;
}

/** Returns the entries with their games, leaving out any game that is gone or still hidden. */
export async function readGrids(api: Api, entries: Entry[]): Promise<{ entry: Entry; game: Game }[]> {
  const grids = entries.map(async (entry) => {
    const game = await api.getGame(entry.game_id).catch(nullOn("not_found", "forbidden"));
    return game ? [{ entry, game }] : [];
  });
  return (await Promise.all(grids)).flat();
}

function statusAt(now: number, { starts_at, ends_at, final_at }: Leaderboard): string {
  if (!starts_at || !ends_at || !final_at) return "open";
  if (now < Date.parse(starts_at)) return "upcoming";
  if (now < Date.parse(ends_at)) return "open";
  return now < Date.parse(final_at) ? "finishing" : "closed";
}
