import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keepFresh } from "../../client/fresh";
import { readStanding } from "../../client/reading";
import { dealCheck } from "../../components/figures/deal-check";
import { fact, meter } from "../../components/figures/figures";
import { icon } from "../../components/icons";
import { titled } from "../../components/layout/layout";
import { userText } from "../../components/player-name";
import type { Words } from "../../i18n/words";
import { dailyDate } from "../../model/calendar";
import { nextChange, whyUncounted } from "../../model/challenges";
import type { Route } from "../../model/routes";
import { isShipped } from "../../model/tables";
import type { Challenge, Game, Placement, Player, Standing, Table } from "../../model/types";
import type { Context } from "../../shell/context";
import { loaded, View } from "../../shell/view";
import { luckAndCost, type Split } from "../parts/luck";
import { shareResult } from "../parts/share";
import { signInButton } from "../parts/sign-in-button";
import { backToWaiting, playAgainButton, type Tabletop } from "./next-game";

// The server analyses a game in the background, which costs it far less than a review. It is given this long.
const [LOOKS, LOOK_EVERY_MS] = [5, 800];

interface CountingBoard {
  id: string;
  name: string;
  route: Route;
}

interface Outcome {
  player: Player | null;
  placements: Placement[];
  challenge: Challenge | null;
  /** Today's daily, to offer next. */
  daily: Challenge | null;
  ranks: (CountingBoard & { standing: Standing | null })[];
}

export async function openResult(context: Context, tabletop: Tabletop): Promise<void> {
  const closing = new AbortController();
  const api = context.api.with({ signal: closing.signal });
  const result = await loaded(new Result({ ...context, api, signal: api.signal }, tabletop));
  const sheet = context.sheets.open(context.words.t("result"), () => result);
  sheet.signal.addEventListener("abort", () => closing.abort());
}

/** How a game went, where it ranks, and what to do next. Ranks move, and a deal is checked when it is revealed. */
@customElement("poker-result")
class Result extends View {
  @state() private outcome!: Outcome;
  @state() private split?: Split;
  #isReadingSplit = false;
  #tellsHowToKeep = false;

  constructor(
    context: Context,
    private readonly tabletop: Tabletop,
  ) {
    super(context);
  }

  async load(): Promise<void> {
    const { context } = this;
    const { api, storage, report } = context;
    const boards = boardsOf(context.words, this.tabletop.game);
    const onChange = await keepFresh(context, {
      read: () => this.#read(boards),
      show: (outcome) => {
        this.outcome = outcome;
        // Without the sentence, the button still leads to the review.
        this.#readSplit().catch(() => (this.#isReadingSplit = false));
      },
      due: ({ challenge, daily }) => nextChange(...[challenge, daily].filter((each) => each !== null)),
    });
    if (boards[0]) api.watchLeaderboard(boards[0].id, { limit: 1, onChange, onError: report });

    const { player } = this.outcome;
    if (context.isEmbedded || !player || player.verified || storage.load("told-how-to-keep") === player.id)
      return;
    storage.save("told-how-to-keep", player.id);
    this.#tellsHowToKeep = true;
  }

