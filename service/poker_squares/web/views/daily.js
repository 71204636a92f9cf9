// Today's daily, the operator's challenges, and practice on a seed or a past deal.

import { fill, h, icon } from "../dom.js";
import { action, nullOn } from "../errors.js";
import { challengeGame, play, practiceGame } from "../games.js";
import { link, redraw } from "../navigation.js";
import { fan } from "../parts/card.js";
import { choices } from "../parts/choices.js";
import { practiceForm } from "../parts/new-game.js";
import { pagedList } from "../parts/paged-list.js";
import { shareResult } from "../parts/share.js";
import * as session from "../session.js";
import { count, countdown, dailyDate, dayName, timeName } from "../words.js";

export async function dailyView(context, tableId) {
  const { api, tables } = context;
  const player = await session.refreshPlayer(api);
  const table = tables[tableId] ?? tables[player?.table] ?? Object.values(tables)[0];
  const [daily, open, past] = await Promise.all([
    api.challenge(`daily-${table.id}-today`),
    api.challenges({ status: "open", limit: 100 }),
    pagedList(async (page) => {
      const { challenges, total } = await api.challenges({ status: "closed", ...page });
      return { total, rows: challenges.map((challenge) => pastRow(context, challenge)) };
    }),
  ]);
  const others = open.challenges.filter(({ id }) => !dailyDate(id));
  const [today, ...rows] = await Promise.all([
    todayPanel(context, daily, player),
    ...others.map((challenge) => challengeRow(context, challenge)),
  ]);
  const tableChoices = Object.values(tables).map(({ id, name }) => ({ id, name, href: link("daily", id) }));

  return h(
    "div.page",
    h("div.spread", h("h1", "Daily"), choices("Table", tableChoices, table.id)),
    h(
      "div.columns",
      h(
        "div.stack",
        today,
        rows.length > 0 && h("section.panel", h("h2", "Open challenges"), h("ul.rows", rows)),
      ),
      h(
        "div.stack",
        h(
          "section.panel",
          h("h2", "Practice, with hints"),
          practiceForm(async (seed) => play(await practiceGame(api, { seed, table: table.id }))),
        ),
        h(
          "section.panel",
          h("h2", "Past deals"),
          past ?? h("p.small.muted", "Once a daily has closed, you can practise it here."),
        ),
      ),
    ),
  );
}

async function todayPanel(context, daily, player) {
  const { api, tables } = context;
  const game = await attemptAt(api, daily);
  const entry = game?.counted && (await api.entry(daily.leaderboard, player.id));
  const isFinished = game?.status === "finished";
  const streak = player?.streak.current ?? 0;

  let state = `The same 25 cards for ${daily.verified_only ? "every verified player" : "all"}. One attempt.`;
  if (game)
    state =
      progress(game) + (entry ? `, ranked #${entry.rank} of ${entry.total.toLocaleString("en")}.` : ".");

  return h(
    "section.today",
    fan(),
    h("p.eyebrow", `${tables[daily.table].name} daily`),
    h("h2", dayName(dailyDate(daily.id))),
    h("p", state),
    h(
      "div.buttons",
      isFinished && h("button.primary", { onclick: () => shareResult(game, tables[game.table]) }, "Share"),
      h(
        isFinished ? "button" : "button.primary",
        { onclick: enter(api, daily) },
        game ? returnVerb(game) : "Play today’s deal",
      ),
      h("a.button", { href: link("boards", daily.leaderboard) }, "Board"),
    ),
    h(
      "div.spread.small",
      h("p.streak", icon("flame"), streak ? `${streak}-day streak` : "No streak yet"),
      h("p", "Next deal in ", clock(context, daily)),
    ),
  );
}

function clock({ api, signal }, daily) {
  const element = h("b", { role: "timer" });
  const left = () => Date.parse(daily.closes_at) - api.now();
  const timer = setInterval(() => {
    fill(element, countdown(left()));
    if (left() > 0) return;
    clearInterval(timer);
    redraw();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  return fill(element, countdown(left()));
}

async function challengeRow({ api, tables }, challenge) {
  const game = await attemptAt(api, challenge);
  const notes = [
    tables[challenge.table].name,
    game ? progress(game) : `Until ${timeName(challenge.closes_at)}`,
    challenge.verified_only && "Verified players only",
  ];
  return row(
    challenge,
    challenge.name,
    notes,
    h("button", { onclick: enter(api, challenge) }, game ? returnVerb(game) : "Play"),
  );
}

function pastRow({ api, tables }, challenge) {
  const { id, name, table, deal, reveals_at } = challenge;
  const practise = action(async () => play(await practiceGame(api, { seed: deal.seed, table })));
  const notes = [tables[table].name, !deal.seed && `Sealed until ${timeName(reveals_at)}`];
  return row(
    challenge,
    dailyDate(id) ? dayName(dailyDate(id)) : name,
    notes,
    deal.seed && h("button", { onclick: practise }, "Practise"),
  );
}

function row(challenge, name, notes, button) {
  return h(
    "li.row",
    h("span.grow", h("b", h("bdi", name)), " ", h("span.small.muted", notes.filter(Boolean).join(" · "))),
    h(
      "a.button.quiet.round",
      { href: link("boards", challenge.leaderboard), "aria-label": `Board of ${name}` },
      icon("podium"),
    ),
    button,
  );
}

const attemptAt = (api, { game_id }) => game_id && api.game(game_id).catch(nullOn("not_found"));
const enter = (api, challenge) => action(async () => play(await challengeGame(api, challenge)));
const returnVerb = (game) => (game.status === "active" ? "Carry on" : "See game");

function progress(game) {
  if (game.status === "active") return `${count(game.cards_left, "card")} left to place`;
  return game.status === "finished" ? `You scored ${game.score}` : "You gave up this attempt";
}
