// What has happened, newest first.

import { html, nothing, type TemplateResult } from "lit";
import type { Schema } from "poker-squares-sdk";
import { nullOn } from "../../client/errors";
import { dotted, panel } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import { periodOf } from "../../model/calendar";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { PAGE_SIZE, row, rows } from "../parts/lists";
import { listed, ordinal } from "../words";

type FeedEvent = Schema<"EventList">["events"][number];
type EntryEvent = Schema<"EntryEvent">;
/** The name of the challenge, series or table of each board, by the board's id. */
type BoardNames = Map<string, string>;

export const eventsPage: ConsolePage = async (context, after?: string) => {
  const { api, href } = context;
  const { events, cursor } = await api.listEvents({ order: "newest", after, limit: PAGE_SIZE });
  const boards = new Set(
    events.flatMap((event) => ("boards" in event ? event.boards.map(({ id }) => id) : [])),
  );
  const [older, ...names] = await Promise.all([
    api.listEvents({ order: "newest", after: cursor, limit: 1 }),
    ...[...boards].map(async (id) => [id, await nameOfBoard(context, id)] as const),
  ]);
  const items = await Promise.all(events.map((event) => eventRow(context, event, new Map(names))));
  const buttons = html`<div class="buttons">
    ${after ? html`<a class="button" href=${href("events")}>Newest</a>` : nothing}
    ${older.events.length > 0 ? html`<a class="button" href=${href("events", cursor)}>Older</a>` : nothing}
  </div>`;
  return html`<div class="page broad">
    <h1>Events</h1>
    ${panel("The last week, newest first", rows(items, "Nothing has happened yet."), buttons)}
  </div>`;
};

async function nameOfBoard({ api, words, server }: PageContext, board: string): Promise<string> {
  const [kind = "", id = ""] = board.split(":");
  if (kind === "challenge") {
    const challenge = await api.getChallenge(id).catch(nullOn("not_found"));
    return challenge ? words.challenge(challenge) : "a challenge that is gone";
  }
  const series = kind === "series" ? await api.getSeries(id).catch(nullOn("not_found")) : undefined;
  if (series === null) return "a series that is gone";
  await server.readTablesOf(api, series ?? { table: kind });
  return series
    ? words.series(series, server.table(series.table))
    : `a ranked ${server.table(kind).name} game`;
}

function eventRow(context: PageContext, event: FeedEvent, names: BoardNames): unknown {
  const { words, href } = context;
  if ("boards" in event) return entryRow(context, event, names);
  const at = words.time(event.at);
  if ("foresight" in event)
    return row(
      href("player", event.player.id),
      [userText(event.player.name), " seems to know the cards"],
      at,
    );
  const [link, name] = [href("challenge", event.challenge.id), userText(words.challenge(event.challenge))];
  if (!("entries" in event)) return row(link, [name, " opened"], at);
  const winners = event.entries.filter(({ rank }) => rank === 1);
  const outcome = winners[0]
    ? `won by ${listed(winners.map(({ player }) => player.name))} with ${winners[0].score}`
    : "nobody finished";
  return row(link, [name, " is over"], userText(dotted(at, outcome)));
}

async function entryRow(
  { api, words, href }: PageContext,
  { at, game_id, player, score, boards }: EntryEvent,
  names: BoardNames,
): Promise<TemplateResult> {
  // An event has the ranks of its own moment, which mislead once the result has been taken off its boards.
  const now = await api.getAttempt(game_id).catch(nullOn("not_found"));
  const place = ({ id, rank }: EntryEvent["boards"][number]) => {
    if (id.startsWith("series:")) return `${ordinal(rank)} in ${names.get(id)}`;
    if (id.startsWith("challenge:")) return `${ordinal(rank)} on its board`;
    const period = periodOf(id);
    return `${ordinal(rank)} of ${period ? `the ${period.kind}` : "all time"}`;
  };
  const removal = now?.void ? "since made void" : now?.player.banned && "since banned";
  const note = dotted(words.time(at), removal || `then ${listed(boards.map(place))}`);
  const title = [
    userText(player.name),
    ` scored ${score} in `,
    userText(names.get(boards[0]?.id ?? "") ?? ""),
  ];
  return row(href("attempt", game_id), title, userText(note));
}
