// Plays one ranked game, row by row: node bot.js http://127.0.0.1:8000
import { PokerSquares } from "poker-squares-sdk";

const api = new PokerSquares({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });
await api.ensurePlayer({ name: "Example bot" });
const live = await api.resume();
for await (const game of live.turns()) {
  const square = game.grid.flat().indexOf(null);
  await live.place(Math.floor(square / 5), square % 5);
}
for (const row of live.game.grid) console.log(...row);
console.log(`Game ${live.game.id} scored ${live.game.score}, deal ${live.checkDeal().status}`);
