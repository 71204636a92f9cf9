// The boards that the player is on.

import { html, nothing, type TemplateResult } from "lit";
import { dotted } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import { dailyDate } from "../../model/calendar";
import { isSkillBoard, skillBoard } from "../../model/skill";
import type { Context } from "../../shell/context";
import { boardName, type BoardSubject, whatCounts } from "../parts/board-words";

// No route lists a player's entries, so each likely board is asked. These keep that to a few requests.
const LATEST_CHALLENGES = 3;
const LEAGUES = 10;
const PERIODS = [":today", ":this-week", ":this-month", ""];

export interface OwnBoard extends BoardSubject {
  /** Its id in a link. For a period this is an alias, which moves on at midnight. */
  route: string;
  rank: number;
  total: number;
}

/** Returns the player's latest challenges, their leagues, their ranked boards from the shortest period up, and skill. */
export async function readOwnBoards({ api, session, server }: Context): Promise<OwnBoard[]> {
  if (!session.token) return [];
  const [player, { challenges }, { series }] = await Promise.all([
    session.refresh(api),
    api.listMyChallenges({ limit: LATEST_CHALLENGES }),
    api.listSeries({ limit: LEAGUES }),
  ]);
  if (!player) return [];
  const rankedTables = Object.keys(player.stats)
    .filter((table) => player.stats[table]?.finished)
    .sort((one, other) => Number(other === player.table) - Number(one === player.table));
  const candidates = [
    ...challenges.map((challenge) => ({ route: challenge.leaderboard, challenge })),
    ...(challenges.length > 0 ? series : []).map((each) => ({ route: each.leaderboard, series: each })),
    ...rankedTables.flatMap((table) => PERIODS.map((period) => ({ route: table + period }))),
    ...Object.keys(player.skill).flatMap((table) =>
      player.skill[table] ? [{ route: skillBoard(table) }] : [],
    ),
  ];
  const found = candidates.map(async (candidate) => {
    const { id, table, total, entries } = await api.getLeaderboard(candidate.route, { players: player.id });
    return entries.map(({ rank }) => ({ ...candidate, id, table, total, rank }));
  });
  const boards = (await Promise.all(found)).flat();
  await server.readTablesOf(api, ...boards);
  return boards;
}

export function ownBoardRow(context: Context, board: OwnBoard, isShown: boolean): TemplateResult {
  const { words, server, href } = context;
  const note = dotted(words.table(server.table(board.table)), whatCounts(words, board));
  // A daily and a day's ranked board are both named by their date.
  const mode =
    board.series || isSkillBoard(board)
      ? null
      : !board.challenge
        ? "ranked"
        : dailyDate(board.challenge.id) && "daily";
  const name = dotted(mode && words.t("mode", { mode }), boardName(context, board));
  return html`<li class="row linked" aria-current=${isShown ? "true" : nothing}>
    <span class="grow">
      <a href=${href("boards", board.route)}><b>${userText(name)}</b></a>
      <span class="small muted">${note}</span>
    </span>
    <span class="standing">
      <b>${words.t("rank", { rank: board.rank })}</b>
      <span class="small muted">${words.t("out-of", { total: board.total })}</span>
    </span>
  </li>`;
}
