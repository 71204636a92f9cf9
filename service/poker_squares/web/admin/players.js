// Finding a player, and what the operator can do to one.

import { h } from "../dom.js";
import { nullOn } from "../errors.js";
import { go, link, redraw } from "../navigation.js";
import { playerName } from "../parts/player-name.js";
import { confirmed } from "../parts/sheet.js";
import { count, modeName, timeName } from "../words.js";
import { playerWords } from "./attempts.js";
import { asking, form, PAGE, pager, panel, row, rows } from "./forms.js";

/** @import { Api, Context, Game, Player } from "../types.js" */

// The search follows this in the URL, so that an empty one still has a place there.
const SEARCH = "q:";

/** @type {(context: Context, search?: string, offset?: string) => Promise<Element>} */
export async function playersView({ api }, search = SEARCH, offset) {
  const text = search.slice(SEARCH.length).trim();
  const [page, byAccount, byId] = await Promise.all([
    api.listPlayers({ name: text || undefined, offset: Number(offset) || 0, limit: PAGE }),
    text ? api.listPlayers({ external_id: text }).catch(nullOn("invalid_request")) : null,
    /^[a-z2-7]{16}$/.test(text) ? api.getPlayer(text).catch(nullOn("not_found")) : null,
  ]);
  const exact = [...(byAccount?.players ?? []), ...(byId ? [byId] : [])];
  const found = [...exact, ...page.players.filter(({ id }) => !exact.some((each) => each.id === id))];
  const field = {
    name: "text",
    label: "The start of a name, or a whole account or player id",
    type: "search",
    value: text,
  };
  return h(
    "div.page",
    h("h1", "Players"),
    form(
      [field],
      "Search",
      async (values) => go(link("players", SEARCH + (values.text ?? ""))),
      "div.fields.one",
    ),
    panel(
      text ? "Found" : "Newest first",
      rows(
        found.map((player) => row(link("player", player.id), playerName(player), about(player))),
        "Nobody.",
      ),
      pager(page, "players", search),
    ),
  );
}

/** @param {Player} player */
const about = ({ external_id, created_at, banned, name_locked }) =>
  [external_id ?? "guest", `joined ${timeName(created_at)}`, banned && "banned", name_locked && "name locked"]
    .filter(Boolean)
    .join(" · ");

/** @type {(context: Context, id?: string, offset?: string) => Promise<Element>} */
export async function playerView({ api }, id = "none", offset) {
  const [player, page] = await Promise.all([
    api.getPlayer(id),
    api.listPlayerGames(id, { live: true, offset: Number(offset) || 0, limit: PAGE }),
  ]);
  const rename = form(
    [
      { name: "name", label: "Name", value: player.name, required: true },
      {
        name: "name_locked",
        label: "Lock it, so that they cannot change it",
        type: "checkbox",
        value: player.name_locked,
      },
    ],
    "Rename",
    async (values) => {
      if (!(await confirmed("Save this name?", "It shows on every board at once.", "Rename"))) return;
      await api.moderatePlayer(id, values);
      redraw();
    },
  );
  return h(
    "div.page",
    h("h1", playerName(player)),
    h("p.muted", h("bdi", about(player))),
    h(
      "div.columns",
      h(
        "div.stack",
        panel("Foresight", h("p", playerWords(player))),
        panel("Name", rename),
        panel("Actions", actions(api, player)),
      ),
      panel(count(page.total, "game"), rows(page.games.map(gameRow), "None."), pager(page, "player", id)),
    ),
  );
}

/** @param {Game} game */
function gameRow(game) {
  const state =
    game.status === "finished" ? `scored ${game.score}` : `${game.status} after ${count(game.turn, "card")}`;
  const note = `${timeName(game.created_at)} · ${state}${game.counted === false ? " · not counted" : ""}`;
  return row(link("attempt", game.id), game.challenge_id ?? `${modeName(game)}, ${game.table}`, note);
}

/** @type {(api: Api, player: Player) => Element} */
function actions(api, { id, banned, verified }) {
  const signOut = verified ? "They can sign in again." : "A guest has no way back to their games after this.";
  return h(
    "div.buttons",
    banned
      ? asking("Unban", "Lift the ban?", "Their entries go back on the boards.", () =>
          api.moderatePlayer(id, { banned: false }),
        )
      : asking(
          "Ban",
          "Ban this player?",
          "They leave every board and can no longer play. You can undo this.",
          () => api.moderatePlayer(id, { banned: true }),
        ),
    asking("Sign out", "Sign them out everywhere?", signOut, () => api.signOutPlayer(id)),
    asking("Erase", "Erase this player?", "Their name, games and entries go for good.", async () => {
      await api.erasePlayer(id);
      go(link("players"));
    }),
  );
}
