// Poker Squares on boardgame.io, with its default store in memory. Usage: node boardgame.js PORT
const { randomUUID } = require("node:crypto");
const { INVALID_MOVE, PlayerView } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");
const { newGame, place } = require("./rules.js");

const squares = {
  name: "squares",
  minPlayers: 1,
  maxPlayers: 1,
  disableUndo: true, // The game has none, and the undo stack would cost a copy at each move.
  setup: () => newGame(randomUUID(), "0"),
  playerView: PlayerView.STRIP_SECRETS,
  moves: {
    place: {
      client: false, // Only the server knows the next card.
      move({ G }, wanted) {
        const placed = place(G.game, G.secret, wanted);
        if (!placed) return INVALID_MOVE;
        G.placed = placed;
      },
    },
  },
  endIf: ({ G }) => (G.game.status === "finished" ? { score: G.game.score } : undefined),
};

// The inner `port` goes to net.Server.listen as it is, which is the only way to name a host.
Server({ games: [squares], origins: true }).run({ port: { host: "127.0.0.1", port: Number(process.argv[2]) } });
