// Everything that the Daily tab shows, read from the API.

import { readAttempt, readStanding } from "../../client/reading";
import { dailyDate } from "../../model/calendar";
import { periodOfLeague } from "../../model/series";
import { isShipped } from "../../model/tables";
import type { Api, Attempt, Challenge, Entry, Player, Series, Standing } from "../../model/types";
import type { Context } from "../../shell/context";
import type { Page } from "../parts/paged-list";

// A closed challenge with friends is shown while it is among the player's latest so many.
const RECENT = 10;
const SERIES_A_PAGE = 10;

export type ListedAttempt = Attempt & { id: string };

export interface Agenda {
  streak?: Player["streak"];
  today: Attempt;
  /** The other challenges that are not yet past, and the player's recent unlisted ones. */
  others: ListedAttempt[];
  /** The week's and the month's. */
  leagues: League[];
  /** The operator's series that have begun and are not yet final. */
  running: Series[];
}

export interface League {
  series: Series;
  top: Entry[];
  own: Standing | null;
}

/** Returns the table of the daily that the player last entered today, or else their own table. */
export async function tableToShow({ api, session }: Context): Promise<string> {
  const { player } = session;
  if (!player) return "american";
  const { challenges } = await api.listMyChallenges({ limit: RECENT });
  const entered = challenges.find(({ id, status }) => dailyDate(id) && status === "open");
  return [entered?.table, player.table].find(isShipped) ?? "american";
}

export async function readAgenda(context: Context, table: string): Promise<Agenda> {
  const { api, session } = context;
  const todaysId = `daily-${table}-today`;
  const listed = async (status: "open" | "finishing" | "upcoming") =>
    (await listAttempts(context, { status, limit: 100 })).items;
  const [player, today, standing, leagues, running, unlisted, open, finishing, upcoming] = await Promise.all([
    session.refresh(api),
    api.getChallenge(todaysId).then((challenge) => readAttempt(context, challenge)),
    readStanding(context, `challenge:${todaysId}`),
    Promise.all(["week", "month"].map((period) => readLeague(context, `daily-${table}-this-${period}`))),
    readRunning(context),
    readUnlisted(context),
    listed("open"),
    listed("finishing"),
    listed("upcoming"),
  ]);
  const others = [...unlisted, ...open, ...finishing, ...upcoming.reverse()].filter(
    ({ id }) => id !== today.challenge.id,
  );
  return { streak: player?.streak, today: { ...today, standing }, others, leagues, running };
}

export async function listAttempts(
  context: Context,
  query: Parameters<Api["listChallenges"]>[0],
): Promise<Page<ListedAttempt>> {
  const { challenges, total } = await context.api.listChallenges({ ...query, live: true });
  return { total, items: await withAttempts(context, challenges) };
}

async function readUnlisted(context: Context): Promise<ListedAttempt[]> {
  if (!context.session.token) return [];
  const { challenges } = await context.api.listMyChallenges({ limit: 50 });
  const shown = challenges.filter(({ listed, status }, n) => !listed && (status !== "closed" || n < RECENT));
  return withAttempts(context, shown);
}

const withAttempts = (context: Context, challenges: Challenge[]) =>
  Promise.all(
    challenges.map(async (challenge) => ({ id: challenge.id, ...(await readAttempt(context, challenge)) })),
  );

/** The operator's series are listed before the leagues, so reading stops at the first league. */
async function readRunning({ api, server }: Context): Promise<Series[]> {
  const operators: Series[] = [];
  for (let offset = 0; offset === operators.length; offset += SERIES_A_PAGE) {
    const { series } = await api.listSeries({ offset, limit: SERIES_A_PAGE });
    operators.push(...series.filter(({ id }) => !periodOfLeague(id)));
  }
  const running = operators.filter(({ status }) => status === "open" || status === "finishing");
  await server.readTablesOf(api, ...running);
  return running;
}

async function readLeague(context: Context, id: string): Promise<League> {
  const [series, { entries }, own] = await Promise.all([
    context.api.getSeries(id),
    context.api.getLeaderboard(`series:${id}`, { limit: 3 }),
    readStanding(context, `series:${id}`),
  ]);
  return { series, top: entries, own };
}
