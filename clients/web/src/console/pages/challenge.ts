// One challenge: its terms, what can be done to it, its results and its attempts.

import { html, nothing, type TemplateResult } from "lit";
import { nullOn } from "../../client/errors";
import { panel } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import { nextChange } from "../../model/challenges";
import type { Challenge, Series } from "../../model/types";
import { action } from "../../shell/action";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { actionButton, choose, finish } from "../parts/actions";
import { isDaily, isPlayersOwn, summaryOf, termsOf } from "../parts/challenges";
import { checkUnchanged, timesIfEndedNow } from "../parts/cup-times";
import { terms } from "../parts/lists";
import { redrawOnChange } from "../parts/refresh";
import { count, listed, quoted } from "../words";
import { attemptsPanel } from "./attempts";
import { finalButton, resultsPanel } from "./results";

export const challengePage: ConsolePage = async (context, typed = "none", order, offset) => {
  const { api, words, server, href } = context;
  const challenge = await api.getChallenge(typed);
  const { id, status, live, host_id, description } = challenge;
  const [{ total }, series, host, round] = await Promise.all([
    api.listAttempts(id, { limit: 1 }),
    Promise.all(challenge.series.map((each) => api.getSeries(each))),
    host_id ? api.getPlayer(host_id).catch(nullOn("not_found")) : null,
    live && status === "finishing" ? api.getRound(id) : null,
    server.readTablesOf(api, challenge),
  ]);
  const readAgain = async () => [
    await api.getChallenge(id),
    (await api.listAttempts(id, { limit: 1 })).total > 0,
  ];
  redrawOnChange(context, [challenge, total > 0], readAgain, nextChange(challenge));
  const link = (to: string, name: string) => html`<a href=${to}>${userText(name)}</a>`;
  const seriesLink = (each: Series) =>
    link(href("standings", each.id), words.series(each, server.table(each.table)));
  const cupButtons = [
    html`<a class="button" href=${href("edit-cup", id)}>${isPlayersOwn(challenge) ? "Rename" : "Edit"}</a>`,
    status === "open" && (live ? startButton : closeButton)(context, challenge),
    status === "finishing" && !live && finalButton(context, challenge),
    round && pauseButton(context, challenge, round.paused),
    !isPlayersOwn(challenge) && html`<a class="button" href=${href("new-cup", id)}>Make another like it</a>`,
    total === 0 && deleteButton(context, challenge, series),
  ].filter(Boolean);
  return html`<div class="page broad">
    <h1>${userText(words.challenge(challenge))}</h1>
    <p class="muted">${summaryOf(context, challenge)}</p>
    <div class="buttons">
      <a class="button" href="./${href(live ? "live" : "challenge", id)}">Players’ page</a>
      ${isDaily(challenge) ? nothing : cupButtons}
    </div>
    <div class="columns">
      ${await attemptsPanel(context, challenge, order, offset)}
      <div class="stack">
        ${resultsPanel(context, challenge)}
        ${panel(
          "Terms",
          description ? html`<p class="description">${userText(description)}</p>` : nothing,
          terms([
            ...termsOf(context, challenge),
            ["Made by", host && link(href("player", host.id), host.name)],
            ["Counts in", series.length > 0 && series.map(seriesLink)],
          ]),
        )}
      </div>
    </div>
  </div>`;
};

function closeButton(context: PageContext, cup: Challenge): TemplateResult {
  const { api, words } = context;
  const ask = () => ({
    question: `Close ${quoted(cup.name)} now?`,
    details: `Nobody else can start. Games under way count until ${words.time(timesIfEndedNow(api, cup, false).final_at)}.`,
  });
  const spec = { verb: "Close now", done: `${quoted(cup.name)} is closed to new players.`, ask };
  return actionButton(context, spec, async () => {
    await checkUnchanged(api, cup);
    await api.updateChallenge(cup.id, timesIfEndedNow(api, cup, false));
  });
}

function startButton(context: PageContext, cup: Challenge): TemplateResult {
  const { id, name } = cup;
  const { api, go } = context;
  const press = action(context, async () => {
    const { length } = (await api.getRound(id)).seats;
    if (length === 0) {
      const details = "A game cannot start without players. Wait for them, or move it to a later time.";
      const question = `Nobody has a seat at ${quoted(name)}. Change its time?`;
      if (await choose(context, { question, details }, ["Change its time"])) go("edit-cup", id);
      return;
    }
    const question = `Start ${quoted(name)} with ${count(length, "player")}?`;
    const details = "Its first card is called now, and nobody else can take a seat.";
    if (!(await choose(context, { question, details }, ["Start"]))) return;
    await checkUnchanged(api, cup);
    await api.closeChallenge(id);
    finish(context, `${quoted(name)} has started.`);
  });
  return html`<button @click=${press}>Start</button>`;
}

function pauseButton(context: PageContext, { id }: Challenge, isPaused: boolean): TemplateResult {
  const { api } = context;
  return isPaused
    ? actionButton(context, { verb: "Resume", done: "Resumed, with a full clock." }, () =>
        api.resumeRound(id),
      )
    : actionButton(context, { verb: "Pause", done: "Paused." }, () => api.pauseRound(id));
}

function deleteButton(context: PageContext, { id, name }: Challenge, series: Series[]): TemplateResult {
  const names = listed(series.map((each) => quoted(each.name)));
  const ask = {
    question: `Delete ${quoted(name)}?`,
    details: html`${series.length > 0 ? html`<p class="problem">It counts in ${names}, which will have one deal fewer.</p>` : nothing}
      <p>Nobody has played it. It goes for good, and links to it stop working.</p>`,
  };
  const spec = { verb: "Delete", done: `${quoted(name)} is deleted.`, ask, next: ["challenges"] };
  return actionButton(context, spec, () => context.api.deleteChallenge(id));
}
