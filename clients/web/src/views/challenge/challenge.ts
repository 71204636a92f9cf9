import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { NoSuchPage, nullOn } from "../../client/errors";
import { type BoardPage, readGrids } from "../../client/reading";
import { withOwn } from "../../components/board/board";
import { panel } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import { canCompare } from "../../model/challenges";
import { tagsFor } from "../../model/names";
import type { Challenge, Player, Series } from "../../model/types";
import { action } from "../../shell/action";
import { View } from "../../shell/view";
import { entriesPanel, followBoard, spreadPanel } from "../parts/board-page";
import { challengeCard } from "../parts/challenge";
import { hostsPanel, isHost, readHost } from "../parts/hosted";
import { invitation } from "../parts/invitation";
import { chosenName, nameField, saveTypedName } from "../parts/name-field";
import { seriesPanel } from "../parts/series";
import { openShare, shareLink } from "../parts/share";
import { type FinishedGrid, sideBySide } from "../parts/side-by-side";

const GRIDS_SHOWN = 6;

/** One challenge, daily or not: its state, its deadline, the player's attempt and its board. */
@customElement("poker-challenge")
export class ChallengeView extends View {
  @state() private page!: BoardPage;
  @state() private grids: FinishedGrid[] = [];
  @state() private series: Series[] = [];
  #host: Player | null = null;
  #id = "";
  #isPaged = false;

  /** `from` is where the page of its board starts. */
  async load(id?: string, from?: string): Promise<void> {
    if (!id) throw new NoSuchPage();
    [this.#id, this.#isPaged] = [id, from !== undefined];
    await followBoard(this.context, `challenge:${id}`, from, (page) => {
      const { attempt } = (this.page = page);
      if (!attempt) return;
      const { challenge } = attempt;
      this.#readSeries(challenge).catch(this.context.report);
      if (challenge.live && challenge.status !== "closed") this.context.replace("live", challenge.id);
      else if (canCompare(attempt)) this.#readGrids(page).catch(this.context.report);
    });
    if (this.page.attempt) this.#host = await readHost(this.context, this.page.attempt.challenge);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { context, page, grids } = this;
    const { words, session } = context;
    const { t, rich } = words;
    if (!page.attempt) return nothing;
    const { challenge } = page.attempt;
    const url = shareLink(context.client, "challenge", challenge.id);
    const hosts = isHost(context, challenge);
    const isInviting = challenge.status === "open" && hosts;
    const host = this.#host && { name: userText(words.player(this.#host)) };
    const isInvited = !hosts && !page.attempt.game && challenge.status === "open";
    const whose = host && (isInvited ? rich("challenge-from", host) : rich("hosted-by", host));
    const asksName = isInvited && challenge.id.startsWith("friends-") && !chosenName(context);
    const canBeNamed = session.player !== null || !session.guestsAreOff;
    const tags = tagsFor(withOwn(page.board.entries, page.own).map(({ player }) => player));
    const invite = isInviting ? panel(t("challenge-invite"), invitation(context, url)) : nothing;
    const card = challengeCard(context, page.attempt, {
      intro: whose ? html`<p><b>${whose}</b></p>` : undefined,
      entry: asksName && canBeNamed ? this.#renderEntry(challenge) : undefined,
      extra: html`<button @click=${() => openShare(context, t("challenge-link-heading"), url)}>
        ${t("challenge-link")}
      </button>`,
      footer: html`<p>${words.deadline(challenge)}</p>
        <p class="badge gold">${t("challenge-status", { status: challenge.status })}</p>`,
    });
    return html`
      <div class="page broad">
        <h1 class="unseen">${words.challenge(challenge)}</h1>
        <div class="columns">
          <div class="stack">
            ${grids.length > 1 ? panel(t("side-by-side"), sideBySide(context, grids, tags)) : nothing}
            ${page.own ? nothing : invite} ${card} ${page.own ? invite : nothing}
            ${hosts ? hostsPanel(context, challenge) : nothing}
            ${seriesPanel(context, t("series-of-challenge"), this.series)} ${spreadPanel(context, page)}
          </div>
          ${entriesPanel(context, page, {
            route: ["challenge", this.#id],
            heading: html`<h2>${t("board")}</h2>`,
            isPaged: this.#isPaged,
          })}
        </div>
      </div>
    `;
  }

  /** A friend is asked for a name first, or the host would not know whom they have played. */
  #renderEntry({ id }: Challenge): TemplateResult {
    const { context } = this;
    const enter = action(context, async (event) => {
      await saveTypedName(context, event);
      context.play(await context.api.enterChallenge(id));
    });
    return html`<form class="field" @submit=${enter}>
      ${nameField(context)}<button class="primary">${context.words.t("play")}</button>
    </form>`;
  }

  /** A busy board is shown again every few seconds, so this reads only when the list of series has changed. */
  async #readSeries({ series: ids }: Challenge): Promise<void> {
    const wanted = ids.join();
    if (wanted === this.series.map(({ id }) => id).join()) return;
    const found = await Promise.all(
      ids.map((id) => this.context.api.getSeries(id).catch(nullOn("not_found"))),
    );
    if (wanted === this.page.attempt?.challenge.series.join())
      this.series = found.filter((each) => each !== null);
  }

  async #readGrids(page: BoardPage): Promise<void> {
    const { board, own } = page;
    const others = board.entries.filter(({ player }) => player.id !== own?.player.id);
    const grids = await readGrids(this.context.api, [...(own ? [own] : []), ...others].slice(0, GRIDS_SHOWN));
    if (this.page === page) this.grids = grids;
  }
}