  async #read(boards: CountingBoard[]): Promise<Outcome> {
    const { context } = this;
    const { api, session } = context;
    const { id, challenge_id, table } = this.tabletop.game;
    const [player, { placements }, challenge, daily, ranks] = await Promise.all([
      session.refresh(api),
      api.listPlacements(id),
      challenge_id ? api.getChallenge(challenge_id) : null,
      context.isEmbedded ? null : api.getChallenge(`daily-${isShipped(table) ? table : "american"}-today`),
      Promise.all(
        boards.map(async (board) => ({ ...board, standing: await readStanding(context, board.id) })),
      ),
    ]);
    return { player, placements, challenge, daily, ranks };
  }

  /** An attempt's luck waits for the reveal, since it would tell the others what to expect of the deal. */
  async #readSplit(): Promise<void> {
    const { api } = this.context;
    const { id, mode, table } = this.tabletop.game;
    const isDue = mode === "ranked" || (mode === "challenge" && this.outcome.challenge?.deal.seed);
    if (!isDue || this.#isReadingSplit) return;
    this.#isReadingSplit = true;
    for (let look = 0; look < LOOKS && !this.split; look++) {
      if (look) await new Promise((done) => setTimeout(done, LOOK_EVERY_MS));
      this.split = (await api.getProgress({ table })).games.find(({ game_id }) => game_id === id);
    }
    this.split ??= await api.getReview(id);
  }

  protected override render(): TemplateResult {
    const { context, tabletop } = this;
    const { api, words, href, isEmbedded } = context;
    const { t } = words;
    const { game } = tabletop;
    const { player, placements, challenge, daily, ranks } = this.outcome;
    const deal = { ...game.deal, seed: (challenge ?? game).deal.seed };
    const check = api.checkDeal({ ...game, deal }, placements);
    const offersDaily = daily && !daily.game_id && (player?.verified || !daily.verified_only);
    const share = () => shareResult(context, game, challenge, challenge && ranks[0]?.standing);
    return html`
      ${this.#renderScore()}
      <div class="facts">${this.#facts()}</div>
      ${dealCheck(words, { check, deal, placements, revealsAt: challenge?.reveals_at })}
      ${
        challenge?.host_id && !isEmbedded
          ? html`<a class="button" href=${href("challenge", challenge.id)}>${t("result-compare")}</a>`
          : nothing
      }
      ${this.#tellsHowToKeep ? this.#renderHowToKeep() : nothing}
      <a class="button choice" href=${href("review", game.id)}>
        ${titled(t("review"), this.split ? luckAndCost(words, this.split, "you") : t("result-review-about"))}
        ${icon("forward")}
      </a>
      ${backToWaiting(context, tabletop)}
      <div class="buttons">
        ${offersDaily ? html`<a class="button" href=${href("daily", daily.table)}>${t("todays-daily")}</a>` : nothing}
        <button class=${isEmbedded && challenge ? "primary" : ""} @click=${share}>${t("share")}</button>
        ${playAgainButton(context, tabletop)}
      </div>
    `;
  }

  #renderScore(): TemplateResult {
    const { words, server } = this.context;
    const { t } = words;
    const { game } = this.tabletop;
    const { player, challenge, ranks } = this.outcome;
    const table = server.table(game.table);
    const isNewBest =
      (player?.stats[table.id]?.finished ?? 0) > 1 &&
      ranks.some(({ id, standing }) => id === table.id && standing?.game_id === game.id);
    const [verdict, why] = [words.verdict(game), whyUncounted(game, challenge)];
    return html`
      <div class="outcome ${game.won || isNewBest ? "triumph" : ""}">
        <p class="eyebrow">
          ${challenge ? userText(words.challenge(challenge)) : words.mode(game)} · ${words.table(table)}
        </p>
        <p class="total"><b>${words.number(game.score)}</b> ${t("out-of", { total: table.win_at })}</p>
        ${
          verdict || isNewBest
            ? html`<p class="badges">
                ${verdict ? html`<span class="badge">${verdict}</span>` : nothing}
                ${isNewBest ? html`<span class="badge gold">${t("result-new-best")}</span>` : nothing}
              </p>`
            : nothing
        }
        ${meter(game.score, table)}
        <p class="small muted">${nextGoal(words, game, table)} ${why && t("result-uncounted", { why })}</p>
      </div>
    `;
  }

  #facts(): unknown[] {
    const { words, href } = this.context;
    const { t } = words;
    const { game } = this.tabletop;
    const { player, ranks } = this.outcome;
    const best = player?.stats[game.table]?.best ?? null;
    const rank = ({ name, route, standing }: Outcome["ranks"][number]) =>
      standing &&
      fact(
        name,
        html`${t("rank", { rank: standing.rank })} <small>${t("out-of", { total: standing.total })}</small>`,
        href(...route),
      );
    return [
      best !== null ? fact(t("result-best"), words.number(best)) : nothing,
      ranks.map(rank),
      player && dailyDate(game.challenge_id)
        ? fact(t("result-streak"), t("day-count", { count: player.streak.current }))
        : nothing,
    ];
  }

  #renderHowToKeep(): TemplateResult {
    const signIn = signInButton(this.context, "");
    return html`<div class="spread keeping">
      <p class="small muted">${this.context.words.t("result-keep", { way: signIn ? "button" : "device" })}</p>
      ${signIn}
    </div>`;
  }
}

function boardsOf({ t }: Words, { counted, challenge_id, table }: Game): CountingBoard[] {
  if (!counted) return [];
  if (challenge_id)
    return [{ id: `challenge:${challenge_id}`, name: t("board-rank"), route: ["challenge", challenge_id] }];
  return [
    { id: `${table}:today`, name: t("result-rank-today"), route: ["boards", `${table}:today`] },
    { id: table, name: t("result-rank-ever"), route: ["boards", table] },
  ];
}

function nextGoal(words: Words, { score, won }: Game, table: Table): string {
  const mark = isShipped(table.id) ? "traditional" : "own";
  if (won) return words.t("goal-reached", { mark });
  const [grade] = table.grades.filter(({ at }) => at > score).sort((one, other) => one.at - other.at);
  return grade
    ? words.t("goal-grade", { count: grade.at - score, grade: words.grade(grade.name) })
    : words.t("goal-win", { count: table.win_at - score, mark });
}
