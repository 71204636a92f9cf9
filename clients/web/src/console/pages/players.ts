// Finding a player, and what the operator can do to one.

import { html, type TemplateResult } from "lit";
import { downloadPlayerData, downloadPlayers, type ExportFormat } from "../../client/download";
import { nullOn } from "../../client/errors";
import { dotted, panel } from "../../components/layout/layout";
import { playerName, userText } from "../../components/player-name";
import type { Game, Player } from "../../model/types";
import { action } from "../../shell/action";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { aboutPlayer } from "../parts/evidence";
import { form } from "../parts/form";
import { asking, pageAt, pager, row, rows } from "../parts/lists";
import { count } from "../words";

// The search follows this in the route, so that an empty one still has a place there.
const SEARCH = "q:";

export const playersPage: ConsolePage = async (context, search = SEARCH, offset) => {
  const { api, words, href, go } = context;
  const text = search.slice(SEARCH.length).trim();
  const [page, byAccount, byId] = await Promise.all([
    api.listPlayers({ name: text || undefined, ...pageAt(offset) }),
    text ? api.listPlayers({ external_id: text }).catch(nullOn("invalid_request")) : null,
    /^[a-z2-7]{16}$/.test(text) ? api.getPlayer(text).catch(nullOn("not_found")) : null,
  ]);
  const exact = [...(byAccount?.players ?? []), ...(byId ? [byId] : [])];
  const found = [...exact, ...page.players.filter(({ id }) => !exact.some((each) => each.id === id))];
  const items = found.map((player) =>
    row(href("player", player.id), playerName(words, player), about(context, player)),
  );
  const exportButton = (format: ExportFormat, name: string) =>
    html`<button @click=${action(context, () => downloadPlayers(api, format))}>${name}</button>`;
  return html`<div class="page broad">
    <h1>Players</h1>
    ${form<{ text?: string }>({
      fields: [
        {
          name: "text",
          label: "The start of a name, or a whole account or player id",
          type: "search",
          value: text,
        },
      ],
      verb: "Search",
      submit: (values) => go("players", SEARCH + (values.text ?? "")),
      layout: "one",
    })}
    ${panel(text ? "Found" : "Newest first", rows(items, "Nobody."), pager(context, page, "players", search))}
    ${panel("Export every player", html`<div class="buttons">${exportButton("xlsx", "For Excel (.xlsx)")} ${exportButton("csv", "For other programs (.csv)")}</div>`)}
  </div>`;
};

export const playerPage: ConsolePage = async (context, id = "none", offset) => {
  const { api, words, sheets, redraw } = context;
  const [player, page] = await Promise.all([
    api.getPlayer(id),
    api.listPlayerGames(id, { live: true, ...pageAt(offset) }),
  ]);
  const rename = form<{ name: string; name_locked: boolean }>({
    fields: [
      { name: "name", label: "Name", value: player.name, required: true },
      {
        name: "name_locked",
        label: "Lock it, so that they cannot change it",
        type: "checkbox",
        value: player.name_locked,
      },
    ],
    verb: "Rename",
    async submit(_, changes) {
      if (!(await sheets.confirm("Save this name?", "It shows on every board at once.", "Rename"))) return;
      await api.moderatePlayer(id, changes);
      redraw();
    },
  });
  const games = page.games.map((game) => gameRow(context, game));
  return html`<div class="page broad">
    <h1>${playerName(words, player)}</h1>
    <p class="muted">${userText(about(context, player))}</p>
    <div class="columns">
      <div class="stack">
        ${panel("Foresight", html`<p>${aboutPlayer(player)}</p>`)} ${panel("Name", rename)}
        ${panel("Actions", actions(context, player))}
      </div>
      ${panel(count(page.total, "game"), rows(games, "None."), pager(context, page, "player", id))}
    </div>
  </div>`;
};

const about = (
  { words }: PageContext,
  { external_id, created_at, last_played_at, banned, name_locked }: Player,
) =>
  dotted(
    external_id ?? "guest",
    `joined ${words.time(created_at)}`,
    last_played_at ? `last played ${words.time(last_played_at)}` : "has not played",
    banned && "banned",
    name_locked && "name locked",
  );

function gameRow({ words, href }: PageContext, game: Game): TemplateResult {
  const state =
    game.status === "finished" ? `scored ${game.score}` : `${game.status} after ${count(game.turn, "card")}`;
  const note = dotted(words.time(game.created_at), state, game.counted === false && "not counted");
  return row(href("attempt", game.id), game.challenge_id ?? `${words.mode(game)}, ${game.table}`, note);
}

function actions(context: PageContext, { id, banned, verified }: Player): TemplateResult {
  const { api, replace } = context;
  const ban = banned
    ? { verb: "Unban", question: "Lift the ban?", consequence: "Their entries go back on the boards." }
    : {
        verb: "Ban",
        question: "Ban this player?",
        consequence: "They leave every board and can no longer play. You can undo this.",
      };
  const signOut = {
    verb: "Sign out",
    question: "Sign them out everywhere?",
    consequence: verified ? "They can sign in again." : "A guest has no way back to their games after this.",
  };
  const erase = {
    verb: "Erase",
    question: "Erase this player?",
    consequence: "Their name, games and entries go for good.",
  };
  return html`<div class="buttons">
    <button @click=${action(context, () => downloadPlayerData(api, id))}>Download their data</button>
    ${asking(context, ban, () => api.moderatePlayer(id, { banned: !banned }))}
    ${asking(context, signOut, () => api.signOutPlayer(id))}
    ${asking(context, erase, () => api.erasePlayer(id).then(() => replace("players")))}
  </div>`;
}
