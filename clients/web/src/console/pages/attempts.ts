// The attempts at a challenge, and one attempt with its evidence.

import { html, nothing, type TemplateResult } from "lit";
import { panel } from "../../components/layout/layout";
import { playerName, userText } from "../../components/player-name";
import "../../components/stepper/stepper";
import type { PageContext } from "../../shell/context";
import type { ConsolePage } from "../context";
import { aboutAttempt, aboutPlayer, type AnalysedAttempt, attemptRow } from "../parts/evidence";
import { asking, pageAt, pager, rows } from "../parts/lists";
import { count } from "../words";

const NEIGHBOURS_SHOWN = 6;

/** Lists the highest odds first, each with the other attempts from its network. `network` may be `all`. */
export async function attemptsPanel(
  context: PageContext,
  id: string,
  network: string,
  offset?: string,
): Promise<TemplateResult> {
  const { api, href } = context;
  const isAll = network === "all";
  const [page, { total: field }] = await Promise.all([
    api.listAttempts(id, { order: "foresight", network: isAll ? undefined : network, ...pageAt(offset) }),
    api.listAttempts(id, { limit: 1 }),
  ]);
  const rowOf = (attempt: AnalysedAttempt) => attemptRow(context, attempt, field);

  async function group(first: AnalysedAttempt) {
    if (!isAll || !first.network) return rowOf(first);
    const onPage = page.attempts.filter((each) => each.network === first.network);
    if (onPage[0] !== first) return nothing;
    const { attempts, total } = await api.listAttempts(id, {
      network: first.network,
      limit: NEIGHBOURS_SHOWN,
    });
    if (total < 2) return rowOf(first);
    const elsewhere = attempts.filter((other) => !onPage.some(({ game_id }) => game_id === other.game_id));
    return html`<li class="network">
      <a class="small" href=${href("challenge", id, first.network)}
        >${count(total, "attempt")} from one network</a
      >
      <ul>
        ${[...onPage, ...elsewhere].map(rowOf)}
      </ul>
    </li>`;
  }

  return panel(
    `${count(page.total, "attempt")}${isAll ? "" : " from one network"}`,
    isAll
      ? html`<p class="small muted">Those most likely to have known the cards come first.</p>`
      : html`<a href=${href("challenge", id)}>Show all</a>`,
    rows(await Promise.all(page.attempts.map(group)), "Nobody has started."),
    pager(context, page, "challenge", id, network),
  );
}

export const attemptPage: ConsolePage = async (context, id = "none") => {
  const { api, words, href } = context;
  const [attempt, game, { placements }] = await Promise.all([
    api.getAttempt(id),
    api.getGame(id),
    api.listPlacements(id),
  ]);
  return html`<div class="page broad">
    <h1><a href=${href("player", attempt.player.id)}>${playerName(words, attempt.player)}</a></h1>
    <p class="small muted">
      ${words.gameTitle(game)} · ${attempt.status} · started ${words.time(attempt.created_at)}
    </p>
    <div class="columns">
      ${game.challenge_id && (await evidence(context, attempt, game.challenge_id))}
      <poker-stepper .words=${words} .placements=${placements} .lines=${game.lines}></poker-stepper>
    </div>
  </div>`;
};

async function evidence(
  context: PageContext,
  attempt: AnalysedAttempt,
  challengeId: string,
): Promise<TemplateResult> {
  const { api, href } = context;
  const { game_id, network, mistakes } = attempt;
  const [{ name }, { total: field }, neighbours] = await Promise.all([
    api.getChallenge(challengeId),
    api.listAttempts(challengeId, { limit: 1 }),
    network ? api.listAttempts(challengeId, { network, limit: NEIGHBOURS_SHOWN + 1 }) : null,
  ]);
  const question = attempt.void
    ? {
        verb: "Restore",
        question: "Restore this result?",
        consequence: "It goes back on its board, series and streak.",
      }
    : {
        verb: "Void",
        question: "Void this result?",
        consequence: "It leaves its board, series and streak, and stays spent. You can undo this.",
      };
  const others = neighbours?.attempts.filter((other) => other.game_id !== game_id) ?? [];
  const erased = attempt.erased_on_network;
  return html`<div class="stack">
    ${panel(
      html`Evidence ${attempt.void ? html`<span class="badge gold">Void</span>` : nothing}`,
      html`<a href=${href("challenge", challengeId)}>${userText(name)}</a>
        <p>${aboutAttempt(attempt.foresight, field)}</p>
        ${
          mistakes === null
            ? nothing
            : html`<p>
                Its placements gave up ${mistakes.toFixed(1)} points against the computer’s. Near 0, game
                after game, suggests a computer’s help.
              </p>`
        }
        <p>${aboutPlayer(attempt.player)}</p>`,
      asking(context, question, () => api.voidAttempt(game_id, { void: !attempt.void })),
    )}
    ${
      neighbours &&
      panel(
        "From the same network",
        html`<p class="small muted">
          A second account may have looked at the cards first. A household, school or office also shares one.
        </p>`,
        erased > 0
          ? html`<p class="problem">
              ${count(erased, "attempt")} from this network went with an erased player.
            </p>`
          : nothing,
        rows(
          others.map((other) => attemptRow(context, other, field)),
          erased > 0 ? "No other attempt is left." : "No other attempt.",
        ),
        neighbours.total > others.length + 1
          ? html`<a href=${href("challenge", challengeId, network ?? "")}>All ${neighbours.total}</a>`
          : nothing,
      )
    }
  </div>`;
}
