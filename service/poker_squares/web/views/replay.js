// Any visible game, step by step. With a review, each step also says what the placement cost.

import { challengeName } from "../challenges.js";
import { h } from "../dom.js";
import { action, nullOn } from "../errors.js";
import { redrawWhen } from "../fresh.js";
import { play, practiceGame } from "../games.js";
import { absoluteLink, link } from "../navigation.js";
import { dealCheck } from "../parts/fairness.js";
import { message } from "../parts/message.js";
import { playerName } from "../parts/player-name.js";
import { createReview } from "../parts/review.js";
import { openShare } from "../parts/share.js";
import { createStepper } from "../parts/stepper.js";
import { knowTables } from "../server.js";
import * as session from "../session.js";
import { modeName, timeName } from "../words.js";

export const replayView = (context, id, step) => view(context, id, step, false);
export const reviewView = (context, id, step) => view(context, id, step, true);

async function view(context, id = "none", requestedStep, isReview) {
  const { api, tables, place } = context;
  let game;
  try {
    game = await api.getGame(id);
  } catch (error) {
    const wayOn = h("a.button.primary", { href: link() }, "Play");
    if (error.code === "not_found")
      return message("No such game", "It may have been deleted, or the link may have been cut short.", wayOn);
    if (error.code === "forbidden") {
      redrawWhen(context, async () => (await api.getGame(id).catch(nullOn("forbidden"))) !== null);
      return message(
        "Not yet",
        "A challenge’s games stay hidden until its deal is revealed, so that nobody learns the cards.",
        wayOn,
      );
    }
    throw error;
  }
  const isFinished = game.status === "finished";
  const [{ placements }, owner, challenge, analysis] = await Promise.all([
    api.listPlacements(id),
    api.getPlayer(game.player_id).catch(nullOn("not_found")),
    game.challenge_id && api.getChallenge(game.challenge_id),
    isReview && isFinished && session.ensurePlayer(api).then(() => api.getReview(id)),
    knowTables(api, game),
  ]);

  if (challenge && game.deal.seed === null) {
    const isRevealed = async () => (await api.getGame(id)).deal.seed !== null;
    redrawWhen(context, isRevealed, Date.parse(challenge.reveals_at));
  }

  const review =
    analysis &&
    createReview(analysis, {
      isOwn: game.player_id === session.player()?.id,
      onStep: (step) => stepper.jump(step),
    });
  const stepper = createStepper(context, game, placements, review);
  const linkedStep = /^\d+$/.test(requestedStep) ? Number(requestedStep) : null;
  stepper.seek(place.step ?? linkedStep ?? (review ? review.opening : placements.length));

  const practise = action(async () =>
    play(await practiceGame(api, { seed: game.deal.seed, table: game.table })),
  );
  const kind = review ? "review" : "replay";
  const share = () =>
    openShare(
      `Link to this ${kind}`,
      absoluteLink(kind, id, ...(review ? [stepper.step()] : stepper.linkParts())),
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
      challenge &&
        h("a.small", { href: link("challenge", challenge.id) }, h("bdi", challengeName(challenge))),
      game.mode === "practice" && h("p.small.muted.grow", h("span", "Seed ", h("bdi", game.deal.seed))),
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
      dealCheck(api, game, placements, challenge?.reveals_at),
    ),
  );
}
