import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { NoSuchPage } from "../../client/errors";
import { type BoardPage, readGrids } from "../../client/reading";
import { panel } from "../../components/layout/layout";
import { canCompare } from "../../model/challenges";
import { View } from "../../shell/view";
import { entriesPanel, followBoard, spreadPanel } from "../parts/board-page";
import { challengeCard } from "../parts/challenge";
import { invitation } from "../parts/invitation";
import { openShare, shareLink } from "../parts/share";
import { type FinishedGrid, sideBySide } from "../parts/side-by-side";

const GRIDS_SHOWN = 6;

/** One challenge, daily or not: its state, its deadline, the player's attempt and its board. */
@customElement("poker-challenge")
export class ChallengeView extends View {
  @state() private page!: BoardPage;
  @state() private grids: FinishedGrid[] = [];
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
      if (challenge.live && challenge.status !== "closed") this.context.replace("live", challenge.id);
      else if (canCompare(attempt)) this.#readGrids(page).catch(this.context.report);
    });
  }

  protected override render(): TemplateResult | typeof nothing {
    const { context, page, grids } = this;
    const { words, session } = context;
    const { t } = words;
    if (!page.attempt) return nothing;
    const { challenge } = page.attempt;
    const url = shareLink(context.client, "challenge", challenge.id);
    const isInviting = challenge.status === "open" && challenge.host_id === session.player?.id;
    const invite = isInviting ? panel(t("challenge-invite"), invitation(context, url)) : nothing;
    const card = challengeCard(context, page.attempt, {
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
            ${grids.length > 1 ? panel(t("side-by-side"), sideBySide(context, grids)) : nothing}
            ${page.own ? nothing : invite} ${card} ${page.own ? invite : nothing}
            ${spreadPanel(context, page)}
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

  async #readGrids(page: BoardPage): Promise<void> {
    const { board, own } = page;
    const others = board.entries.filter(({ player }) => player.id !== own?.player.id);
    const grids = await readGrids(this.context.api, [...(own ? [own] : []), ...others].slice(0, GRIDS_SHOWN));
    if (this.page === page) this.grids = grids;
  }
}
