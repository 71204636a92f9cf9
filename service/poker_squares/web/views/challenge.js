// One challenge, daily or not: its state, its deadline, the player's attempt and its board.

import { challengeName, deadline } from "../challenges.js";
import { h, refill } from "../dom.js";
import { absoluteLink } from "../navigation.js";
import { entriesPanel, followBoard, spreadPanel } from "../parts/board.js";
import { challengeCard } from "../parts/challenge.js";
import { openShare } from "../parts/share.js";
import { label } from "../words.js";

/** @import { Context } from "../types.js" */

/**
 * @param {Context} context
 * @param {string} [id]
 * @param {string} [from] Where the page of its board starts.
 */
export async function challengeView(context, id = "none", from) {
  const element = h("div.page");
  await followBoard(context, `challenge:${id}`, from, (page) => {
    if (!page.attempt) return;
    const { challenge } = page.attempt;
    const share = () => openShare("Link to this challenge", absoluteLink("challenge", challenge.id));
    const card = challengeCard(context, page.attempt, {
      button: h("button", { id: "link", onclick: share }, "Link"),
      footer: [h("p", deadline(challenge)), h("p.badge.gold", label(challenge.status))],
    });
    refill(
      element,
      h("h1.unseen", challengeName(challenge)),
      h(
        "div.columns",
        h("div.stack.pinned", card, spreadPanel(page)),
        entriesPanel(page, ["challenge", id], h("h2", "Board")),
      ),
    );
  });
  return element;
}
