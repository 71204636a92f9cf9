// The JavaScript half of drivers.py: a line of JSON in for each call, and one out for each result or piece of news.

import { createInterface } from "node:readline";
import { PokerSquares } from "poker-squares-sdk";
import WebSocket from "ws";

const say = (line) => console.log(JSON.stringify(line));
const tell = (listener) => (news) => say({ listener, news });
const onError = ({ code }) => tell("error")(code);
const listeners = { onChange: (game, change) => tell("change")({ game, ...change }), onError };

const ending = new AbortController();
const options = { WebSocket, signal: ending.signal, onConnection: tell("connection") };
const given = JSON.parse(process.argv[2]);
if (given.WebSocket === "forbidden")
  given.WebSocket = class {
    constructor() {
      throw new DOMException("The page's policy forbids this socket.", "SecurityError");
    }
  };
const api = new PokerSquares({ ...options, ...given });
const calls = new Map();
let live;

async function hearEvents() {
  try {
    for await (const { event } of api.followEvents()) tell("event")(event);
  } catch (error) {
    if (!ending.signal.aborted) throw error;
  }
}

async function call(name, args, signal) {
  if (name === "follow" || name === "resume") return (live = await api[name](...args, listeners)).game;
  if (name === "watchLeaderboard") return void api[name](...args, { onChange: tell("board"), onError });
  if (name === "watchRound") return void api[name](...args, { onChange: tell("round"), onError });
  if (name === "followEvents") return void hearEvents();
  if (name === "setDeviceClock") return void (Date.now = () => args[0]);
  if (name === "live.place") return live.place(args[0], args[1], { ...args[2], signal });
  if (name.startsWith("live.")) return live[name.slice("live.".length)](...args);
  return api.with({ signal })[name](...args);
}

for await (const line of createInterface(process.stdin)) {
  const { id, name, args, abort } = JSON.parse(line);
  if (abort !== undefined) {
    calls.get(abort).abort();
    continue;
  }
  calls.set(id, new AbortController());
  call(name, args, calls.get(id).signal).then(
    (result) => say({ id, result }),
    (error) => say({ id, error: { ...error, message: error.message } }),
  );
}
ending.abort();
