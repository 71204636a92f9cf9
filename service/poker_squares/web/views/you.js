// The player: their name, record, games and devices.

import { h, icon } from "../dom.js";
import { action, badInput, checkLength, nullOn } from "../errors.js";
import { notify } from "../feedback.js";
import { play } from "../games.js";
import { link, redraw } from "../navigation.js";
import { fact } from "../parts/fact.js";
import { pagedList } from "../parts/paged-list.js";
import { playerName } from "../parts/player-name.js";
import { openShare } from "../parts/share.js";
import { confirmed } from "../parts/sheet.js";
import { signedOutView, signInForm } from "../parts/sign-in.js";
import * as session from "../session.js";
import { count, label, modeName, timeName } from "../words.js";

const LONGEST_NAME = 32;

export async function youView(context) {
  const { api, tables } = context;
  const player = await session.refreshPlayer(api);
  if (!player) return signedOutView(api);
  const [active, finished] = await Promise.all([gameList(context, "active"), gameList(context, "finished")]);

  const panel = (title, ...content) => h("section.panel", h("h2", title), content);
  const { current, longest } = player.streak;
  const streaks = h(
    "div.facts",
    fact("Daily streak", count(current, "day")),
    fact("Longest streak", count(longest, "day")),
  );

  return h(
    "div.page",
    h("h1", playerName(player)),
    h(
      "div.columns",
      h(
        "div.stack",
        panel("Your name on the boards", nameForm(api, player)),
        panel("Your record", streaks, record(Object.values(tables), player.stats)),
      ),
      h(
        "div.stack",
        active && panel("In progress", active),
        finished && panel("Finished games", finished),
        devices(api, player),
      ),
    ),
  );
}

function nameForm(api, player) {
  const name = h("input", {
    id: "name",
    "aria-label": "Name",
    value: player.name,
    autocomplete: "nickname",
    dir: "auto",
    required: "",
  });
  async function rename() {
    checkLength("name", name.value, LONGEST_NAME);
    const refused = badInput("A name needs a character that can be seen, and no control characters.");
    session.remember(await api.updateMe({ name: name.value }).catch(refused));
    notify("Name saved.");
    redraw();
  }
  return h(
    "form.field",
    { onsubmit: action(rename) },
    name,
    h("button", { id: "save-name", type: "submit" }, "Save"),
  );
}

function record(tables, stats) {
  const figure = (value) => (value === null ? "–" : Math.round(value * 10) / 10);
  const row = (key) =>
    h(
      "tr",
      h("th", { scope: "row" }, label(key)),
      tables.map(({ id }) => h("td", figure(stats[id][key]))),
    );
  return h(
    "table.figures",
    h(
      "thead",
      h(
        "tr",
        ["Ranked games", ...tables.map(({ name }) => name)].map((name) => h("th", { scope: "col" }, name)),
      ),
    ),
    h("tbody", ["best", "average", "finished", "won"].map(row)),
  );
}

/** Games are listed by their start, so that is the time that they show. Null if there are none. */
async function gameList(context, status) {
  const { api, tables } = context;
  function row(game) {
    const about = (note) =>
      h(
        "span.grow",
        h("b", `${modeName(game)} · ${tables[game.table].name}`),
        " ",
        h("span.small.muted", note),
      );
    if (status === "active")
      return h(
        "li.row",
        about(`${count(game.cards_left, "card")} left`),
        h("button", { onclick: () => play(game) }, "Carry on"),
      );
    return h(
      "li",
      h(
        "a.row",
        { href: link("replay", game.id) },
        about(`Started ${timeName(game.created_at)}`),
        h("b.points", game.score, h("span.unseen", " points")),
        icon("forward"),
      ),
    );
  }
  async function readPage(page) {
    const { games, total } = await api.listMyGames({ status, ...page });
    return { total, items: games };
  }
  const list = pagedList(context, `${status} games`, { readPage, row });
  const first = await list.readFirst();
  list.showFirst(first);
  return first.total > 0 ? list.element : null;
}

const exists = (api, player) => api.with({ token: null }).getPlayer(player.id).catch(nullOn("not_found"));

function devices(api, player) {
  async function addDevice() {
    const { token } = await api.createToken();
    openShare(
      "Your token",
      token,
      "On the other device, paste this under You. Whoever has it can play as you, so keep it private.",
    );
  }
  async function signOutOthers() {
    await api.revokeOtherTokens();
    notify("Every other device is signed out.");
  }
  async function erase() {
    if (
      !(await confirmed(
        "Delete your player?",
        "Your name, games and places on the boards go for good.",
        "Delete",
      ))
    )
      return;
    await api.deleteMe().catch(async (error) => {
      // The token is refused after a deletion whose answer was lost, but also after a signing out.
      if (error.code !== "unauthenticated" || (await exists(api, player))) throw error;
    });
    notify("Your player has been deleted.");
    leave();
  }
  function leave() {
    session.signOut();
    redraw();
  }

  return [
    h(
      "section.panel",
      h("h2", "Other devices"),
      h(
        "div.buttons",
        h("button", { onclick: action(addDevice) }, "Add a device"),
        h("button", { onclick: action(signOutOthers) }, "Sign out others"),
      ),
      h("p.small.muted", "Have a token from this site or from your other device? Sign in with it here."),
      signInForm(api),
    ),
    player.verified
      ? h("button.quiet", { onclick: leave }, "Sign out")
      : h("button.quiet.problem", { onclick: action(erase) }, "Delete my player"),
  ];
}
