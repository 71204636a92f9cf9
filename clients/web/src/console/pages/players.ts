// Finding a player.

import { html } from "lit";
import { nullOn } from "../../client/errors";
import { choices, dotted, panel } from "../../components/layout/layout";
import { playerName } from "../../components/player-name";
import type { Player } from "../../model/types";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { downloadButtons } from "../parts/downloads";
import { form } from "../parts/form";
import { pageAt, pager, row, rows } from "../parts/lists";
import { count, quoted } from "../words";

// The search follows this in the route, so that an empty one still has a place there.
const SEARCH = "q:";

export const playersPage: ConsolePage = async (context, who = "all", search = SEARCH, offset) => {
  const { api, words, href, go } = context;
  const text = search.slice(SEARCH.length).trim();
  const banned = who === "banned" || undefined;
  const isFirstPage = text && !pageAt(offset).offset;
  const [page, byAccount, byId] = await Promise.all([
    api.listPlayers({ contains: text || undefined, banned, ...pageAt(offset) }),
    isFirstPage ? api.listPlayers({ external_id: text }).catch(nullOn("invalid_request")) : null,
    isFirstPage && /^[a-z2-7]{16}$/.test(text) ? api.getPlayer(text).catch(nullOn("not_found")) : null,
  ]);
  const exact = [...(byAccount?.players ?? []), ...(byId ? [byId] : [])].filter(
    (player) => (!banned || player.banned) && !page.players.some(({ id }) => id === player.id),
  );
  const items = [...exact, ...page.players].map((player) =>
    row(href("player", player.id), playerName(words, player), aboutAccount(context, player)),
  );
  const tabs = Object.entries({ all: "Everyone", banned: "Banned" }).map(([id, name]) => ({
    ...{ id, name },
    href: href("players", id, search),
  }));
  const none = text
    ? `Nobody ${banned ? "who is banned " : ""}has ${quoted(text)} in their name.`
    : "Nobody.";
  return html`<div class="page broad">
    <h1>Players</h1>
    ${form<{ text: string | null }>(context, {
      initial: { text },
      fields: [
        { name: "text", label: "Any part of a name, or a whole account", type: "search", longest: 256 },
      ],
      verb: "Search",
      submit: (values) => go("players", who, SEARCH + (values.text ?? "")),
      layout: "one",
    })}
    ${choices("Who", tabs, who)}
    ${panel(
      `${count(page.total + exact.length, "player")}${text ? " found" : ", newest first"}`,
      rows(items, none),
      pager(context, page, "players", who, search),
    )}
    ${panel(
      "Download every player",
      downloadButtons(context, {
        name: "Players",
        read: (patient, format) => patient.listPlayers({ format }),
      }),
    )}
  </div>`;
};

export const aboutAccount = (
  { words }: PageContext,
  { external_id, created_at, last_played_at, banned, name_locked }: Player,
): string =>
  dotted(
    external_id ? `account ${external_id}` : "guest",
    `joined ${words.time(created_at)}`,
    last_played_at ? `last played ${words.time(last_played_at)}` : "has not played",
    banned && "banned",
    name_locked && "name locked",
  );
