// A whole front end, for any origin: python3 -m http.server 3000 --directory examples/browser
import { PokerSquares } from "http://127.0.0.1:8000/client/poker-squares.js";

const [progress, grid, trouble, lines, again] = document.querySelectorAll("[id]");
const make = (/** @type {string} */ tag, /** @type {object} */ fields) =>
  Object.assign(document.createElement(tag), fields);
const complain = (/** @type {{message: string}} */ error) => (trouble.textContent = error.message);

const onConnection = (/** @type {boolean} */ up) =>
  complain({ message: up ? "" : "No connection. Trying again." });
const api = new PokerSquares({
  baseUrl: "http://127.0.0.1:8000",
  storage: localStorage,
  retryFor: Infinity,
  onConnection,
});
const live = await api.resume({ onChange: draw, onError: complain }).catch((error) => {
  complain(error);
  if (error.code !== "unauthenticated") throw error;
  localStorage.removeItem("poker-squares-token");
  return api.resume({ onChange: draw, onError: complain });
});

function draw() {
  const { game } = live;
  const isOver = game.status !== "active";
  const squares = game.grid.flatMap((cards, row) =>
    cards.map((card, col) =>
      make("button", {
        textContent: card,
        ariaLabel: `Row ${row + 1}, column ${col + 1}: ${card ?? "empty"}`,
        disabled: isOver || card !== null,
        onclick: () => live.place(row, col).catch(complain),
      }),
    ),
  );
  grid.replaceChildren(...squares);
  lines.replaceChildren(
    ...game.lines.map(({ hand, points }) => make("li", { textContent: `${hand}: ${points}` })),
  );
  progress.textContent = `${isOver ? "Game over." : `Place ${game.next_card}. ${game.cards_left} left.`} Score ${game.score}.`;
  again.toggleAttribute("hidden", !isOver);
  complain({ message: "" });
}

again.addEventListener("click", () => location.reload());
draw();
