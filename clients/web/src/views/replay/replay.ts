import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { hasCode, nullOn } from "../../client/errors";
import { redrawWhen } from "../../client/fresh";
import { dealCheck } from "../../components/figures/deal-check";
import { dotted, message, panel } from "../../components/layout/layout";
import { playerName, userText } from "../../components/player-name";
import "../../components/stepper/stepper";
import { dealtCards, type Stepper } from "../../components/stepper/stepper";
import { whyUncounted } from "../../model/challenges";
import type { Challenge, Game, Placement, Player, Review } from "../../model/types";
import { View } from "../../shell/view";
import { practise } from "../parts/deals";
import { openShare, shareLink } from "../parts/share";
import { comments, costliest, reviewDetails, reviewSummary } from "./review";

/** Any visible game, card by card. */
@customElement("poker-replay")
export class ReplayView extends View {
  @state() private game!: Game;
  @state() private placements: Placement[] = [];
  /** How many cards are shown. Infinity follows a game that is under way. */
  @state() private step = Infinity;
  @query("poker-stepper") private stepper?: Stepper;
  protected readonly wantsReview: boolean = false;
  #refusal?: TemplateResult;
  #owner: Player | null = null;
  #challenge: Challenge | null = null;
  #review: Review | null = null;
  #startsAtGrid = false;
  /** The newest state of a game under way, whose placements may still be being read. */
  #latest?: Game;

