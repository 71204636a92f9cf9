// One player: their games, the challenges that they made, and what the operator can do to them.

import { html, nothing, type TemplateResult } from "lit";
import { downloadPlayerData } from "../../client/download";
import { dotted, panel } from "../../components/layout/layout";
import { playerName, userText } from "../../components/player-name";
import type { Challenge, Game, Player } from "../../model/types";
import { action } from "../../shell/action";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { actionButton, choose, finish } from "../parts/actions";
import { challengeRow, readChallenges } from "../parts/challenges";
import { aboutPlayer } from "../parts/evidence";
import { form } from "../parts/form";
import { pageAt, pager, row, rows } from "../parts/lists";
import { outcomeOf } from "../parts/suspects";
import { count, quoted } from "../words";
import { aboutAccount } from "./players";

/** `list` says which of the two lists `offset` is in. */
export const playerPage: ConsolePage = async (context, id = "none", list, offset) => {
  const { api, words, server } = context;
  const pageOf = (name: string) => pageAt(list === name ? offset : undefined);
  const [player, page, hosted] = await Promise.all([
    api.getPlayer(id),
    api.listPlayerGames(id, { live: true, ...pageOf("games") }),
    api.listPlayerChallenges(id, { hosted: true, ...pageOf("challenges") }),
  ]);
  const [challenges] = await Promise.all([
    readChallenges(
      api,
      page.games.map((game) => game.challenge_id),
    ),
    server.readTablesOf(api, ...page.games, ...hosted.challenges),
  ]);
  const games = page.games.map((game) => gameRow(context, game, challenges.get(game.challenge_id ?? "")));
  const made = panel(
    `${count(hosted.total, "challenge")} of their own`,
    html`<p class="small muted">Open one to rename it.</p>`,
    rows(
      hosted.challenges.map((each) => challengeRow(context, each)),
      "",
    ),
    pager(context, hosted, "player", id, "challenges"),
  );
  return html`<div class="page broad">
    <h1>${playerName(words, player)}</h1>
    <p class="muted">${userText(aboutAccount(context, player))}</p>
    <div class="columns">
      <div class="stack">
        ${panel("Fair play", html`<p>${aboutPlayer(player)}</p>`)}
        ${panel("Their name", nameForm(context, player))} ${panel("Actions", actions(context, player))}
      </div>
      <div class="stack">
        ${hosted.total > 0 ? made : nothing}
        ${panel(count(page.total, "game"), rows(games, "None."), pager(context, page, "player", id, "games"))}
      </div>
    </div>
  </div>`;
};

function nameForm(context: PageContext, { id, name, name_locked }: Player): TemplateResult {
  return form(context, {
    draft: `rename-player:${id}`,
    initial: { name, name_locked },
    fields: [
      { name: "name", label: "Name", required: true, longest: 32 },
      { name: "name_locked", label: "Lock it, so that they cannot change it", type: "checkbox" },
    ],
    verb: "Save",
    layout: "one",
    async submit(values, changes) {
      const ask = {
        question: `Rename ${quoted(name)} to ${quoted(values.name)}?`,
        details: "It shows on every board at once.",
      };
      if (changes.name && !(await choose(context, ask, ["Rename"]))) return false;
      const saved = await context.api.moderatePlayer(id, changes);
      return finish(
        context,
        `Their name is ${quoted(saved.name)}, and is ${saved.name_locked ? "" : "not "}locked.`,
      );
    },
  });
}

function gameRow({ words, server, href }: PageContext, game: Game, challenge?: Challenge): TemplateResult {
  const title = challenge
    ? words.challenge(challenge)
    : `${words.gameTitle(game)}, ${server.table(game.table).name}`;
  const note = dotted(outcomeOf(game), words.time(game.created_at), game.counted === false && "not counted");
  return row(href("attempt", game.id), userText(title), note);
}

function actions(context: PageContext, { id, name, banned, verified }: Player): TemplateResult {
  const { api, notify } = context;
  const who = quoted(name);
  const ban = banned
    ? { verb: "Lift the ban", done: `${who} can play again, and is back on the boards.` }
    : {
        verb: "Ban",
        done: `${who} is banned.`,
        ask: {
          question: `Ban ${who}?`,
          details: "They leave every board and can no longer play. You can undo this.",
        },
      };
  const signOut = {
    verb: "Sign out",
    done: `${who} is signed out.`,
    ask: {
      question: `Sign ${who} out everywhere?`,
      details: verified ? "They can sign in again." : "A guest has no way back to their games after this.",
    },
  };
  const erase = {
    verb: "Erase",
    done: `${who} is erased.`,
    ask: { question: `Erase ${who}?`, details: "Their name, games and results go for good." },
    next: ["players"],
  };
  const download = action(context, async () => {
    await downloadPlayerData(api, id);
    notify(`All that is stored about ${who} is in your downloads.`);
  });
  return html`<div class="buttons">
    <button @click=${download}>Download their data</button>
    ${actionButton(context, ban, () => api.moderatePlayer(id, { banned: !banned }))}
    ${actionButton(context, signOut, () => api.signOutPlayer(id))}
    ${actionButton(context, erase, () => api.erasePlayer(id))}
  </div>`;
}
