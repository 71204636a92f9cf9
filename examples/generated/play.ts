// A whole game through openapi-fetch. docs/front-ends.md shows how to generate ./schema.ts.
import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

type Problem = components["schemas"]["Problem"];

function unwrap<T>({ data, error }: { data?: T; error?: Problem }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8000";
const { token } = unwrap(await createClient<paths>({ baseUrl }).POST("/v1/players", { body: { name: "Ada" } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

let game = unwrap(await api.POST("/v1/games", { body: { table: "american" } }));
while (game.status === "active") {
  const placed = await api.POST("/v1/games/{game_id}/placements", {
    params: { path: { game_id: game.id } },
    body: { turn: game.turn, row: Math.floor(game.turn / 5), col: game.turn % 5 },
  });
  game = unwrap(placed).game;
}

const path = { board: game.table, player_id: game.player_id };
const { rank } = unwrap(await api.GET("/v1/leaderboards/{board}/players/{player_id}", { params: { path } }));
console.log(`Game ${game.id} scored ${game.score}, rank ${rank}`);
