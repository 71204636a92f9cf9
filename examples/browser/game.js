// A whole front end, for any origin: python3 -m http.server 3000 --directory examples/browser
const SERVER = "http://127.0.0.1:8000";

const element = (id) => document.getElementById(id);
const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
const complain = (text) => (element("trouble").textContent = text);

let game;

async function call(method, path, body, headers = {}) {
  const token = localStorage.getItem("token");
  for (;;) {
    let response, answer;
    try {
      response = await fetch(SERVER + path, {
        method,
        headers: token ? { ...headers, Authorization: `Bearer ${token}` } : headers,
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(10_000),
      });
      answer = response.status === 204 ? {} : await response.json();
    } catch {
      // The connection failed, or a proxy answered with a page of its own.
    }
    if (answer && response.ok) return answer;
    if (answer && response.status !== 429 && response.status <= 500) {
      throw Object.assign(new Error(answer.detail), { code: answer.code });
    }
    complain(answer?.detail ?? "No connection. Trying again.");
    await sleep(Number(response?.headers.get("Retry-After") ?? 1) + Math.random());
  }
}

async function activeGame() {
  try {
    return (await call("GET", "/v1/me/games?status=active&limit=1")).games[0];
  } catch (error) {
    if (error.code !== "unauthenticated") throw error;
    localStorage.setItem("token", (await call("POST", "/v1/players", {})).token);
  }
}

function newGame() {
  return call("POST", "/v1/games", {}, { "Idempotency-Key": `${Date.now()}-${Math.random()}` });
}

async function place(row, col) {
  try {
    const result = await call("POST", `/v1/games/${game.id}/placements`, { turn: game.turn, row, col });
    // The socket may already have shown a later turn.
    if (result.game.turn > game.turn) show(result.game);
  } catch (error) {
    if (error.code !== "wrong_turn" && error.code !== "game_over") throw error;
    show(await call("GET", `/v1/games/${game.id}`));
  }
}

function follow() {
  const socket = new WebSocket(`${SERVER.replace("http", "ws")}/v1/games/${game.id}/socket`);
  let silence = setTimeout(reconnect, 45_000);

  function reconnect() {
    socket.onmessage = socket.onclose = null;
    socket.close();
    complain("No connection. Trying again.");
    setTimeout(follow, 1000 + Math.random() * 2000);
  }

  socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: localStorage.getItem("token") }));
  socket.onmessage = ({ data }) => {
    clearTimeout(silence);
    silence = setTimeout(reconnect, 45_000);
    const message = JSON.parse(data);
    if (message.type === "snapshot") show(message.game);
    if (message.type === "placed" && message.game.turn > game.turn) show(message.game);
    if (message.type === "error") complain(message.detail);
  };
  socket.onclose = ({ code }) => {
    clearTimeout(silence);
    if (![1000, 4400, 4401, 4403, 4404].includes(code)) reconnect();
  };
}

const squares = Array.from({ length: 25 }, (_, index) => {
  const button = element("grid").appendChild(document.createElement("button"));
  button.disabled = true;
  button.onclick = () => place(Math.floor(index / 5), index % 5);
  return button;
});

function show(latest) {
  game = latest;
  const isActive = game.status === "active";
  game.grid.flat().forEach((card, index) => {
    squares[index].textContent = card;
    squares[index].disabled = card !== null || !isActive;
    squares[index].ariaLabel = `Row ${Math.floor(index / 5) + 1}, column ${(index % 5) + 1}: ${card ?? "empty"}`;
  });
  element("progress").textContent = isActive
    ? `Place ${game.next_card}. ${game.cards_left} left. Score ${game.score}.`
    : `Game over. Score ${game.score}.`;
  element("lines").replaceChildren(
    ...game.lines.map(({ kind, index, hand, points }) =>
      Object.assign(document.createElement("li"), { textContent: `${kind} ${index + 1}: ${hand}, ${points}` }),
    ),
  );
  element("again").hidden = isActive;
  complain("");
}

async function start() {
  show((await activeGame()) ?? (await newGame()));
  follow();
}

addEventListener("unhandledrejection", ({ reason }) => complain(reason.message));
element("again").onclick = () => location.reload();
start();
