// A challenge in a list, and its terms.

import type { TemplateResult } from "lit";
import { nullOn } from "../../client/errors";
import { dotted } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import { dailyDate } from "../../model/calendar";
import { LARGEST_PAGE } from "../../model/limits";
import type { Api, Challenge } from "../../model/types";
import type { PageContext } from "../../shell/context";
import { duration } from "../words";
import { row, type Terms } from "./lists";

export const isDaily = ({ id }: { id: string }): boolean => dailyDate(id) !== null;
export const isPlayersOwn = ({ id }: { id: string }): boolean => /^friends-[a-z2-7]{16}$/.test(id);

/** Returns the challenges that still exist, by id. */
export async function readChallenges(api: Api, ids: (string | null)[]): Promise<Map<string, Challenge>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  const found = await Promise.all(wanted.map((id) => api.getChallenge(id).catch(nullOn("not_found"))));
  return new Map(found.filter((each) => each !== null).map((each) => [each.id, each]));
}

/** Returns the challenges that are open or upcoming. */
export async function readOpenAndUpcoming(api: Api): Promise<Challenge[]> {
  const read = (status: "open" | "upcoming") =>
    api.listChallenges({ status, live: true, limit: LARGEST_PAGE });
  return (await Promise.all([read("open"), read("upcoming")])).flatMap(({ challenges }) => challenges);
}

/** Returns whether nobody can start a challenge only because its table is retired. That table must have been read. */
export const isStalled = ({ server }: PageContext, { status, table }: Challenge): boolean =>
  (status === "open" || status === "upcoming") && server.table(table).retired;

/** The challenge's table must have been read. */
export const summaryOf = (context: PageContext, challenge: Challenge): string =>
  dotted(
    context.words.deadline(challenge),
    !isDaily(challenge) && `${context.server.table(challenge.table).name} table`,
    isStalled(context, challenge) && "nobody can start, because that table is retired",
    challenge.live && "live",
    challenge.join_code && `code ${challenge.join_code}`,
    !challenge.listed && "unlisted",
  );

export const challengeRow = (context: PageContext, challenge: Challenge): TemplateResult =>
  row(
    context.href("challenge", challenge.id),
    userText(context.words.challenge(challenge)),
    summaryOf(context, challenge),
  );

export type CupTerms = Pick<
  Challenge,
  "table" | "closes_at" | "final_at" | "reveals_at" | "verified_only" | "listed" | "live"
> & { /** Null for a cup that opens as it is made. */ opens_at: string | null };

export function termsOf({ api, words, server }: PageContext, cup: CupTerms): Terms {
  // How far off a time is shows a slip in its year or month, which the date alone hides.
  const when = (moment: string) => {
    const ahead = Date.parse(moment) - api.now();
    return `${words.time(moment)} (${ahead > 0 ? `in ${duration(ahead)}` : `${duration(-ahead)} ago`})`;
  };
  return [
    ["Table", userText(server.table(cup.table).name)],
    ["Opens", cup.opens_at ? when(cup.opens_at) : "At once"],
    [cup.live ? "Starts" : "Closes", when(cup.closes_at)],
    ["Results final", !cup.live && when(cup.final_at)],
    ["Cards revealed", !cup.live && when(cup.reveals_at)],
    ["Pace", cup.live && `Live, with ${cup.live.seconds_per_card} seconds a card`],
    ["Who can play", cup.verified_only ? "Signed-in players only" : "Guests and signed-in players"],
    ["Who can find it", cup.listed ? "Everyone" : "Only those who have its link"],
  ];
}
