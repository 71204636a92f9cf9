// The American / English button. With more tables than those, it opens a list.

import { fill, h, icon } from "../dom.js";
import { action } from "../errors.js";
import { notify } from "../feedback.js";
import { tablesInUse } from "../server.js";
import * as session from "../session.js";
import { onChangeInOtherTab } from "../storage.js";
import { openSheet } from "./sheet.js";

export function createTableButton({ api, tables, signal }, live) {
  const element = h("button.table-button", { onclick: action(press) });
  let game, changing;

  const canChangeNow = () => game.status === "active" && game.turn === 0 && game.mode !== "challenge";

  function press() {
    const all = tablesInUse();
    const from = canChangeNow() ? game.table : session.player().table;
    if (all.length === 2) return (changing = change(all.find(({ id }) => id !== from)));
    const choose = (table) => {
      sheet.close();
      return (changing = change(table));
    };
    const sheet = openSheet(
      "Scoring table",
      all.map((table) =>
        h(
          "button",
          { "aria-pressed": String(table.id === from), onclick: action(() => choose(table)) },
          table.name,
        ),
      ),
    );
  }

  async function change({ id, name }) {
    if (game.mode === "challenge") {
      session.remember(await api.updateMe({ table: id }));
      notify(`A challenge keeps its table. ${name} scoring applies from your next game.`);
      return show(game);
    }
    const answer = await live.changeTable(id);
    session.remember({ ...session.player(), table: id });
    if (answer.applies === "now") notify(`${name} scoring applies now.`);
    else
      notify(
        id === game.table ? `Staying with ${name} scoring.` : `${name} scoring applies from your next game.`,
      );
    show(live.game);
  }

  function show(latest) {
    game = latest;
    const next = session.player()?.table ?? game.table;
    const words = h(
      "span",
      tables[game.table].name,
      h("span.unseen", " scoring"),
      next !== game.table && h("small", ` ${tables[next]?.name ?? next} next`),
    );
    fill(element, icon("swap"), words);
  }

  onChangeInOtherTab("player", () => show(game), signal);
  // A failure has been reported where the button was pressed.
  return { element, show, settled: () => changing?.catch(() => {}) };
}
