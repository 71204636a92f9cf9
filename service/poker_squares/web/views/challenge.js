// One challenge, daily or not: its state, its deadline, the player's attempt and its board.

import { challengeName, deadline } from "../challenges.js";
import { h, refill } from "../dom.js";
import { report } from "../errors.js";
import { absoluteLink, link, replaceRoute } from "../navigation.js";
import { canCompare, entriesPanel, followBoard, spreadPanel } from "../parts/board.js";
import { challengeCard } from "../parts/challenge.js";
import { readGrids, sideBySide } from "../parts/friends.js";
import { invitation } from "../parts/invitation.js";
import { openShare } from "../parts/share.js";
import * as session from "../session.js";
import { label } from "../words.js";

/** @import { BoardPage, Context } from "../types.js" */

const GRIDS = 6;

/**
 * @param {Context} context
 * @param {string} [id]
 * @param {string} [from] Where the page of its board starts.
 */
export async function challengeView(context, id = "none", from) {
  const element = h("div.page");
  const grids = h("section.panel", { hidden: "" });

  /** @param {BoardPage} page */
  async function showGrids({ board, own }) {
    const others = board.entries.filter(({ player }) => player.id !== own?.player.id);
    const found = await readGrids(context.api, [...(own ? [own] : []), ...others].slice(0, GRIDS));
    grids.toggleAttribute("hidden", found.length < 2);
    refill(grids, h("h2", "Side by side"), sideBySide(found));
  }

  await followBoard(context, `challenge:${id}`, from, (page) => {
    if (!page.attempt) return;
    const { challenge } = page.attempt;
    if (challenge.live && challenge.status !== "closed") return replaceRoute(link("live", challenge.id));
    const url = absoluteLink("challenge", challenge.id);
    const card = challengeCard(context, page.attempt, {
      button: h("button", { id: "link", onclick: () => openShare("Link to this challenge", url) }, "Link"),
      footer: [h("p", deadline(challenge)), h("p.badge.gold", label(challenge.status))],
    });
    const isInviting = challenge.status === "open" && challenge.host_id === session.player()?.id;
    const invite = isInviting && h("section.panel", h("h2", "Send this to your friends"), invitation(url));
    if (canCompare(page.attempt)) showGrids(page).catch(report);
    refill(
      element,
      h("h1.unseen", challengeName(challenge)),
      h(
        "div.columns",
        h("div.stack", grids, page.own ? [card, invite] : [invite, card], spreadPanel(page)),
        entriesPanel(page, ["challenge", id], h("h2", "Board")),
      ),
    );
  });
  return element;
}
