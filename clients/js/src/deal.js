// Checking that the cards shown are the ones that the server committed to.

/** @typedef {import("../types/schema.js").components["schemas"]} Schemas */
/**
 * @typedef {object} Seen What a client saw of a deal while it was played.
 * @property {string} commitment As first seen: one sent along with the seed would prove nothing.
 * @property {number | null} since How many cards were down by then, or null if the game was over.
 * @property {string[]} cards Each card shown as the next, as `<turn>:<card>`.
 */
/**
 * @typedef {object} DealCheck
 * @property {"verified" | "consistent" | "sealed" | "failed" | "unknown_algorithm"} status `verified`: the cards
 *   were fixed by turn `since`. `consistent`: they fit the seed, but no commitment was seen during play.
 * @property {"commitment" | "seed" | "cards" | null} fault What changed, or does not fit.
 * @property {string} commitment The one that was checked against.
 * @property {number | null} since
 * @property {string[]} cards The 25 that the seed deals, if it is known.
 */

const DECK = [..."23456789TJQKA"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const SEEN_KEY = "poker-squares-seen";
const GAMES_REMEMBERED = 200;

/**
 * @param {Schemas["Game"]} game
 * @param {{placements?: Schemas["Placement"][], seen?: Seen}} [evidence]
 * @returns {DealCheck}
 */
export function checkDeal(game, { placements, seen } = {}) {
  const { algorithm, seed } = game.deal;
  const { commitment = game.deal.commitment, since = null } = seen ?? {};
  const check = { fault: null, commitment, since, cards: [] };
  if (commitment !== game.deal.commitment) return { ...check, status: "failed", fault: "commitment" };
  if (seed === null) return { ...check, status: "sealed" };
  if (algorithm !== "sha256-sort-v1") return { ...check, status: "unknown_algorithm" };
  if (sha256(seed) !== commitment) return { ...check, status: "failed", fault: "seed" };

  const keyed = DECK.map((card) => sha256(`${seed}:${card}`) + card).sort();
  const cards = keyed.slice(0, 25).map((key) => key.slice(-2));
  const dealt = cards.map((card, turn) => `${turn}:${card}`);
  const onGrid = game.grid.flat().filter((card) => card !== null);
  const fits =
    String(onGrid.sort()) === String(cards.slice(0, game.turn).sort()) &&
    [...(seen?.cards ?? []), ...nextCard(game)].every((shown) => dealt.includes(shown)) &&
    (placements ?? []).every(
      ({ turn, card, row, col }) => card === cards[turn] && card === game.grid[row]?.[col],
    );
  if (!fits) return { ...check, cards, status: "failed", fault: "cards" };
  return { ...check, cards, status: since === null ? "consistent" : "verified" };
}

/** What was seen of the latest games. It is read afresh each time, since tabs share the storage. */
export class DealMemory {
  #storage;

  /** @param {import("./poker-squares.js").Store} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @param {string} gameId */
  recall(gameId) {
    return this.#load().get(gameId);
  }

  /** @param {Schemas["Game"]} game */
  note(game) {
    const games = this.#load();
    const since = game.status === "active" ? game.turn : null;
    const seen = games.get(game.id) ?? { commitment: game.deal.commitment, since, cards: [] };
    games.delete(game.id);
    games.set(game.id, { ...seen, cards: [...new Set([...seen.cards, ...nextCard(game)])] });
    try {
      this.#storage.setItem(SEEN_KEY, JSON.stringify([...games].slice(-GAMES_REMEMBERED)));
    } catch {
      // A full storage must not stop the game. The check will then claim less.
    }
  }

  /** @returns {Map<string, Seen>} */
  #load() {
    try {
      return new Map(JSON.parse(this.#storage.getItem(SEEN_KEY) ?? "[]"));
    } catch {
      return new Map();
    }
  }
}

/** @param {Schemas["Game"]} game */
function nextCard({ turn, next_card }) {
  return next_card ? [`${turn}:${next_card}`] : [];
}

// SHA-256, as in FIPS 180-4. Browsers keep their own from pages on plain HTTP.

const NUMBERS = Array.from({ length: 310 }, (_, index) => index + 2);
const PRIMES = NUMBERS.filter((number) => NUMBERS.every((factor) => factor >= number || number % factor));
const fractionBits = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const FIRST_HASH = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));
const rotate = (/** @type {number} */ word, /** @type {number} */ by) => (word >>> by) | (word << (32 - by));

/** @param {string} text */
function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set([...bytes, 0x80]);
  const message = new DataView(padded.buffer);
  message.setUint32(padded.length - 4, bytes.length * 8);

  let hash = FIRST_HASH;
  for (let block = 0; block < padded.length; block += 64) {
    const words = Array.from({ length: 16 }, (_, index) => message.getInt32(block + 4 * index));
    for (let index = 16; index < 64; index++) {
      const [early, late] = [words[index - 15], words[index - 2]];
      const mixed =
        (rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3)) +
        (rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10));
      words.push((words[index - 16] + words[index - 7] + mixed) | 0);
    }
    const state = words.reduce(([a, b, c, d, e, f, g, h], word, round) => {
      const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
      const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const carried = h + choice + ROUND_CONSTANTS[round] + word;
      return [(carried + majority) | 0, a, b, c, (d + carried) | 0, e, f, g];
    }, hash);
    hash = hash.map((word, index) => (word + state[index]) | 0);
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
