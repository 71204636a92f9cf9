// Poker Squares on Colyseus, one room for each game. Usage: node colyseus.mjs PORT
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import rules from "./rules.js";

// Placements are answered with messages. Synchronised state would hold each answer for the next
// 50 ms patch, and its timer would cost CPU in every room.
class Squares extends Room {
  maxClients = 1;

  onCreate({ player }) {
    this.patchRate = 60_000; // Null would swap the patches for a 16 ms clock.
    const { game, secret } = rules.newGame(this.roomId, player);
    this.game = game;
    this.onMessage("place", (client, wanted) => {
      const placed = rules.place(game, secret, wanted);
      if (placed) this.broadcast("placed", { placement: placed.placement, scored: placed.scored, game });
      else client.send("error", { code: "invalid_request" });
    });
  }

  onJoin(client) {
    client.send("snapshot", { game: this.game });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("squares", Squares);
await server.listen(Number(process.argv[2]), "127.0.0.1");
