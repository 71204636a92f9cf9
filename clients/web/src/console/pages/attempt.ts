// One game. An attempt at a challenge also has a conclusion, what can be done about it, and the evidence.

import { html, nothing, type TemplateResult } from "lit";
import { dotted, panel } from "../../components/layout/layout";
import { playerName, userText } from "../../components/player-name";
import "../../components/stepper/stepper";
import type { Challenge } from "../../model/types";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { actionButton } from "../parts/actions";
import { judge, WHAT_IS_USUAL } from "../parts/evidence";
import { rows, terms } from "../parts/lists";
import {
  type AnalysedAttempt,
  attemptRow,
  isAccepted,
  isSuspect,
  outcomeOf,
  setAccepted,
} from "../parts/suspects";
import { count, duration, oddsName, quoted } from "../words";

const NEIGHBOURS_SHOWN = 6;

export const attemptPage: ConsolePage = async (context, id = "none") => {
  const { api, words, href } = context;
  const [attempt, game, { placements }] = await Promise.all([
    api.getAttempt(id),
    api.getGame(id),
    api.listPlacements(id),
  ]);
  const challenge = game.challenge_id ? await api.getChallenge(game.challenge_id) : null;
  const where = challenge
    ? html`<a href=${href("challenge", challenge.id)}>${userText(words.challenge(challenge))}</a>`
    : words.gameTitle(game);
  return html`<div class="page broad">
    <h1><a href=${href("player", attempt.player.id)}>${playerName(words, attempt.player)}</a></h1>
    <p class="muted">${where} · ${dotted(outcomeOf(attempt), `started ${words.time(attempt.created_at)}`)}</p>
    <div class="columns">
      ${challenge && (await evidence(context, attempt, challenge))}
      <poker-stepper .words=${words} .placements=${placements} .lines=${game.lines}></poker-stepper>
    </div>
  </div>`;
};

async function evidence(
  context: PageContext,
  attempt: AnalysedAttempt,
  challenge: Challenge,
): Promise<TemplateResult> {
  const { api } = context;
  const [{ total: field }, { total: finished }] = await Promise.all([
    api.listAttempts(challenge.id, { limit: 1 }),
    api.getLeaderboard(challenge.leaderboard, { limit: 1 }),
  ]);
  const [{ entries }, neighbours] = await Promise.all([
    api.getLeaderboard(challenge.leaderboard, { offset: Math.floor(finished / 2), limit: 1 }),
    networkPanel(context, attempt, challenge, field),
  ]);
  const [conclusion, strength] = judge(attempt, field);
  const middle = finished > 2 ? `The middle score here is ${entries[0]?.score}.` : "";
  return html`<div class="stack">
    ${panel(conclusion, html`<p>${strength}</p>`, html`<p class="small muted">${WHAT_IS_USUAL} ${middle}</p>`)}
    ${neighbours} ${decisionPanel(context, attempt, isSuspect(attempt, field))} ${figuresPanel(attempt)}
  </div>`;
}

async function networkPanel(
  context: PageContext,
  attempt: AnalysedAttempt,
  { id }: Challenge,
  field: number,
): Promise<unknown> {
  const { api, words, href } = context;
  const { network, game_id, erased_on_network: erased } = attempt;
  if (!network) return nothing;
  // The list is newest first, and it is the earliest who could have looked at the cards for the others.
  const { total } = await api.listAttempts(id, { network, limit: 1 });
  const { attempts } = await api.listAttempts(id, { network, offset: Math.max(0, total - NEIGHBOURS_SHOWN) });
  const others = attempts.filter((other) => other.game_id !== game_id).reverse();
  const leadOf = (other: AnalysedAttempt) => Date.parse(attempt.created_at) - Date.parse(other.created_at);
  const when = (lead: number) =>
    Math.abs(lead) < 1000
      ? "started at the same time"
      : `started ${duration(Math.abs(lead))} ${lead < 0 ? "later" : "earlier"}`;
  const [first] = others;
  const meaning = isSuspect(attempt, field) ? ", and could have passed the cards on" : "";
  const whoWasFirst =
    first && leadOf(first) >= 0
      ? html`${playerName(words, first.player)} started first on this network${meaning}.`
      : `Nobody ${erased > 0 ? "who is left " : ""}on this network started before this player.`;
  return panel(
    "On the same network",
    html`<p>${whoWasFirst}</p>`,
    erased > 0
      ? html`<p class="problem">${count(erased, "attempt")} from this network went with an erased player.</p>`
      : nothing,
    first
      ? rows(
          others.map((other) => attemptRow(context, other, field, when(leadOf(other)))),
          "",
        )
      : nothing,
    total > others.length + 1
      ? html`<a class="button" href=${href("network", id, network)}>All ${total}</a>`
      : nothing,
    first || erased > 0
      ? html`<p class="small muted">A household, school or club also shares a network.</p>`
      : nothing,
  );
}

function decisionPanel(context: PageContext, attempt: AnalysedAttempt, isMarked: boolean): TemplateResult {
  const { api, href } = context;
  const { game_id, player } = attempt;
  const whose = `The result of ${quoted(player.name)}`;
  const ask = {
    question: `Void the result of ${quoted(player.name)}?`,
    details:
      "It leaves its board, series and streak, and they cannot play this deal again. You can undo this.",
  };
  const voiding = attempt.void
    ? { verb: "Restore", done: `${whose} counts again.` }
    : { verb: "Void", done: `${whose} is void.`, ask };
  const wasAccepted = isAccepted(attempt);
  const accepting = wasAccepted
    ? { verb: "Mark it again", done: `${whose} is marked as suspect again.` }
    : { verb: "Let it stand", done: `${whose} stands, and is no longer marked on this device.` };
  const advice = isMarked
    ? "Ask the player about it, void this one result, or let it stand. Only you see any of this."
    : "Nothing needs doing. You can still void this one result.";
  const state = attempt.void
    ? "This result is void."
    : player.banned
      ? "This player is banned."
      : wasAccepted && "You let this result stand.";
  return panel(
    "What you can do",
    html`<p>${state || advice}</p>
      <div class="buttons">
        ${actionButton(context, voiding, () => api.voidAttempt(game_id, { void: !attempt.void }))}
        ${isMarked && !attempt.void ? actionButton(context, accepting, () => setAccepted(attempt, !wasAccepted)) : nothing}
        <a class="button" href=${href("player", player.id)}>See their other games, or ban them</a>
      </div>`,
  );
}

function figuresPanel({ foresight, mistakes, player }: AnalysedAttempt): unknown {
  if (foresight === null || mistakes === null) return nothing;
  const odds = (figure?: number | null) => typeof figure === "number" && `${oddsName(figure)} to 1`;
  return panel(
    "The figures",
    terms([
      ["Odds that they knew these cards", odds(foresight)],
      ["Over their last ten attempts", odds(player.foresight)],
      ["Points lost to mistakes", mistakes.toFixed(1)],
    ]),
    html`<p class="small muted">
      An honest player reaches odds of 1,000 to 1 in at most one attempt in 1,000. All have the same cards, so
      luck can lift several at once. Mistakes near 0, game after game, suggest a computer’s help.
    </p>`,
  );
}
