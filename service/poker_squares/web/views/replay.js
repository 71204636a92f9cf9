// Any visible game, step by step. With a review, each step also says what the placement cost.

import { h } from "../dom.js";
import { action, nullOn } from "../errors.js";
import { play, practiceGame } from "../games.js";
import { absoluteLink, link } from "../navigation.js";
import { dealCheck } from "../parts/fairness.js";
import { message } from "../parts/message.js";
import { playerName } from "../parts/player-name.js";
import { createReview } from "../parts/review.js";
import { openShare } from "../parts/share.js";
import { createStepper } from "../parts/stepper.js";
import * as session from "../session.js";
import { modeName, timeName } from "../words.js";

export const replayView = (context, id, step) => view(context, id, step, false);
export const reviewView = (context, id, step) => view(context, id, step, true);

async function view(context, id = "none", requestedStep, isReview) {
  const { api, tables } = context;
  let game;
  try {
    game = await api.game(id);
  } catch (error) {
    const wayOn = h("a.button.primary", { href: link() }, "Play");
    if (error.code === "not_found")
      return message("No such game", "It may have been deleted, or the link may have been cut short.", wayOn);
    if (error.code === "forbidden")
      return message(
        "Not yet",
        "A challenge’s games stay hidden until its deal is revealed, so that nobody learns the cards.",
        wayOn,
      );
    throw error;
  }
  const isFinished = game.status === "finished";
  const [placements, owner, challenge, analysis] = await Promise.all([
    api.placements(id),
    api.player(game.player_id).catch(nullOn("not_found")),
    game.challenge_id && api.challenge(game.challenge_id),
    isReview && isFinished && session.ensurePlayer(api).then(() => api.review(id)),
  ]);

  const review =
    analysis &&
    createReview(analysis, {
      isOwn: game.player_id === session.player()?.id,
      onStep: (step) => stepper.jump(step),
    });
  const stepper = createStepper(context, game, placements, review);
  stepper.seek(
    /^\d+$/.test(requestedStep) ? Number(requestedStep) : review ? review.opening : placements.length,
  );

  const practise = action(async () =>
    play(await practiceGame(api, { seed: game.deal.seed, table: game.table })),
  );
  const share = () =>
    openShare(
      "Link to this replay",
      absoluteLink("replay", id, ...stepper.linkParts()),
      challenge && !game.deal.seed ? "Others can open it once the deal is revealed." : null,
    );
  const about = [
    `${modeName(game)} game`,
    tables[game.table].name,
    isFinished ? timeName(game.finished_at) : game.status === "active" ? "in progress" : game.status,
  ];

  return h(
    "div.page.replay",
    h(
      "div.title",
      h("h1", review ? "Review" : "Replay", owner && [h("span.muted", "·"), playerName(owner)]),
      h("p.small.muted", about.join(" · ")),
    ),
    review && review.summary,
    stepper.element,
    h(
      "div.stack.aside",
      review ? review.details : stepper.dealt,
      h(
        "div.buttons",
        isFinished && !review && h("a.button.primary", { href: link("review", id) }, "Review"),
        game.deal.seed !== null && h("button", { onclick: practise }, "Practise deal"),
        h("button", { onclick: share }, "Share link"),
      ),
      await dealCheck(game.deal, placements, challenge?.reveals_at),
    ),
  );
}
