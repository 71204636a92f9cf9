// The one way to the server: the JavaScript library, set up for this browser. No other file imports it.

import { PokerSquares } from "../client/poker-squares.js";
import { showConnection } from "./feedback.js";
import * as session from "./session.js";
import { load, save } from "./storage.js";

export { ApiError } from "../client/poker-squares.js";

/** It never gives up on a request. A view gets one that ends when the player leaves. */
export const lastingApi = new PokerSquares({
  baseUrl: document.baseURI,
  token: session.token,
  storage: { getItem: load, setItem: save },
  retryFor: Infinity,
  onConnection: showConnection,
});
