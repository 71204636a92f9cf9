// The feed of events, as a bot would read it.

import { h } from "../dom.js";
import { link } from "../navigation.js";
import { timeName } from "../words.js";
import { oddsName } from "./attempts.js";
import { panel, row, rows } from "./forms.js";

/** @import { Schema } from "../../../../clients/js/src/poker-squares.js" */
/** @import { Context } from "../types.js" */

/** @type {(context: Context, after?: string) => Promise<Element>} */
export async function eventsView({ api }, after) {
  const { events, cursor } = await api.listEvents({ after, limit: 100 });
  return h(
    "div.page",
    h("h1", "Events"),
    panel(
      "Oldest first",
      rows(events.map(eventRow), "No more so far."),
      events.length > 0 && h("a.button", { href: link("events", cursor) }, "Later"),
    ),
  );
}

/** @param {Schema<"EventList">["events"][number]} event */
function eventRow(event) {
  const at = timeName(event.at);
  if ("challenge" in event) {
    const verb = event.type === "challenge_opened" ? " opened" : " closed";
    return row(link("challenge", event.challenge.id), [h("bdi", event.challenge.name), verb], at);
  }
  const name = h("bdi", event.player.name);
  if ("foresight" in event)
    return row(
      link("player", event.player.id),
      [name, ` may know the cards: ${oddsName(event.foresight)} to 1`],
      at,
    );
  const ranks = event.boards.map(({ id, rank }) => `#${rank} on ${id}`).join(", ");
  return row(link("attempt", event.game_id), [name, ` scored ${event.score}`], `${at} · ${ranks}`);
}
