// What an embedded game shows until the reader presses Play.

import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keepFresh } from "../client/fresh";
import { readAttempt } from "../client/reading";
import { fan } from "../components/card/card";
import { nextChange } from "../model/challenges";
import type { Attempt, Table } from "../model/types";
import { action } from "../shell/action";
import type { Context } from "../shell/context";
import { View } from "../shell/view";
import { challengeCard, whoCanEnter } from "../views/parts/challenge";
import { practiceGame, rankedGame } from "../views/parts/deals";

/** The start of a ranked game, or of practice on `seed`. */
export function dealStart(context: Context, table: Table, seed: string | null): TemplateResult {
  const { api, words, session, server } = context;
  const { t } = words;
  const start = action(context, async () => {
    const game = await (seed
      ? practiceGame(context, api, { seed, table: table.id })
      : rankedGame(context, api, table.id));
    context.play(game, { isSeeded: seed !== null });
  });
  return html`<section class="today">
    ${fan()}
    <p class="eyebrow">${t("game-title", { mode: seed ? "practice" : "ranked" })} · ${words.table(table)}</p>
    <h2 translate="no">${server.service?.name}</h2>
    <p>${t("tagline")}</p>
    ${
      session.guestsAreOff && !session.token
        ? html`<p>${whoCanEnter(context)}</p>`
        : html`<div class="buttons"><button class="primary" @click=${start}>${t("play")}</button></div>`
    }
  </section>`;
}

/** The start of a challenge, which follows it as it opens and closes. */
@customElement("poker-challenge-start")
export class ChallengeStart extends View {
  @state() private attempt: Attempt;

  constructor(context: Context, attempt: Attempt) {
    super(context);
    this.attempt = attempt;
  }

  /** `id` may be an alias, which moves on at midnight. */
  async load(id: string): Promise<void> {
    const { context } = this;
    let isFirst = true;
    const read = async () => {
      const attempt = isFirst ? this.attempt : await readAttempt(context, await context.api.getChallenge(id));
      isFirst = false;
      return attempt;
    };
    const show = (attempt: Attempt) => (this.attempt = attempt);
    await keepFresh(context, { read, show, due: ({ challenge }) => nextChange(challenge) });
  }

  protected override render(): TemplateResult {
    const { words } = this.context;
    const { challenge } = this.attempt;
    return challengeCard(this.context, this.attempt, {
      footer: html`<p>${words.deadline(challenge)}</p>
        <p class="badge gold">${words.t("challenge-status", { status: challenge.status })}</p>`,
    });
  }
}
