import { afterEach, expect, test } from "vitest";
import { ENGLISH } from "../../i18n/english";
import type { Entry } from "../../model/types";
import { type Board, withOwn } from "./board";

function entry(name: string, rank: number, second = 0): Entry {
  const achieved_at = new Date(1000 * second).toISOString();
  return {
    rank,
    score: 100 - rank,
    achieved_at,
    game_id: `game-${name}`,
    player: { id: name, name, verified: false },
  };
}

async function mount(properties: Partial<Board>): Promise<Board> {
  const board = Object.assign(document.createElement("poker-board"), { words: ENGLISH, ...properties });
  document.body.append(board);
  await board.updateComplete;
  return board;
}

afterEach(() => document.body.replaceChildren());

test("on every page of a board full of ties, the player's row is on the side where it belongs", () => {
  const ranks = [1, 1, 1, 1, 1, 6, 7, 7, 7, 7, 11];
  // Two of the ties are finishes in the same second, which the board lists by id.
  const board = ranks.map((rank, n) => entry(String.fromCharCode(97 + n), rank, Math.floor(n / 2)));
  for (const own of board)
    for (let offset = 0; offset < board.length; offset++) {
      const page = board.slice(offset, offset + 3);
      expect(withOwn(page, own)).toEqual(board.filter((each) => each === own || page.includes(each)));
    }
});

test("a name is text, and only a visible game is a link", async () => {
  const entries = [entry("<img src=x>", 1), entry("Ada", 2)];
  const linkOf = ({ player, game_id }: Entry) => (player.id === "Ada" ? `#/replay/${game_id}` : null);
  const board = await mount({ entries, own: entries[1], linkOf });
  expect([...board.querySelectorAll("li")].map((row) => row.textContent.trim())).toEqual([
    "Rank 1<img src=x>99 points",
    "Rank 2AdaYou98 points. Replay",
  ]);
  expect([...board.querySelectorAll("a, img")].map((link) => link.getAttribute("href"))).toEqual([
    "#/replay/game-Ada",
  ]);
});

test("a row keeps its element when another player passes it", async () => {
  const board = await mount({ entries: [entry("Ada", 1)] });
  const row = board.querySelector("li");
  board.entries = [entry("Bo", 1), entry("Ada", 2)];
  await board.updateComplete;
  expect(board.querySelectorAll("li")[1]).toBe(row);
});