  async load(id = "none", linkedStep = ""): Promise<void> {
    const { context } = this;
    const { api, server, session, report } = context;
    const game = await api.getGame(id).catch((error: unknown) => this.#explain(id, error));
    if (!game) return;
    const hasReview = this.wantsReview && game.status === "finished";
    const [{ placements }, owner, challenge, review] = await Promise.all([
      api.listPlacements(id),
      api.getPlayer(game.player_id).catch(nullOn("not_found")),
      game.challenge_id ? api.getChallenge(game.challenge_id) : null,
      hasReview ? session.ensurePlayer(api).then(() => api.getReview(id)) : null,
      server.readTablesOf(api, game),
    ]);
    [this.game, this.placements] = [game, placements.slice(0, game.turn)];
    [this.#owner, this.#challenge, this.#review] = [owner, challenge, review];
    this.#chooseFirstStep(/^\d+$/.test(linkedStep) ? Number(linkedStep) : undefined);

    if (game.status === "active")
      api.follow(game, { onChange: (latest) => void this.#follow(latest), onError: report });
    if (challenge && game.deal.seed === null) {
      const isRevealed = async () => (await api.getGame(id)).deal.seed !== null;
      redrawWhen(context, isRevealed, Date.parse(challenge.reveals_at));
    }
  }

  protected override render(): TemplateResult {
    if (this.#refusal) return this.#refusal;
    const { context, game, placements } = this;
    const { api, words, session, href, isEmbedded } = context;
    const { t } = words;
    const review = this.#review;
    const step = Math.min(this.step, placements.length);
    const { seed } = game.deal;
    const check = api.checkDeal(game, placements);
    const dealt = placements.length > 0 && dealtCards(words, placements, step, this.#jumpTo);
    return html`
      <div class="page broad replay">
        ${this.#renderTitle()}
        ${review && reviewSummary(words, review, game.player_id === session.player?.id)}
        <div class="stage" tabindex="-1" ?data-start=${this.#startsAtGrid}>
          <poker-stepper
            .words=${words}
            .placements=${placements}
            .lines=${game.lines}
            .comments=${review ? comments(words, review) : []}
            .step=${this.step}
            @step-change=${({ detail }: CustomEvent<number>) => this.#keepStep(detail)}
          ></poker-stepper>
        </div>
        <div class="stack aside">
          ${review ? reviewDetails(words, review, step, this.#jumpTo) : dealt ? panel(t("replay-dealt"), dealt) : nothing}
          <div class="buttons">
            ${
              game.status === "finished" && !review
                ? html`<a class="button primary" href=${href("review", game.id)}>${t("review")}</a>`
                : nothing
            }
            ${
              seed === null || (isEmbedded && session.guestsAreOff && !session.token)
                ? nothing
                : html`<button @click=${practise(context, seed, game.table)}>${t("practise-deal")}</button>`
            }
            <button @click=${() => this.#share(step)}>${t("share-link")}</button>
          </div>
          ${dealCheck(words, { check, deal: game.deal, placements, revealsAt: this.#challenge?.reveals_at })}
        </div>
      </div>
    `;
  }

  #renderTitle(): TemplateResult {
    const { words, server, href } = this.context;
    const { t } = words;
    const { game } = this;
    const [owner, challenge] = [this.#owner, this.#challenge];
    const why = game.mode === "practice" ? null : challenge && whyUncounted(game, challenge);
    const about = dotted(
      words.gameTitle(game),
      words.table(server.table(game.table)),
      game.finished_at ? words.time(game.finished_at) : t("replay-state", { status: game.status }),
      why && t("uncounted", { why }),
    );
    return html`<div class="title">
      <h1>${this.#review ? t("review") : t("replay")} ${owner && html`· ${playerName(words, owner)}`}</h1>
      <p class="small muted">${about}</p>
      ${
        challenge &&
        html`<a class="small" href=${href("challenge", challenge.id)}
          >${userText(words.challenge(challenge))}</a
        >`
      }
      ${
        game.mode === "practice"
          ? html`<p class="small muted">${t("seed")} ${userText(game.deal.seed ?? "")}</p>`
          : nothing
      }
    </div>`;
  }

  /** Back returns to where the player was. Otherwise a link's own step wins, unless this is a reload of that link. */
  #chooseFirstStep(linked?: number): void {
    const { visit, storage } = this.context;
    const review = this.#review;
    const left = review && storage.load("review");
    const remembered =
      left?.id === this.game.id && (linked === undefined || left.visit === visit.id) ? left.step : undefined;
    const chosen = visit.step ?? remembered ?? linked;
    const worst = review && costliest(review)[0];
    this.step = chosen ?? (worst ? worst.turn + 1 : Infinity);
    this.#startsAtGrid = review !== null && chosen !== undefined;
  }

  #keepStep(step: number): void {
    const { visit, storage } = this.context;
    this.step = visit.step = step < this.placements.length ? step : Infinity;
    if (this.#review) storage.save("review", { id: this.game.id, step, visit: visit.id });
  }

  readonly #jumpTo = (step: number): void => {
    this.stepper?.seek(step);
    this.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  };

  #share(step: number): void {
    const { context, game } = this;
    const { t } = context.words;
    const kind = this.#review ? "review" : "replay";
    const url = shareLink(context.client, kind, game.id, ...(this.#review || step < game.turn ? [step] : []));
    const note = this.#challenge && game.deal.seed === null ? t("replay-link-sealed") : undefined;
    openShare(context, t("replay-link-heading", { kind }), url, note);
  }

  async #follow(latest: Game): Promise<void> {
    const { api, server, redraw, report } = this.context;
    // The end brings a time, a seed and a review, so the whole view is read again.
    if (latest.status !== "active") return redraw();
    this.#latest = latest;
    try {
      const [{ placements }] = await Promise.all([
        api.listPlacements(latest.id),
        server.readTablesOf(api, latest),
      ]);
      if (this.#latest === latest) [this.game, this.placements] = [latest, placements.slice(0, latest.turn)];
    } catch (error) {
      report(error);
    }
  }

  #explain(id: string, error: unknown): null {
    const { context } = this;
    const { t } = context.words;
    if (!hasCode(error, "not_found", "forbidden")) throw error;
    const wayOn = context.isEmbedded
      ? nothing
      : html`<a class="button primary" href=${context.href()}>${t("play")}</a>`;
    if (hasCode(error, "not_found"))
      this.#refusal = message(t("replay-missing"), t("replay-missing-about"), wayOn);
    else {
      this.#refusal = message(t("replay-hidden"), t("replay-hidden-about"), wayOn);
      redrawWhen(context, async () => (await context.api.getGame(id).catch(nullOn("forbidden"))) !== null);
    }
    return null;
  }
}

/** A replay in which each step also says what the placement cost. */
@customElement("poker-review")
export class ReviewView extends ReplayView {
  protected override readonly wantsReview = true;
}
