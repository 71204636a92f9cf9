// The rules, deal and view of a game that both peers share, so that they do the service's work.
const { hash, randomBytes } = require("node:crypto");

const RANKS = "23456789TJQKA";
const DECK = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const POINTS = {
  royal_flush: 100, straight_flush: 75, four_of_a_kind: 50, full_house: 25, flush: 20,
  straight: 15, three_of_a_kind: 10, two_pair: 5, pair: 2, high_card: 0,
};
const BY_GROUPS = {
  14: "four_of_a_kind", 23: "full_house", 113: "three_of_a_kind", 122: "two_pair", 1112: "pair",
};
const GRADES = [[100, "casual_win"], [75, "excellent"], [51, "good"]];

function handOf(cards) {
  const ranks = cards.map((card) => RANKS.indexOf(card[0])).sort((a, b) => a - b);
  const groups = new Map();
  for (const rank of ranks) groups.set(rank, (groups.get(rank) ?? 0) + 1);
  if (groups.size < 5) return BY_GROUPS[[...groups.values()].sort().join("")];
  const suited = cards.every((card) => card[1] === cards[0][1]);
  const straight = ranks[4] - ranks[0] === 4 || (ranks[3] === 3 && ranks[4] === 12);
  if (straight && suited) return ranks[0] === 8 ? "royal_flush" : "straight_flush";
  if (straight) return "straight";
  return suited ? "flush" : "high_card";
}

/** A game in two parts: what its player may see, and the secret that stays on the server. */
function newGame(id, playerId) {
  const seed = randomBytes(16).toString("hex");
  const cards = DECK.map((card) => [hash("sha256", `${seed}:${card}`), card])
    .sort((a, b) => (a[0] < b[0] ? -1 : 1))
    .slice(0, 25)
    .map(([, card]) => card);
  const game = {
    id, player_id: playerId, mode: "ranked", challenge_id: null, table: "american",
    status: "active", turn: 0, next_card: cards[0], cards_left: 25,
    grid: Array.from({ length: 5 }, () => Array(5).fill(null)),
    lines: [], score: 0, won: null, grade: null, counted: null,
    deal: { algorithm: "sha256-sort-v1", commitment: hash("sha256", seed), seed: null },
    created_at: new Date().toISOString(), finished_at: null,
  };
  return { game, secret: { seed, cards } };
}

/** Changes the game in place and says what happened, or returns null for an illegal placement. */
function place(game, secret, { turn, row, col }) {
  const onGrid = Number.isInteger(row) && Number.isInteger(col);
  if (!onGrid || game.status !== "active" || turn !== game.turn || game.grid[row]?.[col] !== null) return null;
  const card = game.next_card;
  const now = new Date().toISOString();
  game.grid[row][col] = card;
  const scored = [];
  for (const [kind, index, cards] of [
    ["row", row, game.grid[row]],
    ["column", col, game.grid.map((line) => line[col])],
  ]) {
    if (cards.includes(null)) continue;
    const hand = handOf(cards);
    scored.push({ kind, index, hand, points: POINTS[hand] });
    game.score += POINTS[hand];
  }
  if (scored.length) {
    game.lines.push(...scored);
    game.lines.sort((a, b) => (a.kind === b.kind ? a.index - b.index : a.kind === "row" ? -1 : 1));
  }
  game.turn += 1;
  game.cards_left -= 1;
  game.next_card = secret.cards[game.turn] ?? null;
  if (game.turn === 25) {
    game.status = "finished";
    game.won = game.score >= 200;
    game.grade = GRADES.find(([at]) => game.score >= at)?.[1] ?? null;
    game.counted = false;
    game.deal.seed = secret.seed;
    game.finished_at = now;
  }
  return { placement: { turn, card, row, col, placed_at: now }, scored };
}

module.exports = { newGame, place };
