// A live game: its lobby, the calling of its cards, and its podium. With `screen`, for a projector.

import { challengeName, deadline, needsSignIn, readAttempt, readStanding, withOwn } from "../challenges.js";
import { fill, h, icon, refill } from "../dom.js";
import { action, checkLength, nullOn, report } from "../errors.js";
import { absoluteLink, link, redraw } from "../navigation.js";
import { card, cardBack } from "../parts/card.js";
import { host, readGrids, sideBySide } from "../parts/friends.js";
import { invitation, qrCode } from "../parts/invitation.js";
import { createClock } from "../parts/live-clock.js";
import { playerName } from "../parts/player-name.js";
import { createSeat } from "../parts/seat.js";
import { confirmed } from "../parts/sheet.js";
import { signInButton } from "../parts/sign-in.js";
import * as session from "../session.js";
import { load, save } from "../storage.js";
import { cardName, count, LONGEST_NAME } from "../words.js";

/** @import { Attempt, Challenge, Context, Round } from "../types.js" */
/** @typedef {{ element: Element, show: (round: Round) => void }} Stage */

const GRIDS = 24;

/**
 * @param {Context} context
 * @param {string} [id]
 * @param {string} [audience]
 */
export async function liveView(context, id = "none", audience) {
  const { api } = context;
  const isScreen = audience === "screen";
  // Until the seat is found to be in use, so that one that has gone does not call the player back for ever.
  if (load("seat")?.id === id) save("seat", { ...load("seat"), isPlaying: false });
  const [attempt, first] = await Promise.all([
    api.getChallenge(id).then((challenge) => readAttempt(api, challenge)),
    api.getRound(id),
  ]);
  if (first.status === "closed") return podium(context, attempt.challenge, isScreen);

  const stage = (first.status === "finishing" ? calling : lobby)(context, attempt, isScreen);
  /** @param {Round} round */
  const onChange = (round) => (round.status === first.status ? stage.show(round) : redraw());
  stage.show(first);
  api.watchRound(id, { onChange, onError: report });
  stage.element.classList.toggle("screen", isScreen);
  return stage.element;
}

/** @type {(context: Context, attempt: Attempt, isScreen: boolean) => Stage} */
function lobby({ api, tables }, { challenge, game }, isScreen) {
  const [seats, url] = [h("section.panel"), absoluteLink("live", challenge.id)];
  const isHost = challenge.host_id === session.player()?.id;
  if (game?.status === "active") save("seat", { id: challenge.id, told: 0, isPlaying: true });
  let seated = 0;

  async function start() {
    const warning = game
      ? "Nobody else has a seat yet, and nobody can join later."
      : "You have no seat, so you will only watch.";
    if ((game && seated > 1) || (await confirmed("Start now?", warning, "Start")))
      await api.closeChallenge(challenge.id);
  }

  const about = `${tables[challenge.table].name} scoring, with ${count(challenge.live?.seconds_per_card ?? 0, "second")} for each card.`;
  const element = h(
    "div.page",
    h("h1", h("bdi", challengeName(challenge))),
    h("p.muted.description", { dir: "auto" }, challenge.description),
    h("p.muted", `${about} ${deadline(challenge)}.`),
    h(
      "div.columns",
      h(
        "div.stack",
        !isScreen && challenge.status === "open" && seatPanel(api, { challenge, game }),
        isHost && h(game ? "button.primary" : "button", { onclick: action(start) }, "Start the game"),
        h(
          "section.panel",
          h("h2", "Join with this link"),
          isScreen ? [qrCode(url), h("p.address", url)] : invitation(url),
        ),
      ),
      h(
        "div.stack",
        seats,
        !isScreen &&
          h("a.button.quiet", { href: link("live", challenge.id, "screen") }, "View for a projector"),
      ),
    ),
  );
  return {
    element,
    show(round) {
      seated = round.seats.length;
      refill(seats, h("h2", `${count(seated, "seat")} taken`), seatList(round, false));
    },
  };
}

