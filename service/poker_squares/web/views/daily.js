// Today's daily, the operator's challenges, and practice on a seed or a past deal.

import { nextChange, readAttempt, readStanding, seriesName, withOwn } from "../challenges.js";
import { fill, h, icon, refill } from "../dom.js";
import { action, report } from "../errors.js";
import { everySecond, keepFresh } from "../fresh.js";
import { play, practiceGame } from "../games.js";
import { link } from "../navigation.js";
import { entryRow } from "../parts/board.js";
import { challengeCard, challengeRow } from "../parts/challenge.js";
import { choices } from "../parts/choices.js";
import { host, openLiveChoice } from "../parts/friends.js";
import { practiceForm } from "../parts/new-game.js";
import { pagedList } from "../parts/paged-list.js";
import { isShipped } from "../server.js";
import * as session from "../session.js";
import { count, countdown, dailyDate } from "../words.js";

// A closed challenge with friends is shown while it is among the player's latest so many.
const RECENT = 10;

export async function dailyView(context, tableId) {
  const { api, tables } = context;
  const table = tables[[tableId, session.player()?.table].find(isShipped) ?? "american"];
  const past = pagedList(context, "past deals", {
    readPage: (page) => listAttempts(api, { status: "closed", order: "closed", live: true, ...page }),
    row: (attempt) => challengeRow(context, attempt),
    empty: h("p.small.muted", "Once a daily has closed, you can practise it here."),
  });
  const current = await followChallenges(context, table, past);
  const tableChoices = Object.values(tables)
    .filter(({ id }) => isShipped(id))
    .map(({ id, name }) => ({ id, name, href: link("daily", id) }));

  return h(
    "div.page",
    h("div.spread", h("h1", "Daily"), choices("Table", tableChoices, table.id)),
    h(
      "div.columns",
      current,
      h(
        "div.stack",
        h(
          "section.panel",
          h("h2", "With friends"),
          h(
            "div.buttons",
            h("button", { onclick: action(() => host(api, { table: table.id })) }, "Challenge a friend"),
            h("button", { onclick: () => openLiveChoice(api) }, "Live game"),
          ),
        ),
        h(
          "section.panel",
          h("h2", "Practice, with hints"),
          practiceForm(async (seed) => play(await practiceGame(api, { seed, table: table.id }))),
        ),
        h("section.panel", h("h2", "Past deals"), past.element),
      ),
    ),
  );
}

/** Keeps every challenge on the page fresh, and gives the element for those that are not yet past. */
async function followChallenges(context, table, past) {
  const { api, signal } = context;
  const todaysId = `daily-${table.id}-today`;
  const element = h("div.stack");
  const clock = h("b", { role: "timer" });
  let nextDealAt;
  const showClock = () => fill(clock, countdown(nextDealAt - api.now()));

  async function read() {
    const [player, today, standing, closed, league, own, ...lists] = await Promise.all([
      session.refreshPlayer(api),
      api.getChallenge(todaysId).then((challenge) => readAttempt(api, challenge)),
      readStanding(api, `challenge:${todaysId}`),
      past.readFirst(),
      readLeague(api, `daily-${table.id}-this-month`),
      session.token() ? api.listMyChallenges({ limit: 50 }) : { challenges: [] },
      ...["open", "finishing", "upcoming"].map((status) =>
        listAttempts(api, { status, live: true, limit: 100 }),
      ),
    ]);
    const [open, finishing, upcoming] = lists.map(({ items }) => items);
    const others = [...open, ...finishing, ...upcoming.reverse()].filter(
      ({ id }) => id !== today.challenge.id,
    );
    const unlisted = own.challenges.filter(
      ({ listed, status }, n) => !listed && (status !== "closed" || n < RECENT),
    );
    const mine = await withAttempts(api, unlisted);
    return {
      streak: player?.streak,
      today: { ...today, standing },
      others: [...mine, ...others],
      closed,
      league,
    };
  }

  function show({ streak, today, others, closed, league }) {
    const panel = (title, attempts) =>
      attempts.length > 0 &&
      h(
        "section.panel",
        h("h2", title),
        h(
          "ul.rows",
          attempts.map((attempt) => challengeRow(context, attempt)),
        ),
      );
    const underWay = others.filter(({ game }) => game?.status === "active");
    const rest = others.filter((other) => !underWay.includes(other) && (other.game || !dailyDate(other.id)));
    const isUpcoming = ({ challenge }) => challenge.status === "upcoming";
    past.showFirst(closed);
    nextDealAt = Date.parse(today.challenge.closes_at);
    refill(
      element,
      panel("Still to finish", underWay),
      challengeCard(context, today, {
        button: h("a.button", { id: "board", href: link("challenge", today.challenge.id) }, "Board"),
        footer: [h("p.streak", icon("flame"), streakWords(streak)), h("p", "Next deal in ", showClock())],
      }),
      panel(
        "Challenges",
        rest.filter((other) => !isUpcoming(other)),
      ),
      panel("Coming up", rest.filter(isUpcoming)),
      leaguePanel(league),
    );
  }

  const due = ({ today, others, closed }) =>
    nextChange(...[today, ...others, ...closed.items].map(({ challenge }) => challenge));
  const onChange = await keepFresh(context, { read, show, due });
  // Each finish changes the board's total, and may change the player's rank.
  if (session.player())
    api.watchLeaderboard(`challenge:${todaysId}`, { limit: 1, onChange, onError: report });
  everySecond(signal, showClock);
  return element;
}

async function listAttempts(api, query) {
  const { challenges, total } = await api.listChallenges(query);
  return { total, items: await withAttempts(api, challenges) };
}

const withAttempts = (api, challenges) =>
  Promise.all(
    challenges.map(async (challenge) => ({ id: challenge.id, ...(await readAttempt(api, challenge)) })),
  );

async function readLeague(api, id) {
  const [series, { entries }, own] = await Promise.all([
    api.getSeries(id),
    api.getLeaderboard(`series:${id}`, { limit: 3 }),
    readStanding(api, `series:${id}`),
  ]);
  return { series, own, entries: withOwn(entries, own) };
}

function leaguePanel({ series, own, entries }) {
  return h(
    "section.panel",
    h("h2", h("a", { id: "league", href: link("boards", series.leaderboard) }, seriesName(series))),
    h("p.small.muted", "Every daily of the month adds to your total."),
    h(
      "ol.rows",
      entries.map((entry) => entryRow(entry, entry.player.id === own?.player.id, false)),
    ),
  );
}

function streakWords({ current = 0, longest = 0 } = {}) {
  if (current) return `${current}-day streak`;
  return longest ? `Streak ended. Best: ${count(longest, "day")}` : "No streak yet";
}
