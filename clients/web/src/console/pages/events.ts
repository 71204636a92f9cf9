// The feed of events, as a bot would read it.

import { html, nothing, type TemplateResult } from "lit";
import type { Schema } from "poker-squares-sdk";
import { panel } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { row, rows } from "../parts/lists";
import { oddsName } from "../words";

export const eventsPage: ConsolePage = async (context, after?: string) => {
  const { events, cursor } = await context.api.listEvents({ after, limit: 100 });
  const items = events.map((event) => eventRow(context, event));
  const later = html`<a class="button" href=${context.href("events", cursor)}>Later</a>`;
  return html`<div class="page broad">
    <h1>Events</h1>
    ${panel("Oldest first", rows(items, "No more so far."), events.length > 0 ? later : nothing)}
  </div>`;
};

function eventRow(
  { words, href }: PageContext,
  event: Schema<"EventList">["events"][number],
): TemplateResult {
  const at = words.time(event.at);
  if ("challenge" in event) {
    const verb = event.type === "challenge_opened" ? " opened" : " closed";
    return row(href("challenge", event.challenge.id), [userText(event.challenge.name), verb], at);
  }
  const name = userText(event.player.name);
  if ("foresight" in event)
    return row(
      href("player", event.player.id),
      [name, ` may know the cards: ${oddsName(event.foresight)} to 1`],
      at,
    );
  const ranks = event.boards.map(({ id, rank }) => `#${rank} on ${id}`).join(", ");
  return row(href("attempt", event.game_id), [name, ` scored ${event.score}`], `${at} · ${ranks}`);
}
