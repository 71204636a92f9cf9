// Today's daily, the operator's challenges, and practice on a seed or a past deal.

import { nextChange, readAttempt, readStanding } from "../challenges.js";
import { fill, h, icon, refill } from "../dom.js";
import { report } from "../errors.js";
import { everySecond, keepFresh } from "../fresh.js";
import { play, practiceGame } from "../games.js";
import { link } from "../navigation.js";
import { challengeCard, challengeRow } from "../parts/challenge.js";
import { choices } from "../parts/choices.js";
import { practiceForm } from "../parts/new-game.js";
import { pagedList } from "../parts/paged-list.js";
import * as session from "../session.js";
import { count, countdown, dailyDate } from "../words.js";

export async function dailyView(context, tableId) {
  const { api, tables } = context;
  const table = tables[tableId] ?? tables[session.player()?.table] ?? Object.values(tables)[0];
  const past = pagedList(context, "past deals", {
    readPage: (page) => listAttempts(api, { status: "closed", order: "closed", ...page }),
    row: (attempt) => challengeRow(context, attempt),
    empty: h("p.small.muted", "Once a daily has closed, you can practise it here."),
  });
  const current = await followChallenges(context, table, past);
  const tableChoices = Object.values(tables).map(({ id, name }) => ({ id, name, href: link("daily", id) }));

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
    const [player, today, standing, closed, ...lists] = await Promise.all([
      session.refreshPlayer(api),
      api.getChallenge(todaysId).then((challenge) => readAttempt(api, challenge)),
      readStanding(api, `challenge:${todaysId}`),
      past.readFirst(),
      ...["open", "finishing", "upcoming"].map((status) => listAttempts(api, { status, limit: 100 })),
    ]);
    const [open, finishing, upcoming] = lists.map(({ items }) => items);
    const others = [...open, ...finishing, ...upcoming.reverse()].filter(
      ({ id }) => id !== today.challenge.id,
    );
    return { streak: player?.streak, today: { ...today, standing }, others, closed };
  }

  function show({ streak, today, others, closed }) {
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
  const read = async (challenge) => ({ id: challenge.id, ...(await readAttempt(api, challenge)) });
  return { total, items: await Promise.all(challenges.map(read)) };
}

function streakWords({ current = 0, longest = 0 } = {}) {
  if (current) return `${current}-day streak`;
  return longest ? `Streak ended. Best: ${count(longest, "day")}` : "No streak yet";
}