/** @type {(api: Context["api"], attempt: Attempt) => Element} */
function seatPanel(api, { challenge, game }) {
  if (game)
    return h(
      "p.panel",
      game.status === "active" ? "You have a seat. The first card will come here." : "You gave up your seat.",
    );
  const player = session.player();
  if (needsSignIn(challenge))
    return h("div.panel", h("p", "This game is for players who have signed in."), signInButton());

  const name = /** @type {HTMLInputElement} */ (
    h("input", { "aria-label": "Your name", placeholder: "Your name", value: player?.name, dir: "auto" })
  );
  async function sit() {
    checkLength("name", name.value, LONGEST_NAME);
    await session.ensurePlayer(api);
    if (name.value.trim() && name.value !== player?.name)
      session.remember(
        (await api.updateMe({ name: name.value }).catch(nullOn("name_locked"))) ?? session.player(),
      );
    await api.enterChallenge(challenge.id);
    redraw();
  }
  return h(
    "form.field",
    { onsubmit: action(sit) },
    name,
    h("button.primary", { type: "submit" }, "Take a seat"),
  );
}

/** @type {(context: Context, attempt: Attempt, isScreen: boolean) => Stage} */
function calling(context, { challenge, game }, isScreen) {
  const seat = game && !isScreen ? createSeat(context, challenge, game) : null;
  const clock = createClock(context, challenge.live?.seconds_per_card ?? 0, () => seat?.isToPlace() ?? false);
  const [seats, placed, called] = [
    h("section.panel"),
    h("span.small.muted"),
    h("div.called", { role: "img" }),
  ];
  const strip = h("div.spread.strip", clock.element, seat ? seat.note : null, placed);
  const table = seat
    ? h("div.play", seat.status, seat.grid, strip)
    : h("section.panel.caller", h("h1", h("bdi", challengeName(challenge))), called, strip);

  return {
    element: h(
      seat ? "div.seated" : "div.page",
      h(seat ? "div" : "div.columns", table, h(seat ? "div.page" : "div", seats)),
    ),
    show(round) {
      const label = round.card ? `Card ${(round.turn ?? 0) + 1} of 25: ${cardName(round.card)}` : "No card";
      if (called.ariaLabel !== label) fill(called, round.card ? card(round.card) : cardBack(), h("p", label));
      called.ariaLabel = label;
      clock.show(round);
      fill(placed, `${round.seats.filter((each) => each.placed).length} of ${round.seats.length} placed`);
      refill(seats, h("h2", "Scores"), seatList(round, true));
    },
  };
}

/** @type {(round: Round, hasScores: boolean) => Element} */
function seatList({ seats }, hasScores) {
  return h(
    "ol.rows.seats",
    seats.map(({ player, score, placed }) =>
      h(
        player.id === session.player()?.id ? "li.own" : "li",
        h(
          "div.row",
          hasScores &&
            h(
              "span.tick",
              { role: "img", "aria-label": placed ? "Has placed" : "Yet to place" },
              placed && icon("check"),
            ),
          playerName(player),
          hasScores && h("b.points", score, h("span.unseen", " points")),
        ),
      ),
    ),
  );
}

/** @type {(context: Context, challenge: Challenge, isScreen: boolean) => Promise<Element>} */
async function podium({ api }, { id, name, table, live, leaderboard }, isScreen) {
  const [top, own] = await Promise.all([
    api.getLeaderboard(leaderboard, { limit: GRIDS }),
    readStanding(api, leaderboard),
  ]);
  const entries = withOwn(top.entries, own);
  const winners = entries.filter(({ rank }) => rank === 1);
  const headline =
    winners.length === 1
      ? [h("bdi", winners[0].player.name), " wins"]
      : winners.length
        ? "A tie for first"
        : "Nobody finished";
  return h(
    isScreen ? "div.page.podium.screen" : "div.page.podium",
    h("p.eyebrow", h("bdi", name)),
    h("h1", headline),
    h(
      "div.buttons",
      h("button.primary", { onclick: action(() => host(api, { name, table, live })) }, "Rematch"),
      h("a.button", { href: link("challenge", id) }, "Whole board"),
    ),
    sideBySide(await readGrids(api, entries)),
  );
}
