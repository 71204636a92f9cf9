// The end of a game: how it went, where it ranks, and what to do next.

import { h, icon } from "../dom.js";
import { action } from "../errors.js";
import { firstCommitment, play, practiceGame, rankedGame } from "../games.js";
import { link } from "../navigation.js";
import * as session from "../session.js";
import { count, dailyDate, label, modeName, verdict } from "../words.js";
import { fact } from "./fact.js";
import { dealCheck } from "./fairness.js";
import { createMeter } from "./meter.js";
import { shareResult } from "./share.js";
import { openSheet } from "./sheet.js";

export const playAgain = (api, game) =>
  action(async () => play(await (game.mode === "practice" ? practiceGame(api) : rankedGame(api))));

export async function openResult({ api, tables }, game) {
  const table = tables[game.table];
  const [player, placements, challenge, daily] = await Promise.all([
    session.refreshPlayer(api),
    api.placements(game.id),
    game.challenge_id && api.challenge(game.challenge_id),
    api.challenge(`daily-${game.table}-today`),
  ]);
  const ranks = await Promise.all(
    boardsOf(game, challenge).map(async ([name, board]) => ({
      name,
      board,
      entry: await api.entry(board, player.id),
    })),
  );
  const { best, finished } = player.stats[game.table];
  const isNewBest =
    finished > 1 && ranks.some(({ board, entry }) => board === game.table && entry?.game_id === game.id);
  const offersDaily = !daily.game_id && (player.verified || !daily.verified_only);
  const meter = createMeter();
  meter.show(game.score, table);

  openSheet(
    "Result",
    h(
      game.won || isNewBest ? "div.outcome.triumph" : "div.outcome",
      h("p.eyebrow", `${modeName(game)} · ${table.name}`),
      h("p.total", h("b", game.score), ` of ${table.win_at}`),
      h(
        "p.badges",
        verdict(game) && h("span.badge", verdict(game)),
        isNewBest && h("span.badge.gold", "New best"),
      ),
      meter.element,
      h("p.small.muted", nextGoal(game, table), " ", countingNote(game)),
    ),
    h(
      "div.facts",
      fact("Best ranked", best ?? "–"),
      ranks.map(
        ({ name, board, entry }) =>
          entry &&
          fact(
            name,
            [`#${entry.rank}`, h("small", ` of ${entry.total.toLocaleString("en")}`)],
            link("boards", board),
          ),
      ),
      dailyDate(game.challenge_id) && fact("Streak", count(player.streak.current, "day")),
    ),
    await dealCheck({ ...game.deal, commitment: firstCommitment(game) }, placements, challenge?.reveals_at),
    h(
      "a.button.choice.onward",
      { href: link("review", game.id) },
      h(
        "span.grow",
        h("b", "Review"),
        " ",
        h("span.small.muted", "Luck or skill? Compare with the computer."),
      ),
      icon("forward"),
    ),
    h(
      "div.buttons",
      offersDaily && h("a.button", { href: link("daily", game.table) }, "Today’s daily"),
      h("button", { onclick: () => shareResult(game, table) }, "Share"),
      h("button.primary", { onclick: playAgain(api, game) }, challenge ? "New game" : "Play again"),
    ),
  );
}

function boardsOf(game, challenge) {
  if (!game.counted) return [];
  if (challenge) return [["Rank", challenge.leaderboard]];
  return [
    ["Rank today", `${game.table}:today`],
    ["All-time rank", game.table],
  ];
}

function nextGoal({ score, won }, table) {
  if (won) return "You reached the traditional winning mark.";
  const [grade] = table.grades.filter(({ at }) => at > score).sort((a, b) => a.at - b.at);
  const goal = grade ? `“${label(grade.name)}”` : "the traditional winning mark";
  return `${count((grade?.at ?? table.win_at) - score, "point")} short of ${goal}.`;
}

function countingNote(game) {
  if (game.counted) return null;
  return game.mode === "practice"
    ? "Practice goes on no board."
    : "This game finished too late for its board.";
}
