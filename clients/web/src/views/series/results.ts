import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { NoSuchPage } from "../../client/errors";
import { keepFresh } from "../../client/fresh";
import { points } from "../../components/board/board";
import { icon } from "../../components/icons";
import { dotted, panel } from "../../components/layout/layout";
import { playerName, userText } from "../../components/player-name";
import { dailyDate } from "../../model/calendar";
import { nextChangeOfDeals } from "../../model/series";
import type { Leaderboard, Series, SeriesChallenge, SeriesResult } from "../../model/types";
import type { Context } from "../../shell/context";
import { View } from "../../shell/view";
import { whatCounts } from "../parts/board-words";
import { readWholeList } from "../parts/paged-list";
import { readDeals, whenFinal } from "../parts/series";

interface Results {
  series: Series;
  /** It has the player's entry alone, or none. */
  board: Leaderboard;
  deals: SeriesChallenge[];
  results: SeriesResult[];
}

/** One player's results in a series, with those that make their total marked. */
@customElement("poker-series-results")
export class SeriesResultsView extends View {
  @state() private page!: Results;
  #playerId = "";

  async load(seriesId?: string, playerId?: string): Promise<void> {
    if (!seriesId || !playerId) throw new NoSuchPage();
    this.#playerId = playerId;
    await keepFresh(this.context, {
      read: () => readResults(this.context, seriesId, playerId),
      show: (page) => (this.page = page),
      due: ({ deals }) => nextChangeOfDeals(deals, this.context.api.now()),
    });
  }

  protected override render(): TemplateResult {
    const { words, server, href } = this.context;
    const { t } = words;
    const { series, board, results } = this.page;
    const [entry] = board.entries;
    const begun = results.filter(({ status }) => status !== "upcoming");
    const toCome = results.length - begun.length;
    const name = userText(words.series(series, server.table(series.table)));
    const standing = entry
      ? t("series-total", { score: entry.score, rank: entry.rank, total: board.total })
      : t("series-no-total");
    return html`<div class="page">
      <h1>${entry ? playerName(words, entry.player) : t("series-results")}</h1>
      ${panel(
        html`<a href=${href("boards", series.leaderboard)}>${name}</a>`,
        html`<p><b>${standing}</b></p>
          <p class="small muted">
            ${whatCounts(words, { ...board, series })} ${whenFinal(words, series, board)}
          </p>`,
        entry
          ? html`<ul class="rows">
              ${begun.map((result) => this.#renderRow(result))}
            </ul>`
          : nothing,
        toCome > 0 ? html`<p class="small muted">${t("series-to-come", { count: toCome })}</p>` : nothing,
      )}
    </div>`;
  }

  #renderRow(result: SeriesResult): TemplateResult {
    const { words, href } = this.context;
    const { t } = words;
    const { challenge_id: id, name, status, opens_at, score, counts, game_id } = result;
    const note = dotted(
      id && opens_at && !dailyDate(id) && words.time(opens_at),
      status && status !== "closed" && t("challenge-status", { status }),
      score === null ? t("series-no-result") : !counts && t("series-dropped"),
    );
    const showsGame = this.#showsGame(result);
    const link = showsGame && game_id ? href("replay", game_id) : id && href("challenge", id);
    const cells = html`<span class="grow">
        <b>${id && name ? userText(words.challenge({ id, name })) : t("series-unlisted")}</b>
        <span class="small muted">${note}</span>
      </span>
      ${counts ? html`<span class="badge">${t("series-counts")}</span>` : nothing}
      ${score === null ? nothing : points(words, score, showsGame ? t("replay") : "")}
      ${icon(link ? "forward" : "lock")}`;
    return html`<li class=${score !== null && !counts ? "uncounted" : ""}>
      ${link ? html`<a class="row" href=${link}>${cells}</a>` : html`<div class="row">${cells}</div>`}
    </li>`;
  }

  /** A rival's game is hidden while its deal is in play. */
  #showsGame({ status, game_id }: SeriesResult): boolean {
    const isOwn = this.#playerId === this.context.session.player?.id;
    return game_id !== null && (isOwn || (status !== "open" && status !== "finishing"));
  }
}

async function readResults({ api, server }: Context, seriesId: string, playerId: string): Promise<Results> {
  const [series, board, deals, results] = await Promise.all([
    api.getSeries(seriesId),
    api.getLeaderboard(`series:${seriesId}`, { players: playerId }),
    readDeals(api, seriesId),
    readWholeList(async (page) => {
      const { results: items, total } = await api.listSeriesResults(seriesId, playerId, page);
      return { items, total };
    }),
  ]);
  await server.readTablesOf(api, series);
  return { series, board, deals, results };
}
